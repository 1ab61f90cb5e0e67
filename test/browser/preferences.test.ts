// Language and sound.
import { expect, test } from "vitest";
import { createAdmin } from "../../src/client/index.ts";
import { button, hostGame, SCREENS, screenshot } from "../support/chromium.ts";
import { eventually } from "../support/players.ts";
import { ADMIN_PASSWORD } from "../support/server.ts";

const game = hostGame();

/** Words of three letters or more, but for the game's name and a guest's. */
async function englishOn(page) {
  const words = (await page.locator("body").innerText()).match(/[A-Za-z]{3,}/g) ?? [];
  return words.filter((word) => !/^(Salvo|SALVO|Guest|English|UTC)$/.test(word));
}

test("a Chinese browser gets Chinese, content and refusals included, and may choose English", async () => {
  const page = await game.open({ locale: "zh-CN", screen: SCREENS.laptop });
  await page.getByText("小烬").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("zh");
  await screenshot(page, "zh-welcome");
  await page.getByLabel("名字（可不填）").fill("<>");
  await button(page, "挑战电脑").click();
  await page.getByRole("alert").getByText("名字由 1 到 16").waitFor();
  await page.getByLabel("名字（可不填）").fill("小明");
  await button(page, "挑战电脑").click();
  await page.locator(".dashboard.mine").waitFor();
  await screenshot(page, "zh-battle");
  expect(await englishOn(page)).toEqual([]);

  await button(page, "投降").click();
  await page.getByRole("dialog").getByRole("button", { name: "投降" }).click();
  await button(page, "返回房间").click();
  await button(page, "离开").waitFor();
  expect(await englishOn(page)).toEqual([]);
  await button(page, "离开").click();
  for (const tab of ["观战", "宠物", "背包", "任务", "商店", "拍卖", "邮件", "排行", "好友"]) {
    await button(page, new RegExp(`^${tab}`))
      .first()
      .click();
    await page.locator(".waiting").waitFor({ state: "detached" });
    await screenshot(page, `zh-${tab}`);
    expect(await englishOn(page), tab).toEqual([]);
  }

  const admin = createAdmin(game.server.address, ADMIN_PASSWORD);
  const [{ id }] = await admin("findPlayers", { query: "小明" });
  await admin("mute", { playerId: id, reason: "刷屏", minutes: 5 });
  await page.getByPlaceholder("对全世界说…").fill("你好");
  await page.keyboard.press("Enter");
  await page.getByText(/你已被禁言.*解除时间：\d{4}.*原因：刷屏/).waitFor();

  await button(page, "你的账号").click();
  await button(page, "English").click();
  await button(page, "Create a room").waitFor();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("400")]);
});

test("a battle is heard, and the mute button silences it, also after a reload", async () => {
  const page = await game.open();
  // Listens in on all that goes to the loudspeaker.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    globalThis.peak = 0;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        const samples = new Float32Array(analyser.fftSize);
        setInterval(() => {
          analyser.getFloatTimeDomainData(samples);
          globalThis.peak = Math.max(globalThis.peak, ...samples.map(Math.abs));
        }, 200);
      }
      return connect.call(this, target);
    };
  });
  await page.reload();
  const peak = () => page.evaluate("peak");
  async function fire() {
    await page.locator(".dashboard.mine").waitFor();
    await page.keyboard.press("Space", { delay: 700 });
    await page.locator(".dashboard.mine").waitFor({ state: "detached" });
  }
  await button(page, "Battle a bot").click();
  await fire();
  await eventually(peak).toBeGreaterThan(0.2);
  expect(await peak()).toBeLessThan(1);

  await button(page, "Turn the sound off").click();
  await page.reload();
  await button(page, "Controls").click();
  await fire();
  await page.waitForTimeout(500);
  expect(await peak()).toBe(0);
  await button(page, "Turn the sound on").click();
  await eventually(peak).toBeGreaterThan(0);
});
