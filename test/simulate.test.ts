import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { Command } from "commander";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { schedule } from "../src/cli/simulate/experiment.ts";
import type { Report } from "../src/cli/simulate/report.ts";
import { histogram, percentile, winRate } from "../src/cli/simulate/statistics.ts";
import { addSimulate } from "../src/cli/simulate.ts";
import { SHIPPED_DATA } from "../src/paths.ts";
import { artillery } from "../src/sim/artillery/mode.ts";
import { startThread } from "../src/threads.ts";
import { loadShipped } from "./support/shipped.ts";

vi.mock("../src/threads.ts", { spy: true });

const folder = await mkdtemp(join(tmpdir(), "salvo simulate "));
afterAll(() => rm(folder, { recursive: true }));
beforeEach(() => void vi.mocked(startThread).mockClear());

/** Later arguments override these defaults. */
async function simulate(...args: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addSimulate(program);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await program.parseAsync(["simulate", "--mode", "artillery", "--battles", "12", ...args], { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

async function report(...args: string[]): Promise<Report> {
  return JSON.parse(await simulate("--json", ...args));
}

async function write(name: string, text: string) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

describe("a simulation", () => {
  test("gives the same report on one thread and on three", async () => {
    const alone = await report("--battles", "110", "--threads", "1");
    expect(alone).toMatchObject({ finished: 110, hash: expect.stringMatching(/^[0-9a-f]{32}$/) });
    expect(await report("--battles", "110", "--threads", "3")).toEqual(alone);
    expect(startThread).toHaveBeenCalledTimes(3);
  });

  test("starts no thread for a few battles", async () => {
    await report();
    await report("--threads", "8");
    expect(startThread).not.toHaveBeenCalled();
  });

  test("has another hash for each option that changes the battles", async () => {
    const hashes = new Set();
    const options = [
      [],
      ["--seed", "x"],
      ["--battles", "13"],
      ["--level", "2"],
      ["--bots", "hard"],
      ["--map", "isles"],
    ];
    for (const option of options) hashes.add((await report(...option)).hash);
    expect(hashes.size).toBe(options.length);
  });

  test("prints the figures of its JSON as tables", async () => {
    const { pets, hash } = await report();
    const text = await simulate();
    expect(text).toContain(hash);
    for (const { name, battles, rate } of pets) {
      expect(text).toMatch(new RegExp(`${name} +${battles} +${(rate! * 100).toFixed(1)}%`));
    }
  });

  test.each([
    [["--mode", "chess"], /^There is no mode "chess"\. The modes are: artillery/],
    [["--map", "moon"], /^There is no artillery map "moon"\. .*: aqueduct, .*meadow\.$/],
    [["--map", join(SHIPPED_DATA, "world.yaml")], /world\.yaml defines no artillery map\. .*meadow\.$/],
    [["--battles", "0"], /--battles .* Expected a whole number from 1 to/],
    [["--battles", "2.5"], /Expected a whole number/],
    [["--level", "91"], /--level .* from 1 to 90/],
    [["--bots", "silly"], /easy, normal, hard/],
    [["--data", join(folder, "nowhere")], /nowhere.*no such folder/],
  ])("refuses %j", (args, message) => expect(simulate(...args)).rejects.toThrow(message));
});

describe("a map file", () => {
  const draft = (y: number) => `artillery:
  maps:
    draft:
      name: <script>alert(1)</script>
      image: art/draft.png
      spawns: [[{ x: 285, y: ${y} }], [{ x: 915, y: 300 }]]
`;

  test("in the content plays as its id does", async () => {
    expect(await report("--map", join(SHIPPED_DATA, "maps/dunes.yaml"))).toEqual(await report("--map", "dunes"));
  });

  test("outside the content is played, and checked under its own name", async () => {
    await cp(join(SHIPPED_DATA, "maps/meadow.png"), join(folder, "art/draft.png"));
    const html = join(folder, "report.html");
    const file = await write("draft.yaml", draft(300));
    expect(await report("--map", file, "--html", html)).toMatchObject({ finished: 12, maps: [{ id: "draft" }] });

    const page = await readFile(html, "utf8");
    expect(page).toContain("&#60;script&#62;alert(1)");
    expect(page).toContain("<svg");
    expect(page).not.toMatch(/<script|https?:|NaN|undefined/);

    await write("draft.yaml", draft(500));
    await expect(simulate("--map", file)).rejects.toThrow(`${file}:6:`);
  });

  test("from Tiled plays as it does in the content, wherever its tilesets lie", async () => {
    const tanks = (map: string) => report("--mode", "tanks", "--battles", "2", "--map", map);
    const shipped = join(SHIPPED_DATA, "tanks");
    const text = await readFile(join(shipped, "orchard.tmx"), "utf8");
    const file = await write("level.tmx", text.replaceAll('source="', `source="${relative(folder, shipped)}/`));
    expect(await tanks(file)).toMatchObject({ finished: 2, hash: (await tanks("orchard")).hash });
    await expect(simulate("--map", file)).rejects.toThrow("There is no artillery map");
    await write("level.tmx", text);
    await expect(tanks(file)).rejects.toThrow(`${file}: "level.tmx" cannot be used. There is no tileset "spawns.tsx"`);
  });
});

describe("a mode from outside, without pets", () => {
  // Seat 0 jabs for 7, seat 1 blocks and then bleeds for 2, and seat 0 wins after three seconds.
  const boxing = `
    import { shippedModes } from ${JSON.stringify(new URL("../src/schema/modes.ts", import.meta.url))};
    const rules = {
      create: ({ map, seed }) => ({ tick: 0, map, seed }),
      nextTick: ({ tick }) => (tick === 0 ? 90 : Infinity),
      step(world, emit) {
        if (world.map === "trap") throw new Error("The ring collapsed.");
        emit({ type: "cast", seat: 0, skill: "jab" });
        emit({ type: "hurt", seat: 1, amount: 7, skill: "jab" });
        emit({ type: "cast", seat: 1, skill: "block" });
        emit({ type: "hurt", seat: 1, amount: 2, skill: "jab" });
      },
      result: ({ tick, map }) =>
        tick > 0 && map === "ring" ? { ticks: tick, seats: [{ outcome: "win" }, { outcome: "loss" }] } : undefined,
    };
    const map = { name: "Ring", formats: { bout: { name: "Bout", teams: 2, seatsPerTeam: 1 } } };
    const maps = () => ({ ring: map, endless: map, trap: map });
    export default [...shippedModes(), { mode: { id: "boxing", usesPets: false, tables: {}, maps, rules: () => rules } }];`;
  const box = async (map: string, ...args: string[]) =>
    report("--modes", await write("modes.mjs", boxing), "--mode", "boxing", "--map", map, ...args);

  test("is measured, on threads too", async () => {
    expect(await box("ring", "--battles", "50", "--threads", "2")).toMatchObject({
      finished: 50,
      seconds: { min: 3, median: 3, max: 3 },
      pets: [],
      maps: [{ sides: [{ wins: 50 }, { wins: 0 }] }],
      skills: [
        { id: "block", casts: 50, damage: 0 },
        { id: "jab", casts: 50, damage: 450 },
      ],
      events: { cast: 100, hurt: 100 },
    });
  });

  test("may never end, and then does not count as finished", async () => {
    expect(await box("endless")).toMatchObject({ battles: 12, finished: 0 });
  });

  test("may fail on a thread, and then fails the run", async () => {
    await expect(box("trap", "--battles", "100", "--threads", "2")).rejects.toThrow("The ring collapsed.");
  });
});

describe("the schedule", async () => {
  const mode = artillery();
  const content = await loadShipped();
  const maps = ["dunes", "isles", "meadow", "glacier"];

  function duels(pets: string[], battles: number) {
    const own = { ...content, pets: Object.fromEntries(pets.map((id) => [id, content.pets.cinder!])) };
    const setupOf = schedule({ content: own, mode: mode.id, maps, battles, seed: "s", level: 1, bots: "easy" }, mode);
    return Array.from({ length: battles }, (_, index) => setupOf(index)).map(({ map, entrants }) => ({
      map,
      pets: entrants.map(({ kit }) => kit!.pet),
    }));
  }

  test.each([2, 3, 4, 8])("has each of %i pets meet each other once from each side on each map", (size) => {
    const cycle = duels([..."abcdefgh"].slice(0, size), size * (size - 1) * maps.length);
    expect(new Set(cycle.map((duel) => JSON.stringify(duel))).size).toBe(cycle.length);
    expect(cycle.filter(({ pets }) => pets[0] === pets[1])).toEqual([]);
  });

  test("mirrors a lone pet", () => {
    expect(duels(["a"], 4)).toEqual(maps.map((map) => ({ map, pets: ["a", "a"] })));
  });
});

describe("statistics", () => {
  test.each([
    [50, 100, 0.4038, 0.5962],
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
    [0, 0, 0, 1],
  ])("Wilson's interval for %i of %i", (wins, battles, low, high) => {
    expect(winRate(wins, battles)).toMatchObject({ low, high });
  });

  test("percentiles and bins weigh each value by its count", () => {
    const lengths = [5, 12, 41].map((value, index) => [value, [1, 7, 2][index]!] as const);
    expect([0, 10, 11, 80, 81, 100].map((percent) => percentile(lengths, percent))).toEqual([5, 5, 12, 12, 41, 41]);
    expect(histogram(lengths, 10)).toEqual([1, 7, 0, 0, 2]);
  });
});
