import { readFileSync } from "node:fs";
import { afterEach, expect, it } from "vitest";
import { Salvo } from "../../src/client/index.ts";
import { button, createRoom, hostGame, PASSWORD, register, SCREENS, screenshot } from "../support/chromium.ts";
import { closeSessions, connect, eventually, verdict } from "../support/players.ts";
import { record, registered, texts } from "../support/social.ts";

const game = hostGame({ edit: (home) => home.set("social.yaml", { "quickMatch.botsAfterMs": 1000 }) });
afterEach(closeSessions);

const MARKUP = "<script>alert(1)</script>";

async function player(name, screen = SCREENS.laptop) {
  const page = await game.open({ screen });
  await register(page, name);
  return page;
}

async function say(page, line) {
  await page.getByRole("textbox", { name: "Chat" }).fill(line);
  await page.keyboard.press("Enter");
}

const log = (page) => page.getByRole("log");
const see = (place, words) => place.getByText(words).first().waitFor();

it("players chat, make friends, whisper and invite each other, and markup stays text", async () => {
  const [ann, bob] = [await player("Ann"), await player("Bob", SCREENS.phone)];
  expect(await ann.locator(".almanac").innerText()).toMatch(/\d\d:00 · \w+ \d+, year \d+/);
  await say(bob, `${MARKUP}<img src=x> oh shit`);
  await see(log(ann), `${MARKUP}<img src=x> oh ****`);
  expect(await log(ann).locator("script, img").count()).toBe(0);
  expect(await verdict(new Salvo(game.server.address).guest({ name: "<script>" }))).toBe("bad_name");

  await log(ann).getByRole("button", { name: "Bob" }).click();
  await screenshot(ann, "social-menu");
  await button(ann, "Add as a friend").click();
  await button(bob, "Friends (1)").click();
  await screenshot(bob, "social-friends-phone");
  await button(bob, "Accept").click();
  await button(ann, "Friends").click();
  await see(ann.locator(".people"), "Online");
  await button(ann, "Whisper").click();
  await say(ann, "Shall we play?");
  await see(log(bob), "Shall we play?");
  await see(log(ann), "To Bob");
  await screenshot(ann, "social-friends");

  await button(ann, "Rooms").click();
  await createRoom(ann, { name: MARKUP, password: "secret" });
  await button(ann, /Invite/).click();
  await ann.locator(".people").getByRole("button", { name: "Invite" }).click();
  await see(ann, "Invited");
  await screenshot(ann, "social-invite");
  await see(bob.locator(".invitation"), MARKUP);
  await screenshot(bob, "social-invitation-phone");
  await button(bob, "Join").click();
  await bob.locator(".room").waitFor();
  await ann.keyboard.press("Escape");
  await say(bob, MARKUP);
  await see(log(ann), MARKUP);
  await screenshot(ann, "social-room");
});

it("a pest is reported and blocked from the chat", async () => {
  const cay = await player("Cay");
  const pest = await registered(game.server.address, "Pest");
  const whisper = async (text) => {
    const { playerId } = await pest.session.lobby.request("findPlayer", { name: "Cay" });
    return verdict(pest.session.lobby.request("whisper", { playerId, text }));
  };
  await whisper("Cheap gold!");
  const name = log(cay).getByRole("button", { name: "Pest" });
  await name.click();
  await button(cay, "Spam").click();
  await see(cay, "The admins can now read it");
  await name.click();
  await button(cay, "Block").click();
  await name.waitFor({ state: "detached" });
  expect(await whisper("Still there?")).toBe("unreachable");

  const whispers = record(pest.session.lobby, "whisper");
  await button(cay, "Friends").click();
  await button(cay, "Unblock").click();
  await see(cay, "No friends yet");
  await cay.getByLabel("A player's name").fill("pest");
  await button(cay, "More…").click();
  await button(cay, "Whisper").click();
  await say(cay, "Last warning");
  await eventually(() => texts(whispers)).toEqual(["Last warning"]);
});

it("a quick match is found, rated, and shown on the leaderboard and in the history", async () => {
  const dee = await player("Dee");
  const search = async () => {
    await button(dee, "Quick match").click();
    await screenshot(dee, "social-quest");
    await button(dee, "Find a match").click();
  };
  await search();
  await button(dee, "Stop searching").click();
  await search();
  await see(dee, "Or play bots now");
  await dee.reload();
  await see(dee, "Or play bots now");
  await screenshot(dee, "social-search");

  const rival = await registered(game.server.address, "Rival");
  await rival.session.quickMatch({ mode: "artillery" });
  await rival.session.nextBattle();
  await dee.locator(".battle").waitFor();
  await rival.session.leaveBattle();
  await see(dee.getByRole("dialog", { name: "Victory!" }), "1086 +86");
  await screenshot(dee, "social-results");
  await button(dee, /lobby/).click();

  await button(dee, "Ranks").click();
  await see(dee.locator(".leaders"), "Rival");
  expect(await dee.locator(".leaders .name").allInnerTexts()).toEqual(["Dee", "Rival"]);
  await screenshot(dee, "social-leaderboard");
  await button(dee, "Your battles").click();
  await see(dee.locator(".history"), "Rating +86");
  await screenshot(dee, "social-history");

  await search();
  await button(dee, "Easy").click();
  await dee.locator(".battle").waitFor();
});

it("a player changes their password, downloads their data and deletes their account", async () => {
  const eve = await player("Eve");
  await button(eve, "Your account").click();
  await eve.getByLabel("Present password").fill(PASSWORD);
  await eve.getByLabel("New password").fill("a better password");
  await screenshot(eve, "social-account");
  await button(eve, "Change password").click();
  await see(eve, "Your password is changed");

  await button(eve, "Your account").click();
  const [download] = await Promise.all([eve.waitForEvent("download"), button(eve, "Download my data").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).tables.players).toMatchObject([{ name: "Eve" }]);
  await button(eve, "Delete my account").click();
  await eve.getByLabel("Present password").fill("a better password");
  await screenshot(eve, "social-delete");
  await button(eve, "Delete for good").click();
  await button(eve, "Sign in").waitFor();
  const { session } = await connect(game.server.address);
  expect(await verdict(session.lobby.request("findPlayer", { name: "Eve" }))).toBe("no_such_player");
});
