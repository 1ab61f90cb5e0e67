import { RateLimiterMemory } from "rate-limiter-flexible";
import { expect, it } from "vitest";
import { Chat } from "./chat.ts";

it("lets the last 100 lines of a channel be reported, with those around them in order", async () => {
  const filed = [];
  const keeper = {
    async change(_key, _ids, rule) {
      const ruling = await rule({ record: async () => ({}) });
      filed.push(JSON.parse(ruling.changes[0].put.context).map(({ text }) => Number(text)));
      return ruling;
    },
  };
  const content = () => ({ chat: { reportRate: { times: 1000, perMs: 1000 } } });
  const chat = new Chat(keeper, content, { limiter: (_name, rate) => new RateLimiterMemory(rate) });
  const hearer = { id: "hearer" };
  const hear = (id, channel) => chat.reach(hearer, [{ line: { id, channel, playerId: "other" }, typed: id, deaf: [] }]);
  const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  hear("-1", "private");
  for (const number of span(1, 250)) hear(String(number), "world");

  for (const line of ["151", "200", "250", "-1"]) await chat.report(hearer, { line, reason: "spam" });
  expect(filed).toEqual([span(151, 161), span(190, 210), span(240, 250), [-1]]);
  await expect(chat.report(hearer, { line: "150", reason: "spam" })).rejects.toMatchObject({ code: "no_such_line" });
});
