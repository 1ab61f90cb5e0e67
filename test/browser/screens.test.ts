// Every screen at every size: it fits, and the menus pass axe.
import axe from "axe-core";
import { expect, test } from "vitest";
import { button, createRoom, enterAsGuest, hostGame, SCREENS, screenshot } from "../support/chromium.ts";
import { closeSessions, connect } from "../support/players.ts";

const game = hostGame();

const TABS = ["Watch", "Pets", "Bag", "Tasks", "Shop", "Auction", "Mail", "Ranks", "Friends"];

function overflowing(page) {
  return page.evaluate(
    (width) =>
      [...document.querySelectorAll("button, input, .panel, .plate")]
        .filter((element) => element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > width)
        .map((element) => element.outerHTML.slice(0, 80)),
    page.viewportSize().width,
  );
}

async function seriousViolations(page) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })(); 0`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
}

test.each(["desktop", "laptop", "phone", "phoneSideways"])("every screen fits a %s", async (size) => {
  // With motion, axe would read the colours of a dialog that is still fading in.
  const page = await game.open({ screen: SCREENS[size], reducedMotion: "reduce" });
  async function look(name, selector, { isMenu = true } = {}) {
    await page.locator(selector).first().waitFor();
    if (isMenu) await page.locator(".waiting").waitFor({ state: "detached" });
    await screenshot(page, `${size}-${name}`);
    expect.soft(await overflowing(page), name).toEqual([]);
    if (isMenu) expect.soft(await seriousViolations(page), name).toEqual([]);
  }
  async function lookAtDialog(opener) {
    await button(page, opener).first().click();
    await look(opener, "dialog");
    await page.keyboard.press("Escape");
  }

  await look("welcome", ".starters");
  const { session } = await connect(game.server.address);
  await session.createRoom({ name: "A rather long name for a room", map: "glacier" });
  await enterAsGuest(page);
  await look("lobby", ".listing");
  for (const opener of ["Create a room", "Quick match", "Your account", "Register"]) await lookAtDialog(opener);
  for (const tab of TABS) {
    await button(page, new RegExp(`^${tab}`))
      .first()
      .click();
    await look(tab, "main > :nth-child(2)");
  }
  await button(page, "Rooms").click();

  for (const mode of ["Artillery", "Barrage", "Tanks"]) {
    await createRoom(page, { mode });
    for (let bots = 0; mode !== "Tanks" && bots < 7; bots++) {
      await button(page, "Add a bot").first().click();
      await page.locator(".seat.bot").nth(bots).waitFor();
    }
    await look(`${mode}-room`, ".teams");
    await button(page, "Start the battle").click();
    await look(`${mode}-start`, ".battle canvas", { isMenu: false });
    const underWay = { Artillery: ".timer.running", Barrage: "text=2:58", Tanks: "text=Go!" };
    await look(`${mode}-battle`, underWay[mode], { isMenu: false });
    await button(page, "Surrender").click();
    await look(`${mode}-surrender`, "dialog");
    await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
    if (mode === "Artillery") await button(page, "Leave the battle").click();
    if (mode === "Tanks") await look("results", ".results dialog");
    else await button(page, "Leave").click();
  }
  closeSessions();
});
