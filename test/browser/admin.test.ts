// An admin's day, in the monitor and on /admin.
import { expect, test } from "vitest";
import { button, enterAsGuest, hostGame, register, SCREENS, screenshot } from "../support/chromium.ts";
import { closeSessions, connect, eventually, fight, meet, unhurried } from "../support/players.ts";
import { ADMIN_PASSWORD } from "../support/server.ts";
import { record, registered } from "../support/social.ts";

const game = hostGame({ edit: unhurried });

function openAsAdmin(path) {
  return game.open({ path, screen: SCREENS.laptop, httpCredentials: { username: "admin", password: ADMIN_PASSWORD } });
}

const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
const panel = (page, name) => page.getByRole("region", { name, exact: true });

test("the charts count a live battle, and the monitor opens it", async () => {
  const [battle] = await fight([await connect(game.server.address), await connect(game.server.address)]);
  const page = await openAsAdmin("/admin");
  await eventually(() => page.locator("figure", { hasText: "Battles" }).locator("b").textContent()).toBe("1");
  await eventually(() => page.locator("figure", { hasText: "Players" }).locator("b").textContent()).toBe("2");
  await button(page, "Drain").click();
  await page.getByText("draining").waitFor();
  await screenshot(page, "admin-overview");
  await button(page, "Take battles again").click();
  await button(page, "Drain").waitFor();

  await link(page, "Monitor").click();
  const row = page.getByRole("row").filter({ hasText: battle.roomId });
  await eventually(() => row.textContent()).toMatch(/battle.*artillery.*meadow.*aim.*2\d+\.\d{3}/);
  await screenshot(page, "monitor-rooms");
  await row.getByRole("button").first().click();
  await page.getByText(battle.room.sessionId).first().waitFor();
  await screenshot(page, "monitor-battle");
  closeSessions();
});

test("a report leads to a ban, which the player's page shows", async () => {
  const player = await game.open();
  await register(player, "Bully");
  await player
    .getByPlaceholder(/Say|chat|message/i)
    .first()
    .waitFor();
  const victim = await connect(game.server.address);
  const heard = record(victim.session.lobby, "world");
  await victim.session.lobby.request("listen");
  await victim.session.lobby.request("sayToWorld", { text: "Anyone for a duel?" });
  await player
    .getByPlaceholder(/Say|chat|message/i)
    .first()
    .fill("<script>go away</script>");
  await player.keyboard.press("Enter");
  await eventually(() => heard.length).toBe(2);
  await victim.session.lobby.request("reportLine", { line: heard[1].id });

  const page = await openAsAdmin("/admin/#reports");
  await page.locator("[aria-current=true]").getByText("<script>go away</script>").waitFor();
  await page.getByText("Anyone for a duel?").waitFor();
  await screenshot(page, "admin-reports");
  await link(page, "Bully").click();
  await panel(page, "Ban").getByLabel("Reason").fill("Harassment");
  await panel(page, "Ban").getByLabel("How long").selectOption("A week");
  await button(page, "Ban").click();
  await player.getByText("This account is banned").waitFor();
  await button(page, "Mark as dealt with").click();
  await button(page, "Mark as dealt with").waitFor({ state: "detached" });
  await screenshot(page, "admin-player");
  await player.reload();
  await player.getByText("Reason: Harassment").waitFor();
  await screenshot(player, "banned");
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("403")]);

  await button(page, "Lift the ban").click();
  await button(page, "Ban").waitFor();
  await button(player, "Try again").click();
  await player.locator(".lobby").waitFor();
  await link(page, "log").click();
  await eventually(() => page.locator("td:nth-child(3)").allTextContents()).toEqual(
    expect.arrayContaining(["unban", "closeReport", "ban"]),
  );
  await screenshot(page, "admin-log");
  closeSessions();
});

test("a gift, its reversal, a new name and password, an announcement, a reload and the audit", async () => {
  const lucky = await registered(game.server.address, "Lucky");
  await meet([lucky]);
  const bystander = await game.open();
  await enterAsGuest(bystander);
  const page = await openAsAdmin("/admin/#tools");
  await page.getByLabel("Names").fill("lucky\n\n");
  await page.getByLabel("Subject").fill("Sorry for the wait");
  await page.getByLabel("Gold", { exact: true }).fill("777");
  await page.getByRole("combobox").selectOption({ index: 1 });
  await button(page, "Send").click();
  await page.getByText("Sent.").waitFor();
  expect((await lucky.session.lobby.request("mail")).letters).toMatchObject([{ gold: 777, items: [{ count: 1 }] }]);

  await page.getByRole("textbox", { name: "Announcement" }).fill("We restart at noon.");
  await button(page, "Announce").click();
  await bystander.getByRole("alert").getByText("We restart at noon.").waitFor();
  await screenshot(bystander, "announcement");
  game.server.home.set("artillery.yaml", { "artillery.rules.pauseMs": "soon" });
  await button(page, "Reload the content").click();
  await page.getByText(/artillery\.yaml:\d+:\d+/).waitFor();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("400")]);
  await button(page, "Run the audit").click();
  await page.getByText("Faults: 0.").waitFor();
  await screenshot(page, "admin-tools");
  await button(page, "Withdraw").click();
  await bystander.locator(".herald").waitFor({ state: "detached" });

  await link(page, "players").click();
  await link(page, "Lucky").waitFor();
  await screenshot(page, "admin-players");
  await page.getByRole("searchbox").fill("LUC");
  await eventually(() => page.locator("tbody tr").count()).toBe(1);
  await link(page, "Lucky").click();
  await page.getByRole("row").filter({ hasText: "+777" }).getByRole("button").click();
  await button(page, "Reverse it").click();
  await page.getByText("-777", { exact: true }).waitFor();
  await page.getByLabel("New name").fill("Unlucky");
  await button(page, "Rename").click();
  await page.getByRole("heading", { name: "Unlucky" }).waitFor();
  await button(page, "Reset the password").click();
  await button(page, "Reset").click();
  const password = await page.getByRole("status").locator("code").textContent();
  expect((await lucky.salvo.signIn({ name: "Unlucky", password })).playerId).toBe(lucky.id);
  closeSessions();
});
