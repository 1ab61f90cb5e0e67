import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { StoreUnavailable } from "../store.ts";
import { Caller } from "./calls.ts";

function connect() {
  const sent = [];
  const thread = Object.assign(new EventEmitter(), { postMessage: (call) => sent.push(structuredClone(call)) });
  const answer = ([ticket, _method, argument]) => thread.emit("message", [ticket, { value: argument }]);
  return { caller: new Caller(thread), thread, sent, answer };
}

it("gives each call its own answer, in whatever order they come, and uses tickets again", async () => {
  const { caller, sent, answer } = connect();
  const slow = caller.call("commit", "slow");
  for (const word of ["one", "two", "three"]) {
    const quick = caller.call("read", word);
    answer(sent.at(-1));
    expect(await quick).toBe(word);
  }
  answer(sent[0]);
  expect(await slow).toBe("slow");
  expect(sent.map(([ticket]) => ticket)).toEqual([0, 1, 1, 1]);
});

it("refuses what cannot cross to the thread, and goes on", async () => {
  const { caller, sent, answer } = connect();
  await expect(caller.call("commit", () => {})).rejects.toThrow("could not be cloned");
  const next = caller.call("read", "next");
  answer(sent[0]);
  expect(await next).toBe("next");
});

it("leaves no call waiting for a thread that has ended", async () => {
  const { caller, thread } = connect();
  const open = caller.call("read", []);
  thread.emit("exit");
  await expect(open).rejects.toThrow(StoreUnavailable);
  await expect(caller.call("read", [])).rejects.toThrow("The database is closed.");
});
