import { expect, test } from "vitest";
import { REFUSALS } from "../../src/client/index.ts";
import { button, createRoom, hostGame, joinRoom, register, SCREENS, screenshot } from "../support/chromium.ts";
import { reading, takeTurn, untilPhase } from "../support/chromium-artillery.ts";
import { eventually, unhurried } from "../support/players.ts";

const game = hostGame({
  edit(home) {
    unhurried(home);
    // How long a key is held depends on the machine. So shells are slow enough to stay on the map at any power,
    // and Cinder's first skill hurts the enemy wherever it lands.
    home.set("artillery.yaml", { "artillery.rules.physics.topSpeed": 14, "artillery.rules.loadMs": 120_000 });
    home.set("pets/cinder.yaml", {
      "artillery.shells.ember.damage": 0,
      "artillery.shells.ember.onImpact": [{ pickTarget: { from: "enemies" } }, { hurt: { amount: 600 } }],
    });
  },
});

async function registerWithCinder(name) {
  const page = await game.open();
  await register(page, name, "Cinder");
  return page;
}

test("two players register, meet in a room, and fight to the end by keyboard and by mouse", async () => {
  const [ada, bo] = [await registerWithCinder("Ada"), await registerWithCinder("小波")];
  await createRoom(ada, { name: "Tea time" });
  await button(ada, "Clover Meadow").click();
  await joinRoom(bo, "Tea time");
  await button(bo, "I am ready").click();
  await ada.getByText("Ready", { exact: true }).waitFor();
  await button(ada, "Start the battle").click();

  const byKeys = async (page) => {
    await page.keyboard.press("ArrowUp");
    await eventually(() => page.getByLabel("Angle").textContent()).not.toBe("45°");
    await takeTurn(
      page,
      () => page.keyboard.down("Space"),
      () => page.keyboard.up("Space"),
    );
  };
  const byMouse = async (page) => {
    await page.mouse.click(480, 380);
    await eventually(() => page.getByLabel("Angle").textContent()).not.toBe("45°");
    await button(page, "Fire").hover();
    await takeTurn(
      page,
      () => page.mouse.down(),
      () => page.mouse.up(),
    );
  };
  const play = (page) => (page === ada ? byKeys(page) : byMouse(page));

  await untilPhase(ada, "aim");
  const [first, second] = (await button(ada, "Pass").isEnabled()) ? [ada, bo] : [bo, ada];
  await play(first);
  await eventually(() => reading(second, "Health")).toBe(450);
  await second.locator(".dashboard.mine").waitFor();
  await play(second);
  await eventually(() => reading(first, "Health")).toBe(450);
  await first.locator(".dashboard.mine").waitFor();
  await play(first);

  await first.getByRole("dialog", { name: "Victory!" }).waitFor();
  await second.getByRole("dialog", { name: "Defeat" }).waitFor();
  expect(await first.locator("tr[aria-current=true]").textContent()).toContain("1050");
  await screenshot(first, "victory");
  const won = Number(await first.locator(".results .gold").textContent());
  expect(won).toBeGreaterThan(0);

  for (const page of [ada, bo]) await button(page, "Back to the room").click();
  await button(bo, "I am ready").waitFor();
  expect(await first.locator("canvas").count()).toBe(0);
  await button(first, "Leave").click();
  await first.reload();
  expect(await first.locator(".purse .gold").textContent()).toBe(String(100 + won));
});

test("one tap starts a battle against a bot, and a finger plays a turn of it", async () => {
  const page = await game.open({ screen: SCREENS.phone });
  await button(page, "Battle a bot").tap();
  await page.locator(".dashboard.mine").waitFor();
  expect(await page.getByText("Tap where to point").isVisible()).toBe(true);

  await page.touchscreen.tap(195, 200);
  await eventually(() => page.getByLabel("Angle").textContent()).not.toBe("45°");
  await button(page, "Fire Pepper").tap();
  await eventually(() => reading(page, "Anger")).toBeGreaterThanOrEqual(30);
  await button(page, "Ripples").tap();
  await page.getByRole("button", { name: "Ripples", pressed: true }).waitFor();

  const screen = await page.context().newCDPSession(page);
  const { x, y } = await button(page, "Fire").boundingBox();
  const touch = (type, touchPoints) => () => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await takeTurn(page, touch("touchStart", [{ x: x + 20, y: y + 20 }]), touch("touchEnd", []));
  await page.getByTitle("Your last shot").waitFor();
  expect(await page.getByText("Tap where to point").count()).toBe(0);
});

test("a skill shows its cost, its cooldown and its buff, and a drag moves the camera", async () => {
  const page = await game.open();
  await button(page, "Battle a bot").click();
  await page.locator(".dashboard.mine").waitFor();
  const angleAt = async (x, y) => {
    await page.mouse.click(x, y);
    return page.getByLabel("Angle").textContent();
  };
  const angle = await angleAt(480, 150);
  await page.mouse.down();
  await page.mouse.move(480, 400, { steps: 3 });
  await page.mouse.up();
  expect(await page.getByLabel("Angle").textContent()).toBe(angle);
  // The pet is now lower on the screen, so the same spot is steeper from it.
  expect(Number.parseInt(await angleAt(480, 150), 10)).toBeGreaterThan(Number.parseInt(angle, 10) + 3);

  await button(page, "Spring Tide").click({ force: true });
  await page.getByText(REFUSALS.not_enough_anger).waitFor();
  await button(page, "Bubble Wrap").click();
  expect(await page.getByRole("tooltip").textContent()).toMatch(/50 strength.*Rests 2 turns/);
  await takeTurn(
    page,
    () => page.keyboard.down("Space"),
    () => page.keyboard.up("Space"),
  );
  await page.getByRole("tooltip").getByText("Ready in 2 turns").waitFor();
  await page.locator(".roster li", { hasText: "You" }).getByRole("button", { name: "Shielded" }).hover();
  await page.getByText("Takes half damage").filter({ visible: true }).waitFor();
  await screenshot(page, "buff");
});

test("with a graphics card, one battle after another is drawn by WebGL, which loads only then", async () => {
  const page = await game.open({ screen: { viewport: { width: 480, height: 560 } } });
  await button(page, "Battle a bot").waitFor();
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toMatch(/Battle|Renderer/);
  // Hides that this one is emulated.
  await page.evaluate(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
  });

  for (const start of ["Battle a bot", "Start the battle"]) {
    await button(page, start).click();
    await page.locator(".dashboard.mine").waitFor();
    expect(await page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2") !== null)).toBe(true);
    await takeTurn(
      page,
      () => page.keyboard.down("Space"),
      () => page.keyboard.up("Space"),
    );
    await screenshot(page, "webgl");
    await button(page, "Surrender").click();
    await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
    await page.getByRole("dialog", { name: "Defeat" }).waitFor();
    await button(page, "Back to the room").click();
  }
});
