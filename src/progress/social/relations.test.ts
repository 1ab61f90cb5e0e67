import fc from "fast-check";
import { expect, test } from "vitest";
import { content } from "../../../test/support/sim-progress.ts";
import { holds, int } from "../../../test/support/sim-property.ts";
import * as rules from "./relations.ts";

const occasion = { content: { ...content, relations: { friends: 2, blacklist: 2 } }, now: 0 };

/** Plays steps such as "a befriend b". */
function play(steps, check = (_rows) => {}) {
  let rows = [];
  const replies = steps.map((step) => {
    const [playerId, rule, otherId] = step.split(" ");
    const own = rows.filter((row) => row.playerId === playerId);
    const theirs = rows.find((row) => row.playerId === otherId && row.otherId === playerId)?.kind;
    const askers = rows.filter((row) => row.otherId === otherId && row.kind === "asked").length;
    const ruling = rules[rule]({ playerId, otherId, own, theirs, askers }, occasion);
    for (const { put, remove: ids = put } of ruling.changes ?? []) {
      rows = rows.filter((row) => row.playerId !== ids.playerId || row.otherId !== ids.otherId).concat(put ?? []);
    }
    check(rows);
    return ruling.refusal ?? ruling.reply;
  });
  return { last: replies.at(-1), rows: rows.map((row) => `${row.playerId} ${row.kind} ${row.otherId}`).sort() };
}

test.each([
  ["a befriend b", "asked", ["a asked b"]],
  ["a befriend b, a befriend b", null, ["a asked b"]],
  ["a befriend b, b befriend a", "accepted", ["a friend b", "b friend a"]],
  ["a befriend b, b unfriend a", "parted", []],
  ["a befriend b, b befriend a, a unfriend b", "parted", []],
  ["a befriend b, b befriend a, a unblock b", null, ["a friend b", "b friend a"]],
  ["a befriend b, b befriend a, a block b", "parted", ["a blocked b"]],
  ["a block b", null, ["a blocked b"]],
  ["a block b, b befriend a", "unreachable", ["a blocked b"]],
  ["a block b, a befriend b", "blacklisted", ["a blocked b"]],
  ["a block b, b unfriend a, a unfriend b", null, ["a blocked b"]],
  ["a block b, b block a, b unblock a", null, ["a blocked b"]],
  ["a block b, a block c, a block d", "blacklist_full", ["a blocked b", "a blocked c"]],
  ["a befriend b, a befriend c, a befriend d", "too_many_friends", ["a asked b", "a asked c"]],
  ["b befriend a, c befriend a, d befriend a", "too_many_askers", ["b asked a", "c asked a"]],
])("%s: %s", (steps, last, rows) => {
  expect(play(steps.split(", "))).toEqual({ last, rows });
});

test("whatever players do, friendship is mutual, a block stands alone and no list overflows", () => {
  const rule = fc.constantFrom("befriend", "befriend", "befriend", "unfriend", "block", "unblock");
  const step = fc.tuple(int(0, 4), rule, int(1, 4)).map(([who, rule, gap]) => `${who} ${rule} ${(who + gap) % 5}`);
  const ANSWERS = { friend: ["friend"], asked: [undefined], blocked: [undefined, "blocked"] };
  const isSound = (rows) =>
    rows.every(({ playerId, otherId, kind }) => {
      const answer = rows.find((row) => row.playerId === otherId && row.otherId === playerId)?.kind;
      const list = rows.filter((row) => row.playerId === playerId && (row.kind === "blocked") === (kind === "blocked"));
      return ANSWERS[kind].includes(answer) && list.length <= 2;
    });
  holds(fc.array(step, { minLength: 40 }), (steps) => play(steps, (rows) => expect(isSound(rows)).toBe(true)), 60);
});
