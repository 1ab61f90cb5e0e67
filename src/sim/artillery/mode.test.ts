import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { artilleryContent, HILLS, setupOf } from "../../../test/support/sim-content.ts";
import { PINNED_HASH, pinnedHashes, playPinned, rules, setup } from "../../../test/support/sim-pinned.ts";
import { holds, int, real } from "../../../test/support/sim-property.ts";
import { TRIGGERS } from "../combat/tables.ts";
import { decodeWorld, encodeWorld, hashWorld } from "../core/codec.ts";
import { ignore, playOn, playTick, rerun } from "../core/play.ts";
import { artillery } from "./mode.ts";

const oneOf = fc.constantFrom;

describe("the pinned battle", () => {
  const { world: end, orders } = playPinned();

  test("has one hash, whether it slept or was stepped at every tick", () => {
    expect(pinnedHashes()).toEqual({ stepped: PINNED_HASH, slept: PINNED_HASH });
  });

  test("uses what it is meant to pin", () => {
    const seen = new Set();
    const world = rules.create(setup);
    playOn(rules, world, orders, undefined, (event) => {
      seen.add(event.skill ?? event.type);
      if (world.actors[1].standIn) seen.add("standIn");
    });
    expect([...seen]).toEqual(expect.arrayContaining(["volley", "cluster", "frost", "potion", "stunned", "standIn"]));
  });

  test("has it when re-run from a stored setup and commands, whatever the order of their keys", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(hashWorld(rerun(rules, ...JSON.parse(JSON.stringify([setup, orders]), reversed)))).toBe(PINNED_HASH);
  });

  test("has it when encoded and decoded all along, also in mid-flight", () => {
    let world = rules.create(setup);
    let inFlight = 0;
    while (world.tick < end.tick) {
      world = decodeWorld(encodeWorld(playOn(rules, world, orders, world.tick + 7)));
      if (world.shells.length > 0 && world.runs.length > 0) inFlight++;
    }
    expect(inFlight).toBeGreaterThan(0);
    expect(hashWorld(world)).toBe(PINNED_HASH);
  });
});

describe("with any commands", () => {
  const command = fc.oneof(
    fc.record({ type: oneOf("charge", "pass", "drop", "return") }),
    fc.record({ type: oneOf("walk"), direction: oneOf(-1, 0, 1) }),
    fc.record({ type: oneOf("pick"), skill: oneOf("shot", "volley", "cluster", "frost", "potion") }),
    fc.record({ type: oneOf("use"), item: oneOf("potion", "nothing") }),
    fc.record({ type: oneOf("fire", "aim"), angle: real(0, 360), power: real(0, 100) }),
    fc.record({ type: oneOf("load"), percent: int(90, 100) }),
  );
  const quitting = fc.record({ type: oneOf("surrender", "leave") });
  const step = fc.tuple(
    fc.oneof(int(0, 3), int(0, 90)),
    int(0, 1),
    fc.oneof({ arbitrary: command, weight: 150 }, quitting),
  );
  const streams = fc.array(step, { minLength: 100, maxLength: 300 }).map((steps) => {
    let tick = 500;
    return steps.map(([gap, seat, command]) => {
      tick += gap;
      return { tick, seat, command };
    });
  });

  test("skipping ticks equals stepping through them", () => {
    holds(
      streams,
      (orders) => {
        const [stepped, slept] = [rules.create(setup), rules.create(setup)];
        const byTick = new Map();
        for (const order of orders) byTick.set(order.tick, [...(byTick.get(order.tick) ?? []), order]);
        while (!rules.result(stepped)) {
          playTick(rules, stepped, stepped.tick + 1, byTick.get(stepped.tick + 1) ?? []);
          if (stepped.tick % 500 === 0) expect(playOn(rules, slept, orders, stepped.tick)).toEqual(stepped);
        }
        expect(hashWorld(playOn(rules, slept, orders))).toBe(hashWorld(stepped));
      },
      20,
    );
  });

  test("a refusal changes nothing", () => {
    const refusals = new Set();
    const watched = {
      ...rules,
      apply(world, seat, command) {
        const before = hashWorld(world);
        const refusal = rules.apply(world, seat, command, ignore);
        if (refusal) expect(hashWorld(world)).toBe(before);
        refusals.add(refusal);
        return refusal;
      },
    };
    holds(streams, (orders) => rerun(watched, setup, orders), 20);
    expect(refusals.size).toBeGreaterThan(7);
  });
});

test("no valid trees and buffs hang a battle", () => {
  const word = (name, params) => fc.record({ [name]: params });
  const buff = oneOf("p", "q", "r");
  const { tree } = fc.letrec((tie) => ({
    tree: fc.array(tie("phrase"), { maxLength: 3 }),
    phrase: fc.oneof(
      { maxDepth: 2, depthIdentifier: "phrase" },
      fc.oneof(
        word("delay", int(0, 900)),
        word("wait", int(1, 500)),
        word("buff", buff),
        word("buff", buff),
        word("hurt", fc.record({ percent: int(0, 50) })),
        word("heal", fc.record({ percent: int(0, 100) })),
        word("drain", fc.record({ amount: int(0, 50), gauge: oneOf("health", "strength") })),
        word("dispel", fc.record({ what: oneOf("buffs", "debuffs", "all") })),
        word("modifyAttr", fc.record({ attr: oneOf("hp", "speed", "extraTurn", "agility"), add: int(-200, 200) })),
        word("pickTarget", fc.record({ from: oneOf("self", "allies", "enemies", "hit", "area") })),
        word("fire", fc.record({ shell: oneOf("ball", "bomb"), waves: int(1, 2), from: oneOf("here", "targets") })),
        oneOf({ teleport: "targets" }, { swap: "target" }, { dig: { radiusX: 9, radiusY: 9 } }),
      ),
      word("parallel", fc.array(tie("phrase"), { minLength: 1, maxLength: 3 })),
      word("repeat", fc.record({ times: int(1, 3), do: tie("tree") })),
      word("if", fc.record({ test: word("random", int(0, 100)), then: tie("tree"), else: tie("tree") })),
    ),
  }));
  const rules = fc.record({
    stuns: oneOf(false, false, true),
    debuff: fc.boolean(),
    category: oneOf("a", "b"),
    priority: int(0, 1),
    ends: fc.record({ rounds: int(1, 3), triggers: int(1, 3) }, { requiredKeys: [] }),
    on: fc.dictionary(oneOf(...TRIGGERS), tree, { maxKeys: 3 }),
  });
  const tables = fc.record({
    skills: fc.record({
      shot: fc.record({ tree: tree.map((rest) => [{ fire: { shell: "bomb" } }, { buff: "p" }, ...rest]) }),
    }),
    shells: fc.record({ bomb: fc.record({ onImpact: tree }) }),
    buffs: fc.record({ p: rules, q: rules, r: rules }),
  });
  const mode = artillery();
  const fighters = [{ bot: "hard" }, { bot: "easy" }, {}];
  holds(
    tables,
    (tables) => {
      const content = artilleryContent({ ...tables, map: HILLS }, mode);
      fc.pre(mode.check(content).length === 0);
      const rules = mode.rules(content);
      const world = playOn(rules, rules.create(setupOf(fighters)), [], 200_000);
      expect(world.phase).toBe("over");
      for (const { health, attributes } of world.actors) expect(health >= 0 && health <= attributes.hp).toBe(true);
    },
    50,
  );
});
