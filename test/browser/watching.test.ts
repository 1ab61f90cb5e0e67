// Spectators, replays, and a server that is killed under the page.
import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { write } from "../../src/schema/journal.ts";
import { readReplay, writeReplay } from "../../src/schema/replay.ts";
import { button, createRoom, enterAsGuest, hostGame, SCREENS, screenshot } from "../support/chromium.ts";
import { reading, takeTurn, untilPhase } from "../support/chromium-artillery.ts";
import { byTurn, closeSessions, connect, eventually, fight, isActive, unhurried } from "../support/players.ts";

const game = hostGame({ edit: unhurried });

const DOWN = /ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket connection|Failed to load resource/;

/** A browser logs each request that fails. */
function forgiveFailedRequests() {
  game.errors.splice(0, game.errors.length, ...game.errors.filter((error) => !DOWN.test(error)));
}

async function guest(options = {}) {
  const page = await game.open(options);
  await enterAsGuest(page);
  return page;
}

const position = async (page) => Number(await page.getByRole("slider", { name: "Position" }).inputValue());
const seek = (page, seconds) => page.getByRole("slider", { name: "Position" }).fill(String(seconds));
const frames = (page, count) =>
  page.evaluate(`(async () => { for (let n = 0; n < ${count}; n++) await new Promise(requestAnimationFrame) })()`);

async function openFile(page, buffer) {
  await button(page, "Watch").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a replay file").click()]);
  await chooser.setFiles({ name: "battle.salvo", mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}

/** Each plays some seconds of battle in which something happens. `progress` is a part of the page that tells the time. */
const MODES = {
  artillery: {
    progress: ".gauges .weather > span",
    async play(link) {
      await link.request("load", { percent: 100 }).catch(() => {});
      for (const angle of [70, 110]) {
        await link.until(() => isActive(link) && link.state.phase === "aim");
        await link.request("fire", { angle, power: 45 });
        await link.until(() => !isActive(link) || link.state.phase !== "aim");
      }
      await link.until(() => isActive(link) && link.state.phase === "aim");
    },
  },
  tanks: { progress: ".status .clock", play: (link) => link.until(() => link.patchTick > 330) },
  barrage: { progress: ".status .clock", play: (link) => link.until(() => link.patchTick > 330) },
};

/** One player, outside the browser, against a bot. */
async function battleOf(mode) {
  const player = await connect(game.server.address);
  const room = await player.session.createRoom({ mode, ...(mode === "tanks" && { format: "alone" }) });
  const { team } = room.state.seats.find(({ holder }) => holder === "player");
  await room.request("setSeat", { seat: room.state.seats.findIndex((seat) => seat.team !== team), holder: "bot" });
  await room.request("start");
  return { ...player, link: await player.session.nextBattle() };
}

test.each(Object.keys(MODES))("a battle of %s is watched live, from history, by link and as a file", async (mode) => {
  const { progress, play } = MODES[mode];
  const spectator = await guest();
  await button(spectator, "Watch").click();
  const { salvo, session, link } = await battleOf(mode);
  const card = spectator.locator(".listing", { hasText: salvo.login.name });
  await card.waitFor();
  await screenshot(spectator, `watch-list-${mode}`);
  await card.click();
  await spectator.locator(".battle canvas").waitFor();
  await play(link);
  await link.request("chat", { text: "Hello, stands" });
  await spectator.getByText("Hello, stands").waitFor();
  await screenshot(spectator, `watch-${mode}`);
  expect(await spectator.locator(".battle button:visible:not(.buff, .name)").count()).toBe(2);
  await session.leaveBattle();
  closeSessions();
  await spectator.locator(".results dialog").waitFor();
  await screenshot(spectator, `watch-results-${mode}`);
  await button(spectator, "Watch the replay").click();
  await spectator.locator(".replay canvas").waitFor();
  const address = spectator.url();
  await spectator.close();

  const visitor = await game.open({ path: address });
  await visitor.locator(".replay canvas").waitFor();
  await eventually(() => position(visitor)).toBeGreaterThan(0);
  await button(visitor, "Pause").click();
  await frames(visitor, 2);
  const paused = await position(visitor);
  await frames(visitor, 15);
  expect(await position(visitor)).toBe(paused);

  const length = Number(await visitor.getByRole("slider").getAttribute("max"));
  const shownAt = async (seconds) => {
    await seek(visitor, seconds);
    await frames(visitor, 15);
    return visitor.locator(".battle").evaluate((battle, part) => battle.querySelector(part)?.textContent, progress);
  };
  const early = await shownAt(0);
  expect(await shownAt(length - 2)).not.toBe(early);
  await screenshot(visitor, `replay-${mode}`);
  expect(await shownAt(0)).toBe(early);
  await button(visitor, "4×").click();
  await button(visitor, "Play").click();
  // No replay runs ahead of the wall unless it is sped up, and a slow frame counts for at most a quarter of a second.
  const pace = visitor.evaluate(async () => {
    const read = () => [document.querySelector(".timeline input").valueAsNumber, performance.now()];
    let [best, last] = [0, read()];
    while (!document.querySelector(".results")) {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
      const now = read();
      [best, last] = [Math.max(best, ((now[0] - last[0]) * 1000) / (now[1] - last[1])), now];
    }
    return best;
  });
  expect(await pace).toBeGreaterThan(2);
  await visitor.keyboard.press("Escape");
  const [download] = await Promise.all([
    visitor.waitForEvent("download"),
    visitor.getByRole("link", { name: "Download the replay" }).click(),
  ]);
  const file = readFileSync(await download.path());
  await button(visitor, "Stop watching").click();
  await button(visitor, "Enter the lobby as a guest").waitFor();
  await visitor.close();

  const storageState = {
    cookies: [],
    origins: [{ origin: game.server.address, localStorage: [{ name: "salvo.token", value: salvo.login.token }] }],
  };
  const player = await game.open({ storageState, screen: SCREENS.phone });
  await button(player, "Leave").or(button(player, "Ranks")).first().waitFor();
  if (await player.locator(".room").isVisible()) await button(player, "Leave").click();
  await button(player, "Ranks").click();
  await button(player, "Your battles").click();
  await button(player, "Watch the replay").waitFor();
  await screenshot(player, `history-${mode}`);
  await button(player, "Watch the replay").click();
  await player.locator(".replay canvas").waitFor();
  await button(player, "Stop watching").click();

  const fetched = [];
  player.on("request", (request) => /\/(content|replays)\//.test(request.url()) && fetched.push(request.url()));
  await openFile(player, file);
  await player.locator(".replay canvas").waitFor();
  await seek(player, length - 4);
  await button(player, "Pause").click();
  await frames(player, 15);
  await screenshot(player, `replay-phone-${mode}`);
  expect(fetched.filter((url) => url.includes("/replays/") || !url.endsWith(".png"))).toEqual([]);
});

test("a damaged replay says so, and markup in one stays text", async () => {
  const players = await Promise.all([0, 1].map(() => connect(game.server.address)));
  const [mover] = byTurn(await fight(players));
  await mover.request("surrender");
  await mover.until(() => mover.report);
  const file = await players[0].salvo.replayFile(mover.roomId);
  closeSessions();
  const altered = async (change) => {
    const replay = await readReplay(file);
    change(replay);
    return writeReplay({ ...replay, pages: replay.pages.map(write) });
  };

  const page = await guest();
  const damaged = [
    [file.subarray(0, file.length - 100), "not a whole replay file"],
    [await altered(({ content }) => delete content.modes.artillery.maps), "damaged"],
    [await altered((replay) => Object.assign(replay, { files: new Map() })), "damaged"],
  ];
  for (const [bytes, sentence] of damaged) {
    await openFile(page, bytes);
    await page.getByRole("alert").getByText(sentence).waitFor();
    await screenshot(page, "replay-damaged");
    await button(page, "Close").click();
  }

  const markup = '<img src=x class="planted">';
  const planted = await altered(({ ending, content }) => {
    ending.entrants[0].name = markup;
    Object.assign(content.modes.artillery.maps.meadow, { name: markup, description: markup });
    for (const pet of Object.values(content.pets)) pet.look.colour = `#ffffff"/><script>alert(1)</script><g a="`;
  });
  await openFile(page, planted);
  await page.locator(".roster").getByText(markup).waitFor({ state: "attached" });
  expect(await page.locator(".planted, body script").count()).toBe(0);

  await page.goto("/#replay=nothing");
  await page.getByText("There is no replay of that battle").waitFor();
  forgiveFailedRequests();
});

test("the server is killed in mid-battle, and the pages go on without a click", async () => {
  const [page, searcher] = await Promise.all([guest(), guest()]);
  await button(searcher, "Quick match").click();
  await searcher.getByRole("dialog").getByRole("button", { name: "Tanks" }).click();
  await searcher.getByRole("dialog").locator("[type=submit]").click();
  await searcher.locator(".search").waitFor();

  await createRoom(page, { name: "Doomed" });
  const rival = await connect(game.server.address);
  const { rooms } = await rival.session.lobby.request("browse");
  await (await rival.session.joinRoom(rooms.find(({ name }) => name === "Doomed").id)).request("ready", {
    ready: true,
  });
  await button(page, "Start the battle").click();
  const link = await rival.session.nextBattle();
  await link.request("load", { percent: 100 });
  await link.until(() => link.state.phase === "aim");
  if (isActive(link)) await link.request("pass");
  await page.locator(".dashboard.mine").waitFor();
  const health = await reading(page, "Health");
  // The rival comes back only once the page has shown that it waits.
  const { login } = rival.salvo;
  closeSessions();
  await page.locator(".roster").getByText("away").waitFor({ state: "attached" });
  // A journal is at most a second behind.
  await page.waitForTimeout(1500);

  game.server = await game.server.restart("SIGKILL", () => page.locator(".reconnecting").waitFor());
  await page.getByText("Waiting for the players to come back").waitFor();
  await screenshot(page, "restart-waiting");
  const back = (await connect(game.server.address, login)).session.battle;
  await page.getByText("The battle goes on in").waitFor();
  await screenshot(page, "restart-countdown");
  await page.locator(".intermission").waitFor({ state: "detached" });

  await page.locator(".dashboard.mine").waitFor();
  await untilPhase(page, "aim");
  expect(await reading(page, "Health")).toBe(health);
  await takeTurn(
    page,
    () => page.keyboard.down("Space"),
    () => page.keyboard.up("Space"),
  );
  await back.until(() => back.state.shells.size > 0 || isActive(back));
  await back.request("surrender");
  await page.locator(".results.win dialog").waitFor();
  await page.locator(".results .primary", { hasText: "lobby" }).click();
  await page.getByText("Your room closed while the connection was down").waitFor();
  await page.locator(".lobby").waitFor();
  await screenshot(page, "restart-lobby");

  await (await connect(game.server.address)).session.quickMatch({ mode: "tanks" });
  await searcher.locator(".battle.tanks").waitFor();
  closeSessions();
  forgiveFailedRequests();
});

test("a battle that a restart calls off says so", async () => {
  const page = await guest();
  await button(page, "Battle a bot").click();
  await page.locator(".battle canvas").waitFor();
  game.server = await game.server.restart("SIGTERM", async () => {
    const database = new Database(game.server.home.database);
    database.exec("UPDATE checkpoints SET data = substr(data, 1, 40)");
    database.close();
  });
  await page.getByRole("heading", { name: "The battle was called off" }).waitFor();
  await screenshot(page, "restart-called-off");
  forgiveFailedRequests();
});
