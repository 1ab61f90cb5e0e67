import { expect, test } from "vitest";
import { button, createRoom, enterAsGuest, hostGame, SCREENS, screenshot } from "../support/chromium.ts";
import { addMaps } from "../support/tanks-server.ts";

// The first robot stands in the player's lane behind bricks. The second can only be shot from the far end, round a corner.
const GAUNTLET = `
  1.##..*.r
  @@@@@@@@.
  *~~#~~*@~
  *~~#~~*@r`;

const game = hostGame({
  edit(home) {
    addMaps(home, { gauntlet: GAUNTLET });
    home.set("tanks/robots.yaml", { "tanks.robots.guard.reactionMs": 600_000 });
  },
});

async function enterGauntlet(options = {}) {
  const page = await game.open(options);
  await enterAsGuest(page);
  await createRoom(page, { mode: "Tanks" });
  await button(page, "gauntlet").click();
  await page.locator("figcaption", { hasText: "gauntlet" }).waitFor();
  await screenshot(page, "tanks-room");
  await button(page, "Start the battle").click();
  await page.locator(".battle canvas").waitFor();
  return page;
}

const robotsLeft = (page, words) => page.getByRole("img", { name: words });

/** Drives right and tries the way down by turns, until the tank is at the corner and its shell has crossed the water. */
async function roundTheCorner(page, ...moves) {
  const results = page.locator(".results.win dialog");
  for (let turn = 0; !(await results.isVisible()); turn++) {
    await moves[turn % moves.length]();
    await page.waitForTimeout(700);
  }
  return results;
}

test("a player breaks through a wall, saves, continues after a reload, and wins", async () => {
  const page = await enterGauntlet();
  await robotsLeft(page, "2 robots left").waitFor();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.down(key);
  await robotsLeft(page, "1 robot left").waitFor();
  await screenshot(page, "tanks-battle");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.up(key);
  await button(page, "Save and leave").click();
  await page.getByText("saved").first().waitFor();
  await page.reload();

  await button(page, /Continue/).click();
  await page.locator(".battle canvas").waitFor();
  await robotsLeft(page, "1 robot left").waitFor();
  for (const key of ["KeyD", "Space"]) await page.keyboard.down(key);
  const results = await roundTheCorner(
    page,
    () => page.keyboard.up("KeyS"),
    () => page.keyboard.down("KeyS"),
  );
  await screenshot(page, "tanks-won");
  expect((await results.locator("tbody td").allTextContents()).join(" ")).toMatch(/^2 0 \d+% \+[1-9]/);
}, 120_000);

test("on a phone, one thumb drives while the other fires", async () => {
  const page = await enterGauntlet({ screen: SCREENS.phone });
  const fire = await button(page, "Fire").boundingBox();
  const trigger = { id: 1, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, x, y) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [trigger, { id: 2, x, y }] });
  await touch("touchStart", 60, 700);
  await touch("touchMove", 140, 700);
  await robotsLeft(page, "1 robot left").waitFor();
  await screenshot(page, "tanks-phone");
  await roundTheCorner(
    page,
    () => touch("touchMove", 60, 700).then(() => touch("touchMove", 140, 700)),
    () => touch("touchMove", 140, 820),
  );
}, 120_000);
