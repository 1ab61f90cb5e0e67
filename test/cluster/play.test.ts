// The game as players and load tests meet it, on two processes.
import "../../loadtest/sockets.ts";
import { expect, it, onTestFinished } from "vitest";
import { LoadTest } from "../../loadtest/load-test.ts";
import { loadScenario } from "../../loadtest/scenario.ts";
import { launchChromium } from "../support/browser.ts";
import { button, createRoom, joinRoom, register, SCREENS } from "../support/chromium.ts";
import { untilPhase } from "../support/chromium-artillery.ts";
import { hostCluster } from "../support/cluster.ts";
import { count } from "../support/counts.ts";
import { eventually, unhurried } from "../support/players.ts";
import { ADMIN_PASSWORD } from "../support/server.ts";

const cluster = hostCluster({
  edit(home) {
    unhurried(home);
    home.set("artillery.yaml", { "artillery.rules.loadMs": 120_000 });
  },
});

it("keeps the books of the economy right while both processes trade", async () => {
  const scenario = await loadScenario("economy");
  const hosts = new Set();
  const play = (party, ...rest) => {
    for (const { session } of party) hosts.add(cluster.hostOf(session.lobby));
    return scenario.play(party, ...rest);
  };
  const plan = { target: { endpoint: cluster.address, password: ADMIN_PASSWORD }, scenario: { ...scenario, play } };
  const test = await LoadTest.prepare({ ...plan, clients: 40, seconds: count(15, 120), seed: "1" });
  expect(await test.run()).toMatchObject({ errors: 0, joined: 40, auditFaults: [] });
  expect(hosts).toEqual(new Set([0, 1]));
  expect(Number(cluster.sql("SELECT count(*) FROM ledger"))).toBeGreaterThan(1000);
});

it("lets two pages chat, meet and fight, and play on without a click when their battle's process is killed", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const battles = [];
  const [ada, bo] = await Promise.all(
    ["Ada", "Bo"].map(async (name, index) => {
      const page = await browser.newPage(SCREENS.small);
      page.setDefaultTimeout(60_000);
      page.on(
        "websocket",
        (socket) => /\/[\da-f-]{36}\?/.test(socket.url()) && battles.push(new URL(socket.url()).pathname[1]),
      );
      // Each asks a process of its own until that fails, and nginx from then on.
      await page.route("**/matchmake/**", async (route) => {
        const { pathname } = new URL(route.request().url());
        const server = cluster.servers[index];
        const url = (server.isRunning() ? server.address : cluster.address) + pathname;
        await route.fetch({ url, headers: { ...route.request().headers(), origin: new URL(url).origin } }).then(
          (response) => route.fulfill({ response }),
          () => route.abort(),
        );
      });
      await page.goto(cluster.address);
      await register(page, name);
      return page;
    }),
  );
  await ada.getByRole("textbox", { name: "Chat" }).fill("A duel, anyone?");
  await ada.keyboard.press("Enter");
  await bo.getByText("A duel, anyone?").waitFor();
  await createRoom(ada, { name: "Far apart" });
  await joinRoom(bo, "Far apart");
  await button(bo, "I am ready").click();
  await ada.getByText("Ready", { exact: true }).waitFor();
  await button(ada, "Start the battle").click();
  await untilPhase(ada, "aim");
  const [first, second] = (await button(ada, "Pass").isEnabled()) ? [ada, bo] : [bo, ada];

  const [killed] = battles.splice(0);
  await cluster.servers["ab".indexOf(killed)].kill("SIGKILL");
  await eventually(() => battles.filter((host) => host !== killed).length).toBe(2);
  await eventually(() => cluster.sql("SELECT count(*) FROM checkpoints WHERE page > 0")).toBe("1");
  await button(second, "Surrender").click();
  await second.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
  await first.getByRole("dialog", { name: "Victory!" }).waitFor();
  const id = cluster.sql("SELECT id FROM battles");
  expect(await cluster.admin("testAudit", { battles: [id] })).toEqual({ paidOnce: 1, faults: [] });
});
