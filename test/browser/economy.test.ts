import { randomUUID } from "node:crypto";
import { afterEach, expect, it } from "vitest";
import { createAdmin } from "../../src/client/index.ts";
import { button, enterAsGuest, hostGame, register, SCREENS, screenshot } from "../support/chromium.ts";
import { closeSessions, countOf, eventually, unhurried } from "../support/players.ts";
import { ADMIN_PASSWORD } from "../support/server.ts";
import { registered } from "../support/social.ts";

const game = hostGame({
  edit(home) {
    unhurried(home);
    home.set("progress.yaml", { "progress.care.merging.odds": [96, 60, 35], "progress.care.merging.perExtraPet": 4 });
  },
});
afterEach(closeSessions);

const MARKUP = "<script>alert(1)</script><img src=x>";

const see = (place, words) => place.getByText(words).first().waitFor();
const card = (page, name) => page.locator("main .card", { hasText: name });
const tab = (page, name) => page.locator("main > .choice").getByRole("button", { name }).click();
const dialog = (page) => page.getByRole("dialog");
const gold = async (page) => Number((await page.locator(".purse .gold").innerText()).replace(/\D/g, ""));
const attack = async (page) =>
  Number(await page.locator(".figures div", { hasText: "Attack" }).locator("dd").innerText());

async function player(name, screen = SCREENS.laptop) {
  const page = await game.open({ screen });
  await register(page, name);
  return page;
}

function give(name, goods) {
  const letter = { key: randomUUID(), to: [name], subject: "A gift", text: "With our thanks.", ...goods };
  return createAdmin(game.server.address, ADMIN_PASSWORD)("sendGift", letter);
}

async function claimGift(page) {
  await tab(page, "Mail (1)");
  await card(page, "A gift").click();
  await screenshot(page, "economy-letter");
  await button(page, "Take everything").click();
  await button(page, "Discard").click();
  await see(page, "No letters");
}

async function hatch(page) {
  await card(page, "Speckled Egg").getByRole("button", { name: "Hatch" }).click();
  await button(page, "Welcome!").click();
}

it("a new player earns a reward, finishes a task, buys and wears gear, trains a pet and claims mail", async () => {
  const ann = await player("Ann");
  const rival = await registered(game.server.address, "Rival");
  await button(ann, "Quick match").click();
  await button(ann, "Find a match").click();
  await rival.session.quickMatch({ mode: "artillery" });
  const battle = await rival.session.nextBattle();
  await battle.request("load", { percent: 100 });
  await battle.until(() => battle.state.phase === "aim");
  await battle.request("surrender");
  await see(dialog(ann), "You reached level");
  await dialog(ann).locator(".button.large").click();
  await ann.locator(".lobby").waitFor();
  await eventually(() => gold(ann)).toBeGreaterThan(100);

  const earned = await gold(ann);
  await tab(ann, "Tasks (1)");
  await card(ann, "First Shot").waitFor();
  await screenshot(ann, "economy-tasks");
  await card(ann, "First Shot").getByRole("button", { name: "Claim" }).click();
  await see(ann, "Good Company");
  expect(await gold(ann)).toBe(earned + 80);

  await tab(ann, "Shop");
  await see(ann, "10 in stock");
  await screenshot(ann, "economy-shop");
  await button(ann, "Gear").click();
  await card(ann, "Twig Sling").getByRole("button").click();
  await screenshot(ann, "economy-buy");
  await dialog(ann).getByRole("button", { name: "Buy" }).click();
  await eventually(() => gold(ann)).toBe(earned);
  await tab(ann, "Bag");
  await hatch(ann);
  const bare = await attack(ann);
  await card(ann, "Twig Sling").getByRole("button", { name: "Wear" }).click();
  await eventually(() => attack(ann)).toBe(bare + 6);
  await screenshot(ann, "economy-bag");

  await give("Ann", { gold: 500, items: [{ item: "primer", count: 3 }] });
  await claimGift(ann);
  expect(await gold(ann)).toBe(earned + 500);

  await tab(ann, "Pets");
  await screenshot(ann, "economy-pets");
  await button(ann, "Food").click();
  await card(ann, "Crisp Apple").getByRole("button", { name: "Feed" }).click();
  await see(ann, "Happiness 128");
  await button(ann, "Training").click();
  await see(ann, "100% chance");
  await button(ann, "Raise IQ").click();
  await see(ann, "IQ 11");
  await button(ann, /^Train \d/).click();
  await button(ann, "Accept").waitFor();
  const offer = (await ann.locator(".training .chip").allInnerTexts()).map(Number);
  await screenshot(ann, "economy-training");
  await button(ann, "Accept").click();
  await button(ann, /^Train \d/).waitFor();
  expect((await ann.locator(".training .meter").allInnerTexts()).map((cell) => Number.parseInt(cell, 10))).toEqual(
    offer,
  );
});

it("a pet is fed to level 30, merged at the odds shown and taught a talent, on a phone", async () => {
  const bob = await player("Bob", SCREENS.phone);
  const items = Object.entries({ marrow: 25, starStone: 1, luckyCoin: 1 }).map(([item, count]) => ({ item, count }));
  await give("Bob", { gold: 9000, items });
  await claimGift(bob);
  await tab(bob, "Bag");
  await hatch(bob);
  await hatch(bob);
  await see(bob, /\d+ min left/);
  await screenshot(bob, "economy-bag-phone");
  await tab(bob, "Pets");
  await button(bob, "Food").click();
  const bones = card(bob, "Giant Marrowbone");
  for (let left = 25; !(await bob.getByText("stopped growing").isVisible()); left--) {
    await bones.getByRole("button").click();
    await see(bones, `×${left - 1}`);
  }
  await button(bob, "Merging").click();
  for (const tile of await bob.locator("article .tile").all()) await tile.click();
  await screenshot(bob, "economy-merging-phone");
  await button(bob, "Merge: 100% chance").click();
  await dialog(bob).getByRole("button", { name: "Merge" }).click();
  await see(bob, "gained a star");
  await see(bob, "1 of 99 pets");

  await bob.setViewportSize(SCREENS.laptop.viewport);
  await button(bob, "Talents").click();
  const before = await attack(bob);
  await card(bob, "Might").getByRole("button").click();
  await eventually(() => attack(bob)).toBe(Math.floor(before * 1.06));
  await screenshot(bob, "economy-talents");
  await card(bob, "Vigour").getByRole("button").click();
  await button(bob, "Forget Might").click();
  await eventually(() => attack(bob)).toBe(before);
});

it("players sell, buy back, bid against each other and write, and markup in a letter stays text", async () => {
  const cay = await player("Cay");
  const [dee, eve] = [await registered(game.server.address, "Dee"), await registered(game.server.address, "Eve")];
  await tab(cay, "Shop");
  await button(cay, "Sell").click();
  await card(cay, "Berry Potion").getByRole("button").click();
  await cay.getByLabel("How many?").fill("3");
  await dialog(cay).getByRole("button", { name: "Sell" }).click();
  await eventually(() => gold(cay)).toBe(115);
  await button(cay, "Buy back").click();
  await card(cay, "Berry Potion").getByRole("button").click();
  await eventually(() => gold(cay)).toBe(100);

  await tab(cay, "Auction");
  await see(cay, "Nothing is up for auction");
  const { lot } = await dee.session.change("listLot", { item: "egg", count: 2, price: 40 });
  await button(cay, "Bid").click();
  await see(cay, "Yours is the highest bid");
  await eventually(() => gold(cay)).toBe(60);
  await eve.session.change("bid", { lot, gold: 50 });
  await eventually(() => gold(cay)).toBe(100);
  await see(cay, "53 or more");
  await button(cay, "Sell at auction").click();
  await cay.getByLabel("Item").selectOption("potion");
  await cay.getByLabel("Opening price").fill("25");
  await screenshot(cay, "economy-listing");
  await button(cay, "Queue the lot").click();
  await see(cay, "Coming up");
  await screenshot(cay, "economy-auction");
  await button(cay, "Withdraw your lot").click();
  await button(cay, "Sell at auction").waitFor();
  expect(countOf(await dee.profile(), "egg")).toBe(0);

  await give("Cay", { gold: 5, items: [{ item: "egg", count: 2 }] });
  await dee.session.change("sendLetter", { to: "cay", subject: MARKUP, text: `${MARKUP}\nWant to trade?` });
  await tab(cay, "Mail (2)");
  await card(cay, MARKUP).waitFor();
  await screenshot(cay, "economy-mail");
  await card(cay, MARKUP).click();
  expect(await cay.locator(".letter").innerText()).toBe(`${MARKUP}\nWant to trade?`);
  expect(await cay.locator("main :is(script, img[src=x])").count()).toBe(0);
  await button(cay, "Reply").click();
  await cay.getByLabel("Message").fill("Gladly.");
  await dialog(cay).getByRole("button", { name: "Send" }).click();
  await eventually(async () => (await dee.session.lobby.request("mail")).letters).toMatchObject([
    { sender: { name: "Cay" }, text: "Gladly." },
  ]);

  const guest = await game.open({ screen: SCREENS.phone });
  await enterAsGuest(guest);
  await tab(guest, "Auction");
  await see(guest, "Guests can only watch");
  await screenshot(guest, "economy-auction-phone");
  expect(await button(guest, "Bid").count()).toBe(0);
});
