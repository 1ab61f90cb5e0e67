// The package as its users get it: packed, and unpacked outside the checkout beside its dependencies and no others.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import express from "express";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { button, screenshot } from "../support/chromium.ts";
import { eventually } from "../support/players.ts";

const project = mkdtempSync(join(tmpdir(), "salvo-package-"));
const installed = join(project, "node_modules/salvo-server");
const SALVO = join(installed, "dist/cli/main.js");
const TSC = resolve("node_modules/typescript/bin/tsc");

function run(program, args, cwd = project) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

/** Answers with the first address that the program prints. */
async function serve(args, env = {}) {
  const child = spawn(process.execPath, args, { cwd: project, env: { PORT: "0", MAX_LOAD: "100", ...env } });
  child.stderr.pipe(process.stderr);
  onTestFinished(() => void child.kill("SIGKILL"));
  for await (const line of createInterface(child.stdout)) if (/http:\S+/.test(line)) return /http:\S+/.exec(line)[0];
  throw new Error(`${args.join(" ")} did not start.`);
}

async function openPage() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  return { page, errors };
}

beforeAll(() => {
  run(process.execPath, [TSC, "-p", "tsconfig.build.json"], ".");
  // Some versions of npm run `prepare` whatever they are told, so it packs a copy that has none.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const source = join(project, "source");
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const tarball = run("npm", ["pack", "--silent", source]).trim();
  mkdirSync(installed, { recursive: true });
  run("tar", ["-xzf", tarball, "-C", installed, "--strip-components=1"]);
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  cpSync(join(installed, "examples"), project, { recursive: true });
}, 240_000);

afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the three entry points have types", () => {
  const program = `
    import { startServer } from "salvo-server";
    import { Salvo } from "salvo-server/client";
    import { findPath } from "salvo-server/sim";
    const { lobby } = await new Salvo("").connect();
    export const gold: number = (await lobby.request("profile")).gold;
    // @ts-expect-error
    await lobby.request("whisper", { text: 1 });
    // @ts-expect-error
    await startServer({ port: "80", host: "", database: "" });
    // @ts-expect-error
    findPath({ width: 1 });`;
  writeFileSync(join(project, "typed.ts"), program);
  const options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
  expect(run(process.execPath, [TSC, ...options, "typed.ts"])).toBe("");
});

test("the client and the rules bundle for a browser with no server code, and work there", async () => {
  const entry = join(project, "bundled.js");
  writeFileSync(entry, 'export * as client from "salvo-server/client"; export * as sim from "salvo-server/sim";');
  const lib = { entry, name: "salvo", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    root: project,
    logLevel: "warn",
    build: { write: false, lib },
  });
  const parts = output[0].moduleIds
    .filter((id) => id.includes("node_modules/") || id.includes("browser-external"))
    .map((id) => /.*node_modules\/(salvo-server\/dist\/\w+|@[^/]+\/[^/]+|[^/]+)/.exec(id)?.[1] ?? id);
  const ours = ["client", "progress", "schema", "sim"].map((layer) => `salvo-server/dist/${layer}`);
  expect([...new Set(parts)].filter((part) => part.startsWith("salvo-server")).sort()).toEqual(ours);
  expect(
    parts.filter((part) => /browser-external|^(colyseus|express|pino|drizzle|@colyseus\/core)/.test(part)),
  ).toEqual([]);

  const { page, errors } = await openPage();
  await page.goto(`${await serve([SALVO, "serve"])}/healthz`);
  await page.evaluate(output[0].code.concat(";globalThis.salvo = salvo"));
  const seen = await page.evaluate(async () => {
    const player = new salvo.client.Salvo(location.origin);
    await player.guest();
    const { pets } = await (await player.connect()).lobby.request("profile");
    const field = { width: 3, height: 1, blocked: new Uint8Array(3) };
    return [pets.length > 0, salvo.sim.findPath(field, { x: 0, y: 0 }, { x: 2, y: 0 }, { diagonal: false }).length];
  });
  expect([seen, errors.filter((error) => !error.includes("404"))]).toEqual([[true, 3], []]);
});

test("`salvo serve` plays the game", async () => {
  const { page, errors } = await openPage();
  await page.goto(await serve([SALVO, "serve"]));
  await button(page, "Battle a bot").click();
  await page.locator(".battle canvas").first().waitFor();
  expect(errors).toEqual([]);
});

test("the commands and an embedded server take a mode from outside", async () => {
  run(process.execPath, [SALVO, "init", "content"]);
  cpSync(join(project, "tug/tug.yaml"), join(project, "content/tug.yaml"));
  const simulate = "simulate --mode tug --battles 20 --seed 1 --data content --modes tug/modes.js --json";
  expect(JSON.parse(run(process.execPath, [SALVO, ...simulate.split(" ")])).finished).toBe(20);
  const about = await fetch(`${await serve(["tug/serve.js"])}/api/about`, { method: "POST" });
  expect((await about.json()).modes).toEqual(expect.arrayContaining(["artillery", "tug"]));
});

test("a page on another origin signs in, plays, and comes back after a drop and a reload", async () => {
  cpSync(join(project, "node_modules/@colyseus/sdk/dist/colyseus.js"), join(project, "page/colyseus.js"));
  const site = express()
    .use(express.static(join(project, "page")))
    .listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const server = await serve([SALVO, "serve"], { ALLOWED_ORIGINS: origin });

  const { page, errors } = await openPage();
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    globalThis.sockets = new Set();
    WebSocket.prototype.send = function (bytes) {
      sockets.add(this);
      send.call(this, bytes);
    };
  });
  const status = () => page.getByRole("status").textContent();
  const round = async () => Number(/Round (\d+)/.exec(await status())?.[1]);
  async function fire() {
    // Straight up, so that the battle lasts.
    await page.getByLabel("Angle").fill("90");
    await page.getByLabel("Power").fill("100");
    await button(page, "Fire").click();
    await eventually(status).toMatch(/Wait/);
  }

  await page.goto(`${origin}/?server=${server}`);
  await button(page, "Play against a bot").click();
  await fire();
  await page.getByText("Your turn").waitFor();
  await screenshot(page, "other-origin");
  const reached = await round();
  expect(reached).toBeGreaterThan(1);

  await page.evaluate("sockets.forEach((socket) => socket.close(3000)); sockets.clear()");
  await eventually(() => page.evaluate("sockets.size")).toBe(3);
  await eventually(round).toBeGreaterThanOrEqual(reached);
  await page.reload();
  await eventually(round).toBeGreaterThanOrEqual(reached);
  await fire();
  expect(errors).toEqual([]);
});
