// The deployment of docs/admin.md: one process behind nginx, with TLS.
import { execFileSync } from "node:child_process";
import { request } from "node:https";
import { afterAll, beforeAll, expect, it } from "vitest";
import { adminLogin } from "../../src/client/admin.ts";
import { button, hostGame } from "../support/chromium.ts";
import { freePort, startNginx } from "../support/daemons.ts";
import { ADMIN_PASSWORD } from "../support/server.ts";

const game = hostGame({ env: { TRUSTED_PROXIES: "127.0.0.1" } });
let [port, nginx] = [0, undefined];

beforeAll(async () => {
  const { home, address } = game.server;
  const selfSigned = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", selfSigned.split(" "), { cwd: home.dir, stdio: "ignore" });
  port = await freePort();
  nginx = await startNginx(port, Array(2).fill(new URL(address).port), home.dir);
});
afterAll(() => nginx?.stop());

it("plays a battle and administers over TLS", async () => {
  const httpCredentials = { username: "admin", password: ADMIN_PASSWORD };
  const page = await game.open({ path: `https://127.0.0.1:${port}/`, ignoreHTTPSErrors: true, httpCredentials });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(new URL(socket.url()).origin));
  await button(page, "Battle a bot").click();
  await page.locator(".battle canvas").waitFor();
  expect(sockets).toEqual(Array(3).fill(`wss://127.0.0.1:${port}`));
  await page.goto(`https://127.0.0.1:${port}/admin#tools`);
  await button(page, "Run the audit").click();
  await page.getByText("Players: 1. Faults: 0.").waitFor();
});

it("sees the client's own address, and not one that the client claims", async () => {
  const headers = { authorization: adminLogin(ADMIN_PASSWORD), "x-forwarded-for": "203.0.113.7" };
  const options = { host: "127.0.0.1", port, localAddress: "127.0.0.2", rejectUnauthorized: false, headers };
  const post = (path) =>
    new Promise((resolve) => request({ ...options, method: "POST", path }, resolve).end()).then(async (response) =>
      JSON.parse((await response.toArray()).join("")),
    );
  await post("/admin/audit");
  expect((await post("/admin/log"))[0]).toMatchObject({ action: "audit", address: "127.0.0.2" });
});
