import { expect, onTestFinished, test } from "vitest";
import { bundle, launchChromium } from "../support/browser.ts";

const PINNED = ["sim-pinned", "barrage-pinned", "tanks-pinned"];

test.each(PINNED)("the battle of %s has the same hash in Chromium as in Node", async (name) => {
  const entry = new URL(`../support/${name}.ts`, import.meta.url);
  const { PINNED_HASH } = await import(entry.href);
  const content = await bundle(entry, "pinned");
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  expect(await page.evaluate("pinned.pinnedHashes()")).toEqual({ stepped: PINNED_HASH, slept: PINNED_HASH });
});
