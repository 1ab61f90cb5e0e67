// From a click until each screen is drawn, for a new player and for one who has as much of everything as there can be.
import { randomUUID } from "node:crypto";
import type { Page } from "playwright-core";
import type { Throwaway } from "../../loadtest/throwaway.ts";
import { type Login, MAX_PETS, Salvo } from "../../src/client/index.ts";
import { SHIPPED_DATA } from "../../src/paths.ts";
import { launchChromium } from "../../test/support/browser.ts";
import { type Figure, summarise } from "../benchmark.ts";
import { buildPages, built } from "../built.ts";
import { startProbed } from "../probed.ts";
import { absentAccount, write } from "../throng.ts";

const { loadContent, shippedModes } = await built<typeof import("../../src/index.ts")>("index");
const { Keeper, occasion } = await built<typeof import("../../src/db/keeper.ts")>("db/keeper");
const { openSqliteStore } = await built<typeof import("../../src/db/sqlite/store.ts")>("db/sqlite/store");
const { Holdings } = await built<typeof import("../../src/progress/holdings.ts")>("progress/holdings");
const { systemLetter } = await built<typeof import("../../src/progress/letters.ts")>("progress/letters");

const TABS = ["Watch", "Pets", "Bag", "Tasks", "Shop", "Auction", "Mail", "Ranks", "Friends", "Rooms"];
const RUNS = 5;
const PATIENCE_MS = 15_000;
const [FRIENDS, LETTERS] = [200, 100];

export default async function screens(): Promise<Figure[]> {
  buildPages();
  const server = await startProbed("salvo");
  const browser = await launchChromium();
  const figures: Figure[] = [];
  try {
    for (const who of ["new", "rich"]) {
      const login = await new Salvo(server.endpoint).guest();
      if (who === "rich") await enrich(server, login);
      const origins = [{ origin: server.endpoint, localStorage: [{ name: "salvo.token", value: login.token }] }];
      const page = await browser.newPage({ storageState: { cookies: [], origins } });
      for (const [name, times] of await tour(page, server)) figures.push(summarise(`${name}, ${who}`, "ms", times));
      await page.close();
    }
  } finally {
    await browser.close();
    server.stop();
  }
  return figures;
}

async function tour(page: Page, { endpoint }: Throwaway): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const note = (name: string, ms: number): unknown => times.set(name, [...(times.get(name) ?? []), ms]);
  for (let run = 0; run < RUNS; run++) {
    await page.goto(endpoint, { waitUntil: "commit" });
    note("load, to the lobby", await page.evaluate<number>(untilShown(".lobby", "0")));
    for (const tab of TABS) note(tab, await click(page, tab, "main > :nth-child(2)"));
  }
  for (const mode of ["Barrage", "Artillery", "Tanks"]) {
    await click(page, "Create a room", "dialog");
    await page.getByRole("dialog").getByRole("button", { name: mode }).click();
    note("room", await click(page, "Open the room", ".room"));
    if (mode !== "Tanks") await click(page, "Add a bot", ".seat.bot");
    note(`${mode}, first frame`, await click(page, "Start the battle", ".battle canvas"));
    await click(page, "Surrender", "dialog");
    await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
    if (mode !== "Barrage") await page.locator(".results .primary").click();
    await click(page, "Leave", ".lobby");
  }
  return times;
}

/** Timed in the page, so that the driver's own delays do not count. */
async function click(page: Page, label: string, selector: string): Promise<number> {
  const button = page.getByRole("button", { name: new RegExp(`^${label}`) }).last();
  await button.waitFor();
  await button.evaluate((element) => Object.assign(globalThis, { target: element }) && 0);
  return page.evaluate<number>(untilShown(selector, "[performance.now(), target.click()][0]"));
}

function untilShown(selector: string, start: string): string {
  return `(async (start) => {
    const selector = ${JSON.stringify(selector)};
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() > start + ${PATIENCE_MS}) throw new Error("The page never showed " + selector);
    } while (!document.querySelector(selector) || document.querySelector("p.waiting"));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  })(${start})`;
}

async function enrich({ database }: Throwaway, { playerId }: Login): Promise<void> {
  const { content } = await loadContent(
    SHIPPED_DATA,
    shippedModes().map(({ mode }) => mode),
  );
  const store = await openSqliteStore(database, { exclusive: false });
  const species = Object.keys(content.pets);
  await write(store, await new Keeper(store).read().players([playerId]), (player) => {
    const holdings = new Holdings(player, occasion(content, "bench"));
    for (let pets = 1; pets < MAX_PETS; pets++) holdings.gainPet(species[pets % species.length]!);
    for (const item of Object.keys(content.items)) holdings.gainItem(item, 150);
    const gift = { subject: "A gift", text: "With our thanks.", gold: 10, items: [{ item: "apple", count: 1 }] };
    return [
      ...holdings.changes,
      ...Array.from({ length: LETTERS }, () => systemLetter(playerId, gift, holdings.occasion)).flat(),
    ];
  });
  const skill = { mode: "artillery", test: false, mu: 25, sigma: 3, battles: 4, wins: 2, ratedAt: 0 };
  await write(
    store,
    Array.from({ length: FRIENDS }, () => randomUUID()),
    (id, index) => [
      absentAccount(id, index),
      { table: "players", put: { id, version: 1, name: `Absent ${index}`, exp: index, gold: 0, fightingPet: "" } },
      { table: "ratings", put: { playerId: id, rating: 1000 + index, ...skill } },
      { table: "relations", put: { playerId, otherId: id, kind: "friend", since: 0 } },
    ],
  );
  await store.close();
}
