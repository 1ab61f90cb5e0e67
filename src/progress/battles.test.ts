import { expect, test } from "vitest";
import { ledgerOf, occasionOf, playerOf, rowsOf } from "../../test/support/sim-progress.ts";
import { callOffBattle, openBattle, settleBattle } from "./battles.ts";

const DAY_MS = 86_400_000;
const SEATS = [
  { team: 0, playerId: "ann" },
  { team: 1, playerId: "bob" },
];

/** Both are level 15, and so worth 100 exp. */
const playersWith = (ann, bob) => [
  playerOf("ann", { exp: 1400, items: ann }),
  playerOf("bob", { exp: 1400, items: bob }),
];

function open(lineup, players = playersWith({ potion: 5, egg: 1 }, { potion: 1 })) {
  return openBattle(players, { id: "b", mode: "m", map: "map", usesPets: true, seats: SEATS, ...lineup }, occasionOf());
}

/** The records as a Store has them after `open`. */
function running(meetings = []) {
  const opened = open();
  const battle = {
    ...rowsOf(opened, "battles")[0],
    entrants: rowsOf(opened, "entrants"),
    escrow: rowsOf(opened, "escrow"),
  };
  return { battle, players: playersWith({ potion: 3, egg: 1 }, {}), meetings, earlier: [] };
}

function settle(records, now = 1000) {
  const seats = [
    { outcome: "win", quit: false, taken: [0, 1], spent: { potion: 1 } },
    { outcome: "loss", quit: true, taken: [0.5, 0], spent: { potion: 1 } },
  ];
  return settleBattle(
    records,
    { entrants: open().reply, playerIds: ["ann", "bob"], result: { ticks: 1, seats }, usesPets: true },
    occasionOf({ now }),
  );
}

test("opening moves what each may carry into escrow", () => {
  const opened = open();
  expect(ledgerOf(opened)).toEqual([]);
  expect(rowsOf(opened, "escrow")).toMatchObject([
    { playerId: "ann", count: 2 },
    { playerId: "bob", count: 1 },
  ]);
  expect(rowsOf(opened, "items")).toMatchObject([{ playerId: "ann", item: "potion", count: 3 }]);
  expect(opened.changes).toContainEqual({ table: "items", remove: { playerId: "bob", item: "potion" } });
  expect(opened.reply[0]).toMatchObject({ level: 15, kit: { pet: "fox", items: [{ item: "potion", count: 2 }] } });
});

test("a mode without pets takes nothing", () => {
  const { changes, reply } = open({ usesPets: false });
  expect(changes.map(({ table }) => table)).toEqual(["battles", "entrants", "entrants"]);
  expect(reply[0]).toEqual({ name: "ann", team: 0, level: 15 });
});

test("a bot takes the players' level", () => {
  const players = [playerOf("ann"), playerOf("bob", { exp: 800 })];
  expect(open({ seats: [...SEATS, { team: 1, bot: "easy" }] }, players).reply[2]).toMatchObject({
    level: 5,
    bot: "easy",
  });
});

test("settling returns what was not used and pays, each with its ledger row", () => {
  const records = running();
  const settled = settle(records);
  expect(ledgerOf(settled)).toEqual([
    "ann item:potion -1",
    "ann exp 100",
    "ann gold 200",
    "ann petExp:ann0 100",
    "ann item:egg 1",
    "bob item:potion -1",
  ]);
  expect(rowsOf(settled, "players")).toMatchObject([
    { exp: 1500, gold: 200 },
    { exp: 1400, gold: 0 },
  ]);
  expect(rowsOf(settled, "items")).toMatchObject([
    { item: "potion", count: 4 },
    { item: "egg", count: 2 },
  ]);
  expect(rowsOf(settled, "pets")[0]).toMatchObject({ exp: 100, happy: 98 });
  expect(rowsOf(settled, "entrants")).toMatchObject([
    { outcome: "win", exp: 100 },
    { outcome: "loss", exp: 0 },
  ]);
  expect(settled.reply[0]).toEqual({
    exp: 100,
    gold: 200,
    drops: ["egg"],
    levels: [15, 16],
    petLevels: [1, 2],
  });
  expect(records).toEqual(running());
});

test.each([
  ["the same day", DAY_MS - 1, 80, 2],
  ["the next day", DAY_MS, 100, 1],
])("meeting again on %s", (_, now, exp, count) => {
  const settled = settle(running([{ playerId: "ann", opponentId: "bob", day: 0, count: 1 }]), now);
  expect([settled.reply[0].exp, rowsOf(settled, "meetings")[0].count]).toEqual([exp, count]);
});

test("calling off returns everything, and pays nothing", () => {
  const calledOff = callOffBattle(running(), occasionOf());
  expect([rowsOf(calledOff, "items").map(({ count }) => count), ledgerOf(calledOff)]).toEqual([[5, 1], []]);
});

const endings = [settle, (records) => callOffBattle(records, occasionOf())];

test.each(endings)("either ending empties the escrow, and happens once", (end) => {
  const records = running();
  const ended = end(records);
  expect(ended.changes).toContainEqual({ table: "escrow", remove: { battleId: "b" } });
  const closed = { ...records, battle: { ...records.battle, ...rowsOf(ended, "battles")[0] } };
  for (const again of endings) expect(again(closed)).toEqual({ refusal: "battle_over" });
});
