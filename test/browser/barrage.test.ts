import { expect, test } from "vitest";
import { button, createRoom, enterAsGuest, hostGame, SCREENS, screenshot } from "../support/chromium.ts";
import { connect, eventually } from "../support/players.ts";

const game = hostGame({
  edit(home) {
    // The second arena is a duel in which the first kill wins.
    const spawns = [
      { x: 300, y: 300 },
      { x: 700, y: 300 },
    ];
    home.set("barrage/arenas.yaml", {
      "barrage.maps.duel": { name: "Duel", width: 1000, height: 600, seats: 2, food: 0, spawns },
    });
    home.set("barrage/rules.yaml", { "barrage.rules.goal": { solo: 100_000, teams: 100 } });
  },
});

async function openRoom(screen) {
  const page = await game.open({ screen });
  await enterAsGuest(page);
  await createRoom(page, { mode: "Barrage" });
  return page;
}

/** Seats a scripted player, whose link shows the battle as the server has it. */
async function invite(page) {
  const { session } = await connect(game.server.address);
  const { rooms } = await session.lobby.request("browse", { mode: "barrage" });
  const room = await session.joinRoom(rooms.find(({ playing }) => !playing).id);
  await room.request("ready", { ready: true });
  return async () => {
    await button(page, "Start the battle").click();
    const link = await session.nextBattle();
    await page.locator(".stage canvas").waitFor();
    await link.until(() => link.state.planes);
    return { link, plane: link.state.planes.get("0") };
  };
}

test("a player picks a plane, flies, aims and fires among bots, and sees the score and the kills", async () => {
  const page = await openRoom(SCREENS.laptop);
  const start = await invite(page);
  for (let bots = 1; bots <= 6; bots++) {
    await button(page, "Add a bot").first().click();
    await eventually(() => button(page, "Remove the bot").count()).toBe(bots);
  }
  await screenshot(page, "barrage-room");
  const { link, plane } = await start();
  await screenshot(page, "barrage-start");
  await button(page, "Moth").click();
  await link.until(() => plane.wanted === "moth");

  const { x } = plane;
  const key = x < 1280 * 8 ? "KeyD" : "KeyA";
  await page.keyboard.down(key);
  await link.until(() => Math.abs(plane.x - x) > 400 * 8);
  await page.keyboard.up(key);
  await page.mouse.move(683, 90);
  for (const key of ["KeyF", "KeyQ", "KeyE"]) await page.keyboard.down(key);
  await page.mouse.down();
  await link.until(() => [plane.ready0, plane.ready1, plane.ready2, plane.ready3].every((tick) => tick > 150));
  await page.locator(".skill.cooling").first().waitFor();
  await screenshot(page, "barrage-fight");

  await page.getByRole("list", { name: "Kills" }).getByRole("listitem").first().waitFor();
  await screenshot(page, "barrage-kill");
  const rows = page.getByRole("list", { name: "Scoreboard" }).getByRole("listitem");
  expect(await rows.count()).toBe(8);
  await eventually(() => rows.first().locator("b").textContent().then(Number)).toBeGreaterThan(0);
  await page.getByText(/^\d+ ms$/).waitFor();
  await screenshot(page, "barrage-later");
});

test("on a phone a finger flies, a skill aims by itself, and the winning kill is paid", async () => {
  const page = await openRoom(SCREENS.phoneSideways);
  const start = await invite(page);
  await button(page, "Duel").click();
  await button(page, "Teams").click();
  const { link, plane } = await start();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 100, y: 250 });
  await touch("touchMove", { x: 100, y: 320 });
  await link.until(() => plane.y > 350 * 8);
  await touch("touchEnd");
  await screenshot(page, "barrage-phone");

  const skill = await button(page, "Triple").boundingBox();
  await touch("touchStart", { x: skill.x + 20, y: skill.y + 20 });
  const { seats } = await link.until(() => link.report);
  await touch("touchEnd");
  expect(seats[0]).toMatchObject({ outcome: "win", stats: { kills: 1 } });
  await page.getByText("Victory!").waitFor();
  await page.getByText(`+${seats[0].reward.exp}`).first().waitFor();
  await screenshot(page, "barrage-results");
});
