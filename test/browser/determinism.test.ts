import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.ts";

test.each(["sim-pinned", "tanks-pinned"])("the battle of %s has the same hash in Chromium as in Node", async (name) => {
  const entry = fileURLToPath(new URL(`../support/${name}.ts`, import.meta.url));
  const { PINNED_HASH } = await import(entry);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, name: "pinned", formats: ["iife"] } },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate("pinned.pinnedHashes()")).toEqual({ stepped: PINNED_HASH, slept: PINNED_HASH });
});
