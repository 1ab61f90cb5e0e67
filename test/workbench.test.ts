// A designer's way through the manual, with the real commands.
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { afterAll, expect, test, vi } from "vitest";
import { addCheck } from "../src/cli/check.ts";
import { addInit } from "../src/cli/init.ts";
import { loadContent } from "../src/content/load.ts";
import { kitOf } from "../src/progress/kit.ts";
import { shippedModes } from "../src/schema/modes.ts";
import { playOn } from "../src/sim/core/play.ts";

// Vite's own resolver would send the example to dist/, which may be missing or stale.
vi.mock("salvo-server", () => import("../src/schema/modes.ts"));
vi.mock("salvo-server/sim", () => import("../src/sim/index.ts"));

const root = mkdtempSync(join(tmpdir(), "salvo workbench "));
afterAll(() => rmSync(root, { recursive: true }));

const EXAMPLE = resolve("examples/own-action");

function blockOf(page, language) {
  return readFileSync(join("docs", page), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}

async function salvo(...args) {
  const program = new Command();
  addInit(program);
  addCheck(program);
  const lines = [];
  const spies = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation((line) => lines.push(line)));
  try {
    await program.parseAsync(args, { from: "user" });
    return { status: process.exitCode ?? 0, output: `${lines.join("\n").replaceAll(`${root}/`, "")}\n` };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

async function init(name) {
  await salvo("init", join(root, name));
  return join(root, name);
}

async function duel(dir, wires, entrantOf) {
  const modes = wires.map(({ mode }) => mode);
  const { content } = await loadContent(dir, modes);
  const rules = modes.find(({ id }) => id === "artillery").rules(content.modes.artillery);
  const entrants = [0, 1].map((team) => ({ name: "Bot", team, level: 5, bot: "hard", ...entrantOf(content) }));
  const [map] = Object.keys(content.modes.artillery.maps);
  return { rules, world: rules.create({ map, seed: "1", wind: 0, entrants }) };
}

test("init copies the shipped content, points editors at the schema, and never overwrites", async () => {
  const dir = await init("new/my pets");
  expect(await salvo("check", dir)).toEqual(await salvo("check"));
  expect(readFileSync(join(dir, "salvo.yaml"), "utf8")).toMatch(
    /^# yaml-language-server: \$schema=.\/salvo.schema.json/,
  );
  const [schema] = Object.keys(JSON.parse(readFileSync(join(dir, ".vscode/settings.json"), "utf8"))["yaml.schemas"]);
  expect(existsSync(join(dir, schema))).toBe(true);

  writeFileSync(join(dir, "salvo.yaml"), "mine");
  await expect(salvo("init", dir)).rejects.toThrow("not empty");
  expect(readFileSync(join(dir, "salvo.yaml"), "utf8")).toBe("mine");
});

test("check falls back on DATA_DIR, and says when it is not there", async () => {
  vi.stubEnv("DATA_DIR", join(root, "nowhere"));
  expect(await salvo("check")).toEqual({ status: 1, output: expect.stringMatching(/^nowhere.*no such folder/) });
  vi.unstubAllEnvs();
});

test("the tutorial works as written", async () => {
  const dir = await init("my-content");
  const pet = blockOf("content.md", "yaml");
  writeFileSync(
    join(dir, "pets/quill.yaml"),
    pet.replace("bullets", "bulets").replace("buff: quillSting", "buff: quillStink"),
  );
  expect(await salvo("check", dir)).toEqual({ status: 1, output: blockOf("content.md", "text") });

  writeFileSync(join(dir, "pets/quill.yaml"), pet);
  writeFileSync(join(dir, "five.yaml"), blockOf("actions.md", "yaml"));
  expect(await salvo("check", dir)).toEqual({
    status: 0,
    output: expect.stringMatching(/^No mistakes\. .*Hash \w+\n$/),
  });

  const { rules, world } = await duel(dir, shippedModes(), (content) => ({ kit: kitOf(content, "quill", 5) }));
  expect(rules.result(playOn(rules, world))).toBeDefined();
});

test("an embedder's action is checked by its shape, known to editors, and runs in a battle", async () => {
  const dir = await init("own");
  const modes = ["--modes", join(EXAMPLE, "modes.js")];
  const sickle = readFileSync(join(EXAMPLE, "sickle.yaml"), "utf8");
  writeFileSync(join(dir, "sickle.yaml"), sickle.replace("percent: 25", "percent: 250"));
  expect((await salvo("check", dir)).output).toContain('Unknown key "reap"');
  expect((await salvo("check", dir, ...modes)).output).toContain('"percent" must be at most 100, not 250');

  copyFileSync(join(EXAMPLE, "sickle.yaml"), join(dir, "sickle.yaml"));
  expect(await salvo("check", dir, ...modes, "--schema", join(dir, "own.json"))).toMatchObject({ status: 0 });
  expect(readFileSync(join(dir, "own.json"), "utf8")).toContain("health already lost");

  const { default: wires } = await import("../examples/own-action/modes.js");
  const items = [{ item: "sickle", skill: "sickle", count: 1 }];
  const { rules, world } = await duel(dir, wires, (content) => ({
    kit: { ...kitOf(content, Object.keys(content.pets)[0], 5), items },
  }));
  while (world.phase !== "aim") playOn(rules, world, [], world.tick + 1);
  const victim = world.actors[1 - world.turn.seat];
  victim.health -= 200;
  const tick = world.tick + 1;
  playOn(rules, world, [{ tick, seat: world.turn.seat, command: { type: "use", item: "sickle" } }], tick);
  expect(victim.attributes.hp - victim.health).toBe(250);
});
