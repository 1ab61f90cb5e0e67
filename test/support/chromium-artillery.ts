// What tests see and do on a page that shows an artillery battle.
import type { Page } from "playwright-core";
import { eventually } from "./players.ts";

/** The value of one of the player's own bars. */
export async function reading(page: Page, name: "Health" | "Strength" | "Anger" | "Power") {
  return Number(await page.locator(".dashboard").getByRole("progressbar", { name }).getAttribute("aria-valuenow"));
}

export function untilPhase(page: Page, phase: "aim" | "charge") {
  return page.locator(`.timer.running[aria-label=${phase === "aim" ? "Aim" : "Fire"}]`).waitFor();
}

/** Charges a shot and lets it go. */
export async function takeTurn(page: Page, press: () => Promise<unknown>, release: () => Promise<unknown>) {
  await press();
  await untilPhase(page, "charge");
  await eventually(() => reading(page, "Power")).toBeGreaterThan(40);
  await release();
  await page.locator(".timer.running[aria-label=Fire]").waitFor({ state: "detached" });
}
