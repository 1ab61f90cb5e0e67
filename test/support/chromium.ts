// Chromium, and what tests do in it as players. The pages come from dist/web, which the browser tests build first.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "./browser.ts";
import { startServer, type TestServer } from "./server.ts";

export const PASSWORD = "correct horse battery";

export const SCREENS = {
  desktop: { viewport: { width: 1920, height: 1080 } },
  laptop: { viewport: { width: 1366, height: 768 } },
  /** The cheapest to draw without a graphics card. */
  small: { viewport: { width: 960, height: 600 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  phoneSideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
};

/**
 * Call at the top of a test file, with the options of `startServer`. After each test its pages are closed, and it
 * fails if one of them logged an error. A test that provokes one takes it out of `errors`.
 */
export function hostGame(options = {}) {
  let browser;
  const game = {
    server: undefined as unknown as TestServer,
    errors: [] as string[],
    /** A page with storage of its own, as another person's would have. */
    async open({ path = "/", screen = SCREENS.small, ...context } = {}): Promise<Page> {
      const page = await browser.newPage({ baseURL: game.server.address, ...screen, ...context });
      page.setDefaultTimeout(45_000);
      page.on("console", (message) => message.type() === "error" && game.errors.push(message.text()));
      page.on("pageerror", (error) => game.errors.push(error.stack ?? error.message));
      await page.goto(path);
      return page;
    },
  };
  beforeAll(async () => {
    [game.server, browser] = await Promise.all([startServer(options), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(game.errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), game.server?.stop()]));
  return game;
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

async function submitAccount(page: Page, way: string, name: string, pet?: string) {
  await button(page, way).click();
  if (pet) await page.getByText(pet, { exact: true }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.locator(".page, .battle").waitFor();
}

/** This and the next two lead from the first page into the game. */
export function register(page: Page, name: string, pet?: string) {
  return submitAccount(page, "Register", name, pet);
}

export function signIn(page: Page, name: string) {
  return submitAccount(page, "Sign in", name);
}

export async function enterAsGuest(page: Page) {
  await button(page, "Enter the lobby as a guest").click();
  await page.locator(".lobby").waitFor();
}

/** From the lobby into a new room. `mode` is the name on its button. */
export async function createRoom(page: Page, { name = "", password = "", mode = "" } = {}) {
  await button(page, "Create a room").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Room name").fill(name);
  await dialog.getByLabel("Password").fill(password);
  if (mode) await dialog.getByRole("button", { name: mode }).click();
  await button(page, "Open the room").click();
  await page.locator(".room").waitFor();
}

export async function joinRoom(page: Page, name: string) {
  await page.locator(".listing", { hasText: name }).click();
  await page.locator(".room, .battle").waitFor();
}

/** Does nothing unless $SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true, animations: "disabled" });
}
