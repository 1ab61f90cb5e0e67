// A page against a player in Node, whose link shows what the server holds.
import { afterEach, expect, test } from "vitest";
import { button, enterAsGuest, hostGame, register, screenshot, signIn } from "../support/chromium.ts";
import { reading, takeTurn, untilPhase } from "../support/chromium-artillery.ts";
import { closeSessions, connect, eventually, isActive, unhurried } from "../support/players.ts";

const game = hostGame({
  edit(home) {
    unhurried(home);
    // A walk is slow and cheap, so that one which is never stopped is still going on when the test looks.
    home.set("artillery.yaml", {
      "artillery.rules.walkSpeed": 1,
      "artillery.rules.walkTicksPerStrength": 100,
      "artillery.rules.loadMs": 120_000,
    });
  },
});
afterEach(closeSessions);

/** The page comes by an invitation. Answers with the rival's link. */
async function challenge(page, beforeStart = async () => {}) {
  const { session } = await connect(game.server.address);
  const room = await session.createRoom({ map: "meadow" });
  await page.goto(`/#room=${room.roomId}`);
  await button(page, "I am ready").click();
  await room.until(() => room.state.seats.some((seat) => seat.ready));
  await beforeStart();
  await room.request("start");
  const rival = await session.nextBattle();
  await rival.request("load", { percent: 100 });
  await rival.until(() => rival.state.phase === "aim");
  return rival;
}

async function onTurn(page) {
  const rival = await challenge(page);
  if (isActive(rival)) await rival.request("pass");
  await page.locator(".dashboard.mine").waitFor();
  return { rival, fighter: () => rival.state.fighters[1 - rival.briefing.seat] };
}

async function guestPage() {
  const page = await game.open();
  await enterAsGuest(page);
  return page;
}

/** Whether the fighter stays put for ten of the server's ticks. */
async function standsStill(rival, fighter) {
  const [{ x }, since] = [fighter(), await rival.request("clock")];
  await eventually(() => rival.request("clock")).toBeGreaterThan(since + 10);
  return fighter().x === x;
}

test("a reload in mid-turn returns to the same turn, and one in mid-charge can still fire", async () => {
  const page = await guestPage();
  const { rival, fighter } = await onTurn(page);
  await page.keyboard.press("Digit2");
  await page.keyboard.press("ArrowDown");
  await rival.until(() => fighter().picked === 1 && fighter().angle !== 1350);
  await page.keyboard.down("Space");
  await untilPhase(page, "charge");
  const [{ turns }, angle] = [rival.state, await page.getByLabel("Angle").textContent()];
  await rival.until(() => `${Math.round(180 - fighter().angle / 10)}°` === angle);

  await page.reload();
  await page.keyboard.up("Space");
  await page.locator(".dashboard.mine").waitFor();
  await page.locator("canvas").waitFor();
  expect(await page.getByLabel("Angle").textContent()).toBe(angle);
  expect(await button(page, "Ripples").getAttribute("aria-pressed")).toBe("true");
  expect(rival.state).toMatchObject({ turns, phase: "charge" });
  const casts = [];
  rival.on("events", (events) => casts.push(...events.filter(({ type }) => type === "cast")));
  await takeTurn(
    page,
    () => page.keyboard.down("Space"),
    () => page.keyboard.up("Space"),
  );
  await eventually(() => casts).toMatchObject([{ skill: "ripples" }]);
});

test("a dropped connection says so, and the turn goes on when it is back", async () => {
  const page = await game.open();
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    globalThis.sockets = new Set();
    WebSocket.prototype.send = function (data) {
      globalThis.sockets.add(this);
      send.call(this, data);
    };
  });
  await enterAsGuest(page);
  const { rival, fighter } = await onTurn(page);
  let mend;
  const mended = new Promise((resolve) => {
    mend = resolve;
  });
  await page.route("**/matchmake/**", (route) => mended.then(() => route.continue()));
  await page.evaluate("for (const socket of sockets) socket.close()");
  await page.getByText("Reconnecting").waitFor();
  await screenshot(page, "reconnecting");
  await rival.until(() => !fighter().connected);
  mend();
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await button(page, "Pass").click();
  await rival.until(() => isActive(rival));
});

test("losing the focus releases a held key, and drops a charge without firing it", async () => {
  const page = await guestPage();
  const { rival, fighter } = await onTurn(page);
  const blur = () => page.evaluate(() => dispatchEvent(new Event("blur")));
  const { x } = fighter();
  await page.keyboard.down("ArrowLeft");
  await rival.until(() => fighter().x < x);
  await blur();
  await eventually(() => standsStill(rival, fighter)).toBe(true);
  // Left to itself it would have stopped only at the far end of the meadow.
  expect(fighter().x).toBeGreaterThan(300);

  await page.keyboard.down("Space");
  await eventually(() => reading(page, "Power")).toBeGreaterThan(0);
  await blur();
  await eventually(() => reading(page, "Power")).toBe(0);
  await page.keyboard.up("Space");
  // Nor does a mere tap fire.
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  });
  await page.getByText("Hold to charge, then let go.").waitFor();
  expect(await standsStill(rival, fighter)).toBe(true);
  expect(rival.state.phase).toBe("charge");
});

test("typing in the chat never steers, and keys work by their place on any layout", async () => {
  const page = await guestPage();
  const { rival, fighter } = await onTurn(page);
  const before = fighter().toJSON();
  await page.keyboard.press("Enter");
  await page.keyboard.type("wasd 2 pp <b>5</b>");
  await page.keyboard.press("Enter");
  await eventually(() => rival.latest.chat?.text).toBe("wasd 2 pp <b>5</b>");
  await page.getByText("wasd 2 pp <b>5</b>").waitFor();
  expect(fighter().toJSON()).toEqual(before);
  expect(rival.state.phase).toBe("aim");

  // On a French keyboard, the key in the place of 2 types é.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Digit2", key: "é" });
  await rival.until(() => fighter().picked === 1);
});

test("a tab that is hidden across the start loads, and shows the battle as it stands when it is back", async () => {
  const page = await guestPage();
  // Headless Chromium hides no tab, so this does what hiding does: it says so, and holds back every frame.
  const hide = () =>
    page.evaluate(() => {
      const [request, waiting] = [requestAnimationFrame, []];
      const become = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      globalThis.requestAnimationFrame = (frame) => -waiting.push(frame);
      globalThis.show = () => {
        globalThis.requestAnimationFrame = request;
        become(false);
        for (const frame of waiting) request(frame);
      };
      become(true);
    });
  const rival = await challenge(page, hide);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const stale = await picture();
  if (!isActive(rival)) await button(page, "Pass").click();
  await rival.until(() => isActive(rival) && rival.state.phase === "aim");
  await rival.request("fire", { angle: 45, power: 25 });
  await rival.until(() => !isActive(rival) && rival.state.phase === "aim");
  expect(rival.state.craters.length).toBeGreaterThan(0);

  expect(await picture()).toBe(stale);
  await page.evaluate("show()");
  await eventually(async () => (await picture()) === stale).toBe(false);
  await page.locator(".dashboard.mine").waitFor();
  await page.getByText(`Round ${rival.state.round}`).waitFor();
  await screenshot(page, "unhidden");
  await button(page, "Pass").click();
  await rival.until(() => isActive(rival));
});

test("a second login takes over the battle, and the first is told why", async () => {
  const first = await game.open();
  await register(first, "Twin");
  const { rival } = await onTurn(first);
  const second = await game.open();
  await signIn(second, "Twin");
  await first.getByRole("heading", { name: "Signed in elsewhere" }).waitFor();
  await screenshot(first, "elsewhere");
  await second.locator(".dashboard.mine").waitFor();

  await button(first, "Play here instead").click();
  await second.getByRole("heading", { name: "Signed in elsewhere" }).waitFor();
  await button(first, "Pass").click();
  await rival.until(() => isActive(rival));
});
