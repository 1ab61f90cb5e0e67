import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { pack, unpack } from "msgpackr";
import { PNG } from "pngjs";
import { afterAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { count } from "../../test/support/counts.ts";
import { SHIPPED_DATA } from "../paths.ts";
import { shippedModes } from "../schema/modes.ts";
import { artillery } from "../sim/artillery/mode.ts";
import { entries } from "../sim/core/tables.ts";
import { LIMITS } from "./limits.ts";
import { loadContent } from "./load.ts";
import { ContentError } from "./mistakes.ts";

const root = mkdtempSync(join(tmpdir(), "salvo content "));
afterAll(() => rmSync(root, { recursive: true }));

const { content: shipped } = await loadContent(
  SHIPPED_DATA,
  shippedModes().map(({ mode }) => mode),
);
const { progress, world } = shipped;

/** 40 × 100, with ground from y = 80 down. */
const ground = new PNG({ width: 40, height: 100 });
ground.data.fill(255, 40 * 80 * 4);

const PET = "name: Pip, look: { body: blob, crest: none, colour: '#112233', accent: '#445566' }, base: {}";
const SPAWNS = "spawns: [[{ x: 5, y: 0 }], [{ x: 30, y: 0 }]]";
const BASE = {
  "salvo.yaml": "format: 1",
  "settings.yaml": stringify({
    world,
    chat: shipped.chat,
    relations: shipped.relations,
    quickMatch: shipped.quickMatch,
    calendar: { ...shipped.calendar, seasons: [{ name: "Spring" }] },
    progress: { ...progress, start: { ...progress.start, items: [] }, rewards: { ...progress.rewards, drops: [] } },
    artillery: { rules: { ...shipped.modes.artillery.rules, resolveMs: 20_000 } },
  }),
  "weathers.yaml": "weathers: { calm: { name: Calm, wind: 0 } }",
  "pip.yaml": `pets: { pip: { ${PET}, starter: true, skills: [shot, two, three, four] } }`,
  "skills.yaml": `artillery:
  shells: { pebble: {} }
  skills: { shot: &s { name: Shot, tree: [fire: { shell: pebble }] }, two: *s, three: *s, four: *s }`,
  "maps/flat.yaml": `artillery: { maps: { flat: { name: Flat, image: flat.png, ${SPAWNS} } } }`,
  "maps/flat.png": PNG.sync.write(ground),
};

/** A small valid folder with these files added, replaced or (when undefined) left out. */
function folder(files = {}) {
  const dir = mkdtempSync(join(root, "case "));
  for (const [name, body] of Object.entries({ ...BASE, ...files })) {
    if (body === undefined) continue;
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), body);
  }
  return dir;
}

const modes = [artillery()];
const load = async (files) => (await loadContent(folder(files), modes)).content;

async function mistakesIn(dir, given = modes) {
  const error = await loadContent(dir, given).then(
    () => new ContentError([]),
    (thrown) => thrown,
  );
  if (!(error instanceof ContentError)) throw error;
  return error.message.replaceAll(`${dir}/`, "").split("\n").filter(Boolean);
}

/** Expects one mistake at each » of the text, and no other. */
async function expectMarked(text, causes, given = modes) {
  const pieces = text.split("»");
  const places = pieces.slice(1).map((_, index) => {
    const lines = pieces
      .slice(0, index + 1)
      .join("")
      .split("\n");
    return `z.yaml:${lines.length}:${lines.at(-1).length + 1}`;
  });
  for (const saved of [pieces.join(""), `\ufeff${pieces.join("").replaceAll("\n", "\r\n")}`]) {
    const found = await mistakesIn(folder({ "z.yaml": saved }), given);
    expect(found).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(found.map((line) => line.split(": ")[0])).toEqual(places);
  }
}

const skill = (body) => `artillery:\n  skills:\n    zap: { name: Zap, ${body} }`;
const tree = (actions) => skill(`tree: [${actions}]`);
const map = (body) => `artillery:\n  maps:\n    hill: { name: Hill, ${body} }`;
const weather = (body) => `weathers:\n  fog: { name: Fog, ${body} }`;

describe("points at a mistake, and at nothing else", () => {
  test.each([
    ["weathers:\n»\tfog: {}", "Indent with spaces"],
    ["weathers:\n  fog:\n    name: »Fog: thick", "needs quotes"],
    [weather("wind: 0, »wind: 1"), '"wind" is already given at z.yaml:2:21'],
    ["weathers:\n  fog:\n    »name:\u00a0Fog\n    wind: 0", "no-break"],
    [weather("»wimd: 0"), 'Unknown key "wimd". Did you mean "wind"?'],
    [weather("»Wind: 0"), 'Did you mean "wind"?'],
    [weather("wind: 0, »humidity: 1"), "Choose from: name, look, wind, weight"],
    [weather("wind: 0, »__proto__: 1"), 'Unknown key "__proto__"'],
    ["weathers:\n  »fog: { name: Fog }", '"fog" needs "wind"'],
    [weather("wind: »2"), '"wind" must be at most 1, not 2'],
    [weather("wind: ».nan"), "must be a number, not NaN"],
    [weather("wind: »'0,5'"), "Write it like 1500 or 0.5"],
    [weather("wind: 0, weight: »1.5"), "must be a whole number, not 1.5"],
    ["artillery:\n  shells:\n    red:\n      »colour: #ff0000", 'If it starts with "#", put it in quotes'],
    [skill("tree: [], target: »Enemies"), '"target" cannot be "Enemies". Did you mean "enemies"?'],
    [skill("»tree: { delay: 1 }"), 'must be a list, not keys with values. Start each item with "- "'],
    [tree("»hrut: { amount: 1 }"), 'Did you mean "hurt"?'],
    [tree("hurt: { »amont: 1 }"), 'Did you mean "amount"?'],
    [tree("»{ delay: 1, wait: 1 }"), "exactly one action"],
    [tree("»heal"), 'Item 1 of "tree" must be keys with values'],
    [tree("fire: { shell: »peble }"), 'There is no "peble" in artillery.shells. Did you mean "pebble"?'],
    [tree("buff: »constructor"), 'There is no "constructor"'],
    [tree("»repeat: { do: [heal: { amount: 1 }] }"), "without time passing"],
    [
      "artillery:\n  buffs:\n    a: { name: A, ends: {}, on: { »applied: [buff: b] } }\n    b: { name: B, ends: {}, on: { applied: [buff: a] } }",
      "without end",
    ],
    [map("image: maps/flat.png, spawns: [[»{ x: 5, y: 90 }], [{ x: 9, y: 0 }]]"), "inside the ground"],
    [map(`image: »maps/Flat.png, ${SPAWNS}`), 'Did you mean "maps/flat.png"?'],
    [map(`image: »../flat.png, ${SPAWNS}`), "inside the content folder"],
    [`pets:\n  pop: { ${PET}, skills: [shot, two, »two, four] }`, 'already has "two"'],
    [`pets:\n  pop: { ${PET}, »skills: [shot] }`, "exactly 4 items, not 1"],
    ["weathers:\n  »calm: { name: Calm, wind: 0 }", '"calm" in weathers is already defined at weathers.yaml:1:13'],
    ["weathers:\n  »Calm: { name: Calm, wind: 0 }", "only in letter case"],
    ["weathers:\n  »a.b: { name: A, wind: 0 }", "only letters"],
    ["weathers:\n  »__proto__: { name: A, wind: 0 }", "cannot be an id"],
    [`weathers:\n  »${"a".repeat(33)}: { name: A, wind: 0 }`, "longer than 32"],
    ["»weathers:\n  - fog", "Expected the ids of weathers"],
    ["»world: {}", "is already at settings.yaml:1:1"],
    ["»format: 1", "already given at salvo.yaml:1:1"],
    ["»wethers: {}", 'Did you mean "weathers"?'],
    ["»skills: {}", 'belongs under "artillery:"'],
    ["artillery:\n  »pets: {}", "belongs at the top level"],
    ["x-a: &mist { name: Mist }\nweathers: { fog: »*mits }", 'Did you mean "mist"?'],
    ["x-a: &a { name: A, wind: »7 }\nweathers: { b: *a, c: { <<: *a }, d: { <<: *a, wind: 0 } }", "at most 1"],
    ["x-a: &a { name: A, wind: 0 }\nweathers: { b: { <<: *a, wind: »7 } }", "at most 1"],
    ["x-a: &seven 7\nweathers: { b: { name: B, weight: *seven, wind: »*seven } }", "at most 1"],
    ["weathers: { b: { <<: »7 } }", "merges keys"],
    ["x-a: &a [1, »*a]", "never end"],
  ])("%j", (text, cause) => expectMarked(text, [cause]));

  test("all at once, in reading order", () =>
    expectMarked(`${weather("wind: »-1, »wieght: 1")}\n${tree("buff: »burn, delay: »soon")}`, [
      "at least 0",
      '"weight"',
      '"burn"',
      "a number",
    ]));

  test.each([
    ["a broken entry", BASE["skills.yaml"].replace("pebble: {}", "pebble: { size: 0 }")],
    ["a misspelt table", BASE["skills.yaml"].replace("skills:", "skils:")],
    ["a misspelt mode", BASE["skills.yaml"].replace("artillery:", "artilery:")],
    ["a file that is not YAML", `${BASE["skills.yaml"]}}`],
    ["a file that is not UTF-8", Buffer.from(`\ufeff${BASE["skills.yaml"]}`, "utf16le")],
  ])("what %s defines does not dangle", async (_, text) => {
    expect(await mistakesIn(folder({ "skills.yaml": text }))).toEqual([expect.stringMatching(/^skills.yaml/)]);
  });

  test("a broken file hides no dangling id that it does not mention", async () => {
    expect(await mistakesIn(folder({ "a.yaml": "{", "b.yaml": tree("buff: burn") }))).toHaveLength(2);
  });

  test.each([
    [{ "salvo.yaml": undefined }, 'salvo.yaml:1:1: A content folder needs a salvo.yaml with the line "format: 1"'],
    [{ "salvo.yaml": "format: 2", "a.yaml": "novelty: 1" }, "salvo.yaml:1:9: This content is in format 2"],
    [{ "weathers.yaml": undefined }, 'at least one entry in "weathers"'],
    [{ "maps/flat.yaml": undefined }, "at least one map"],
    [{ "pip.yaml": BASE["pip.yaml"].replace("true", "false") }, "pip.yaml:1:9: New players need a pet"],
    [{ "settings.yaml": BASE["settings.yaml"].replace("world:", "x-world:") }, 'No file holds the settings "world"'],
    [{ "a.yaml": Buffer.from("# café", "latin1") }, "a.yaml:1:1: This file is not UTF-8"],
    [{ "maps/flat.png": "GIF89a" }, "not a PNG"],
  ])("in the folder as a whole %#", async (files, cause) => {
    expect(await mistakesIn(folder(files))).toEqual([expect.stringContaining(cause)]);
  });

  test("in the tables of a mode from outside", () => {
    const ball = z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("round") }),
      z.strictObject({ kind: z.literal("oval") }),
    ]);
    const size = z.union([z.number(), z.strictObject({ least: z.number() })]);
    const tables = {
      games: entries(({ ref }) => z.strictObject({ ball, size, sky: ref("weathers"), kick: ref("artillery.skills") })),
    };
    const text =
      "soccer:\n  games:\n    cup: { ball: { kind: »ovel }, size: { least: »big }, sky: »clam, kick: »shoot }";
    return expectMarked(
      text,
      ['mean "oval"', "a number", 'mean "calm"', 'mean "shot"'],
      [...modes, { id: "soccer", tables, maps: () => ({ pitch: {} }) }],
    );
  });
});

describe("refuses past the limits", () => {
  const laughs = Array.from({ length: 20 }, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  const chain = Array.from({ length: LIMITS.depth }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}]`);

  test.each([
    ["a billion laughs", ["x-0: &a0 ha", ...laughs].join("\n"), "Aliases stand for more than"],
    ["nesting", `x-a: ${"[".repeat(65)}${"]".repeat(65)}`, "levels deep"],
    ["nesting without end", `x-a: ${"[".repeat(1_000_000)}`, "levels deep"],
    ["nesting by aliases", ["x-0: &a0 ha", ...chain].join("\n"), "levels deep"],
    ["a long file", "#".repeat(LIMITS.yamlBytes + 1), "has 1.1 MiB; the limit is 1 MiB"],
  ])("%s", async (_, text, cause) => {
    expect(await mistakesIn(folder({ "z.yaml": text }))).toEqual([expect.stringContaining(cause)]);
  });

  test("too many files", async () => {
    const dir = folder();
    for (let n = 0; n < LIMITS.files; n++) writeFileSync(join(dir, `${n}.txt`), "");
    expect(await mistakesIn(dir)).toEqual([expect.stringContaining("more than 5000 files")]);
  });

  test("links that loop, and pictures that links fetch from outside", async () => {
    const dir = folder({ "maps/flat.png": undefined });
    symlinkSync("..", join(dir, "maps/up"));
    symlinkSync("self.yaml", join(dir, "self.yaml"));
    symlinkSync(join(folder(), "maps/flat.png"), join(dir, "maps/flat.png"));
    const causes = ["inside the content folder", "the same folder", "in a circle"];
    expect(await mistakesIn(dir)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });
});

describe("the value", () => {
  test("is frozen plain data, with its pictures by name", async () => {
    const { content, files } = await loadContent(folder(), modes);
    expect(unpack(pack(content))).toEqual(
      JSON.parse(JSON.stringify(content), (key, value) => (key === "bits" ? Buffer.from(Object.values(value)) : value)),
    );
    expect(Object.isFrozen(content.modes.artillery.skills.shot.tree[0].fire)).toBe(true);
    expect([...files]).toEqual([[content.modes.artillery.maps.flat.image.file, BASE["maps/flat.png"]]]);
  });

  test("takes ids of any script, however their accents are stored, and numbers", async () => {
    const eggs = `items: { 1001: { name: 蛋, hatches: [${"ёж".normalize("NFD")}, बिल्ली, 7] } }`;
    const pets = `pets: { ёж: &p { ${PET}, skills: [shot, two, three, four] }, बिल्ली: *p, 7: *p }`;
    expect((await load({ "мои звери/a.YML": `${eggs}\n---\n${pets}` })).items[1001].hatches).toEqual([
      "ёж",
      "बिल्ली",
      "7",
    ]);
  });

  test("ignores empty files, hidden files and editors' droppings", async () => {
    const junk = Object.fromEntries(
      [".a.yaml", ".git/a.yaml", "#a.yaml#", "a.yaml~", "~$a.yaml", "__MACOSX/a.yaml", "a.txt"].map((name) => [
        name,
        "{",
      ]),
    );
    expect(await load({ ...junk, "a.yaml": "", "b.yaml": "# soon\n---\n", "c.yaml": "pets:\nartillery:" })).toEqual(
      await load(),
    );
  });

  test("has a hash that follows what is said, and not how", async () => {
    const said = { a: { name: "A", wind: 0.5 }, b: { name: "B", wind: 0, weight: 2 }, c: { name: "C", wind: 1 } };
    const plain = await load({ "w.yaml": stringify({ weathers: said }) });
    expect((await load({ "w.yaml": stringify({ weathers: { ...said, c: said.a } }) })).hash).not.toBe(plain.hash);

    const style = fc.record({
      file: fc.constantFrom("a.yaml", "b c/d.yml", "z.YAML"),
      isReversed: fc.boolean(),
      isMerged: fc.boolean(),
    });
    const order = fc.shuffledSubarray(Object.keys(said), { minLength: 3 });
    const property = fc.asyncProperty(
      order,
      fc.tuple(style, style, style),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom("", "\ufeff"),
      async (ids, styles, end, bom) => {
        const files = {};
        for (const [index, id] of ids.entries()) {
          const { file, isReversed, isMerged } = styles[index];
          const pairs = Object.entries(said[id]).map(([key, value]) => `${key}: ${value}`);
          const body = `{ ${(isReversed ? pairs.reverse() : pairs).join(", ")} }`;
          files[file] ??= `${bom}weathers:${end}`;
          files[file] += `  ${id}: ${isMerged ? `{ <<: &${id} ${body} }` : body} # a comment${end}`;
        }
        expect(JSON.stringify(await load(files))).toBe(JSON.stringify(plain));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: count(20, 500) });
  });

  test("or a list of mistakes comes of any slip of the hand, and never a crash", async () => {
    const slips = fc.constantFrom("", ...":-[]{},&*!|>#?'\"\t\n%@0", "<<: ", "null", "? ", "---\n");
    const names = fc.constantFrom("skills.yaml", "pip.yaml", "maps/flat.yaml", "settings.yaml");
    const property = fc.asyncProperty(names, fc.nat(), fc.nat(4), slips, async (name, at, cut, slip) => {
      const start = at % BASE[name].length;
      const found = await mistakesIn(
        folder({ [name]: BASE[name].slice(0, start) + slip + BASE[name].slice(start + cut) }),
      );
      for (const line of found) expect(line).toMatch(/^[\w/]+\.yaml:\d+:\d+: \S/);
    });
    await fc.assert(property, { seed: 1, numRuns: count(60, 1000) });
  });
});
