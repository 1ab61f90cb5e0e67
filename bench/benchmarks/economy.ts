// How long each request about what players keep takes with many online, and whether that grows with the number stored.
import { randomUUID } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseDocument } from "yaml";
import { temporaryFolder } from "../../loadtest/throwaway.ts";
import { type Login, leastBid, type Refusal } from "../../src/client/index.ts";
import type { Commit, Store } from "../../src/db/store.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import type { Player } from "../../src/progress/records.ts";
import { KEEPING } from "../../src/schema/keeping.ts";
import type { Figure, Size } from "../benchmark.ts";
import { built } from "../built.ts";
import { absentAccount, compareThrongs, ONLINE, type Throng, write } from "../throng.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { act } = await built<typeof import("../../src/db/acts.ts")>("db/acts");
const { Keeper, occasion } = await built<typeof import("../../src/db/keeper.ts")>("db/keeper");
const { Holdings } = await built<typeof import("../../src/progress/holdings.ts")>("progress/holdings");
const { systemLetter } = await built<typeof import("../../src/progress/letters.ts")>("progress/letters");
const { expAt } = await built<typeof import("../../src/progress/levels.ts")>("progress/levels");

const VISITS_PER_SECOND = 8;
const THINK_MS = 100;
/** One in so many watches the auction throughout. */
const WATCHING = 10;
const QUEUED_LOTS = 500;
const COMMITTERS = 200;

// With a round a second, lots turn over before bids of 5% more have outgrown every purse.
const dataDir = join(temporaryFolder(), "data");
cpSync(SHIPPED_DATA, dataDir, { recursive: true });
edit("world.yaml", ["world", "cadence", "callAuction"], 1000);
edit("progress.yaml", ["progress", "care", "merging", "odds"], [100, 100, 100]);
const { content } = await loadContent(
  dataDir,
  shippedModes().map(({ mode }) => mode),
);

function edit(file: string, path: string[], value: unknown): void {
  const document = parseDocument(readFileSync(join(dataDir, file), "utf8"));
  document.setIn(path, value);
  writeFileSync(join(dataDir, file), String(document));
}

export default function economy({ seconds = 180 }: Size): Promise<Figure[]> {
  if (seconds * VISITS_PER_SECOND > ONLINE * 0.8) throw new Error("economy has visitors for at most 200 s.");
  return compareThrongs({
    settings: { DATA_DIR: dataDir },
    prepare,
    arrive: async ({ session }, index) => index % WATCHING === 0 && session.lobby.request("watchAuction"),
    turnsPerSecond: VISITS_PER_SECOND,
    seconds,
    turn: visit,
  });
}

/** One player makes every request once. Each is granted, but for a bid that another has just beaten. */
const visit: Throng["turn"] = async (players, turn, timed) => {
  const { session } = players[turn]!;
  const untried = new Set(Object.keys(KEEPING.requests));
  const paced = <Send extends (name: never, payload: never) => Promise<unknown>>(send: Send): Send =>
    (async (name: never, payload: never) => {
      untried.delete(name);
      await sleep(THINK_MS * (0.5 + Math.random()));
      return timed(name, () => send(name, payload));
    }) as Send;
  const ask = paced(session.lobby.request.bind(session.lobby));
  const change = paced(session.change.bind(session));

  const { fightingPet: pet, pets } = await ask("profile");
  const [helper, spare, unwanted] = pets.map(({ id }) => id).filter((id) => id !== pet) as [string, string, string];
  await ask("alerts");
  await change("hatch", { item: "egg" });
  await change("assist", { pet: helper, assists: true });
  await change("choosePet", { pet: helper });
  await change("release", { pet: unwanted });
  await change("feed", { pet, item: "apple" });
  await change("raiseIq", { pet, item: "primer" });
  await change("train", { pet });
  await change("endTraining", { pet, accept: true });
  await ask("mergeOdds", { pet, stone: "starStone", given: [spare] });
  await change("merge", { pet, stone: "starStone", given: [spare] });
  await change("learnTalent", { pet, talent: "might" });

  await change("buy", { ware: "twigSling" });
  await change("equip", { item: "twigSling" });
  await change("unequip", { item: "twigSling" });
  await change("discard", { item: "potion", count: 1 });
  await change("sell", { item: "twigSling" });
  await change("buyBack", { sale: (await ask("shop")).sales[0]!.id });

  await change("listLot", { item: "potion", count: 1, price: 10 });
  await change("withdrawLot", {});
  await ask("watchAuction");
  await ask("stopWatchingAuction");
  const [lot] = (await session.lobby.request("watchAuction")).lots;
  untried.delete("bid");
  await timed("bid", () =>
    session.change("bid", { lot: lot!.id, gold: leastBid(content, lot!) }).catch((refusal: Refusal) => {
      if (!["bid_too_low", "no_such_lot"].includes(refusal.code)) throw refusal;
    }),
  );
  if (turn % WATCHING > 0) await session.lobby.request("stopWatchingAuction");

  const letter = (await ask("mail")).letters.find(({ gold }) => gold > 0)!.id;
  await change("openLetter", { letter });
  await change("claimLetter", { letter });
  await change("discardLetters", { letters: [letter] });
  await change("sendLetter", {
    to: players.at(-turn - 1)!.name,
    subject: "Good game",
    text: "Shall we play again tomorrow?",
  });
  await change("claimTask", { task: (await ask("tasks")).find(({ status }) => status === "done")!.task });
  if (untried.size > 0) throw new Error(`The benchmark does not make these requests: ${[...untried].join(", ")}`);
};

async function prepare(store: Store, stored: number, online: Login[]): Promise<Figure[]> {
  const absent = Array.from({ length: stored }, () => randomUUID()).sort();
  await write(store, absent, (id, index) => {
    const blank = {
      id,
      version: 1,
      name: `Absent ${index}`,
      exp: 0,
      gold: 0,
      fightingPet: "",
      pets: [],
      items: [],
      tasks: [],
    };
    return [absentAccount(id, index), ...history(blank, { pets: 3, items: 5, tasks: 3, letters: 1 })];
  });
  await write(store, absent.slice(0, QUEUED_LOTS), (sellerId, index) => {
    const lot = { id: sellerId, version: 1, test: true, place: index + 1, sellerId, item: "egg", count: 1, price: 10 };
    return [{ table: "lots", put: { ...lot, bidderId: null, bid: 0, calls: 0, rounds: 0 } }];
  });
  for (let from = 0; from < online.length; from += 100) {
    const players = await new Keeper(store)
      .read()
      .players(online.slice(from, from + 100).map(({ playerId }) => playerId));
    await write(store, players, (player) => history(player, { pets: 12, items: 20, tasks: 10, letters: 20 }));
  }
  return timeCommits(store, online.slice(-COMMITTERS));
}

const GOODS = [...new Set(["egg", "primer", "starStone", ...Object.keys(content.items)])].filter(
  (item) => !content.items[item]!.lastsMs,
);
const TASKS = Object.keys(content.tasks).filter((task) => task !== "comingOfAge");

/** What some hours of play leave, each gain with its line in the ledger. */
function history(
  player: Player,
  has: { pets: number; items: number; tasks: number; letters: number },
): Commit["changes"] {
  const holdings = new Holdings(player, occasion(content, "bench"));
  const { pets } = holdings.player;
  while (pets.length < has.pets) holdings.gainPet("cinder");
  holdings.player.fightingPet = pets[0]!.id;
  holdings.gainPetExp(pets[0]!, expAt(content, 30));
  holdings.gain("exp", expAt(content, 30));
  holdings.gain("gold", 1_000_000);
  for (const item of GOODS.slice(0, has.items)) holdings.gainItem(item, 5);
  for (const task of TASKS.slice(0, has.tasks))
    holdings.putTask({ playerId: player.id, task, day: 0, counts: [1], claimed: true });
  const gift = { subject: "A gift", text: "With our thanks.", gold: 10, items: [{ item: "apple", count: 1 }] };
  return [
    ...holdings.changes,
    ...Array.from({ length: has.letters }, () => systemLetter(player.id, gift, holdings.occasion)).flat(),
  ];
}

/** Purchases, by the wall clock, since waiting for the disk is the point: whole, and then only the Store's commits. */
async function timeCommits(store: Store, logins: Login[]): Promise<Figure[]> {
  const made = new Map<string, Commit>();
  const keeper = new Keeper({
    ...store,
    commit(commit) {
      made.set(commit.expect[0]!.id, commit);
      return store.commit(commit);
    },
  });
  async function buy(id: string): Promise<boolean> {
    return (
      "reply" in
      (await act(keeper, () => content, { id, test: true }, "buy", { key: randomUUID(), ware: "apple", count: 1 }))
    );
  }
  async function commitAgain(id: string): Promise<boolean> {
    const last = made.get(id)!;
    const expect = last.expect.map((expected) => ({ ...expected, version: expected.version + 1 }));
    return (await keeper.store.commit({ ...last, key: randomUUID(), expect })) !== "conflict";
  }
  async function rate(name: string, change: (id: string) => Promise<boolean>): Promise<Figure[]> {
    const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
    let done = 0;
    await Promise.all(
      logins.map(async ({ playerId }) => {
        for (; performance.now() - start < 4000; done++)
          if (!(await change(playerId))) throw new Error(`${name} failed.`);
      }),
    );
    const { user, system } = process.cpuUsage(cpuBefore);
    return [
      { name: `${name}s`, value: (done * 1000) / (performance.now() - start), unit: "per second", atLeast: 2000 },
      { name: `one ${name}`, value: (user + system) / 1000 / done, unit: "ms of CPU" },
    ];
  }
  return [...(await rate("whole purchase", buy)), ...(await rate("durable commit", commitAgain))];
}
