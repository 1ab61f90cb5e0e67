import { expect, test } from "vitest";
import { button, createRoom, enterAsGuest, hostGame, screenshot } from "../support/chromium.ts";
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
  // It drives right and tries the way down, until it is at the corner and its shell crosses the water.
  for (const key of ["KeyD", "Space"]) await page.keyboard.down(key);
  const results = page.locator(".results.win dialog");
  while (!(await results.isVisible())) {
    await page.keyboard.press("KeyS", { delay: 700 });
    await page.waitForTimeout(700);
  }
  await screenshot(page, "tanks-won");
  expect((await results.locator("tbody td").allTextContents()).join(" ")).toMatch(/^2 0 \d+% \+[1-9]/);
}, 120_000);
