import { LocalDriver } from "@colyseus/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Listings } from "./listings.ts";

it("answers as Colyseus's own driver does", async () => {
  const deed = fc.tuple(fc.constantFrom("insert", "insert", "remove", "clear"), fc.constantFrom("a", "b", "c"));
  const answersOf = async (driver, [method, roomId]) => [
    await driver[method](method === "insert" ? { roomId } : roomId),
    driver.has("a"),
    await driver.findByIds(["b", "c"]),
    await driver.query({}),
  ];
  const property = fc.asyncProperty(fc.array(deed), async (deeds) => {
    const [own, stock] = [new Listings(), new LocalDriver()];
    for (const each of deeds) expect(await answersOf(own, each)).toEqual(await answersOf(stock, each));
  });
  await fc.assert(property, { seed: 1 });
});
