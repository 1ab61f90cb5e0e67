import { afterEach, expect, test } from "vitest";
import { REFUSALS } from "../../src/client/index.ts";
import {
  button,
  createRoom,
  enterAsGuest,
  hostGame,
  joinRoom,
  PASSWORD,
  register,
  screenshot,
  signIn,
} from "../support/chromium.ts";
import { closeSessions, connect, unhurried } from "../support/players.ts";

const game = hostGame({ edit: unhurried });
afterEach(closeSessions);

/** The browser itself logs each request that is refused. */
function forgiveRefusals() {
  expect(game.errors.splice(0).filter((error) => !error.startsWith("Failed to load resource"))).toEqual([]);
}

test("markup in names and chat is refused or shown as text", async () => {
  const [title, line] = ["<script>alert(1)</script>", '<img src=x onerror="alert(2)"><i>hi</i>'];
  const [owner, guest] = [await game.open(), await game.open()];
  await owner.getByLabel("Name").fill("<script>x</script>");
  await button(owner, "Enter the lobby as a guest").click();
  expect(await owner.getByRole("alert").textContent()).toBe(REFUSALS.bad_name);
  forgiveRefusals();
  await register(owner, "Ada");
  await enterAsGuest(guest);
  await createRoom(owner, { name: title });
  await joinRoom(guest, title);
  await owner.getByRole("textbox", { name: "Chat" }).fill(line);
  await owner.keyboard.press("Enter");
  await guest.getByRole("log").getByText(line).waitFor();
  expect(await guest.getByRole("heading", { level: 1 }).textContent()).toBe(title);

  expect(await guest.locator("body script, img[src=x], bdi *, [role=log] i").count()).toBe(0);
});

test("a locked room asks for its password, and one who is kicked is told so", async () => {
  const { session } = await connect(game.server.address);
  const room = await session.createRoom({ name: "Den", password: "sesame" });
  const page = await game.open({ path: `/#room=${room.roomId}` });
  await button(page, "Join the room").click();
  await page.getByLabel("Password", { exact: true }).fill("barley");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").textContent()).toMatch(/password/);
  await page.getByLabel("Password", { exact: true }).fill("sesame");
  await page.keyboard.press("Enter");
  await page.locator(".room").waitFor();

  const { playerId } = await room.until(() =>
    room.state.seats.find((seat) => seat.playerId && seat.playerId !== room.state.ownerId),
  );
  await room.request("kick", { playerId });
  await page.getByRole("heading", { name: "You are out of the room" }).waitFor();
  await button(page, "Back to the lobby").click();
  await page.locator(".lobby").waitFor();
  forgiveRefusals();
});

test("the owner picks a format, and the seats follow it", async () => {
  const page = await game.open();
  await enterAsGuest(page);
  await createRoom(page, { mode: "Tanks" });
  await page.getByRole("button", { name: "Solo", pressed: true }).waitFor();
  expect(await page.locator(".seat").count()).toBe(1);
  await button(page, "Teams").click();
  await page.getByRole("heading", { name: "Team Moon" }).waitFor();
  await screenshot(page, "formats");
});

test("a guest who registers can sign in again", async () => {
  const page = await game.open();
  await page.getByText("Sprig", { exact: true }).click();
  await enterAsGuest(page);
  await button(page, "Register").click();
  await page.getByLabel("Name", { exact: true }).fill("Émile");
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await page.getByText("You are registered.").waitFor();
  await button(page, "Sign out").click();
  await signIn(page, "Émile");
  expect(await page.locator(".champion").textContent()).toContain("Sprig");
});
