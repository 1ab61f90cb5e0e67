import { z } from "zod";
import type { Actor } from "../combat/actor.ts";
import { ATTRIBUTES, GAUGES } from "../combat/attributes.ts";
import { chance } from "../core/random.ts";
import { type Condition, casterOf, defineCondition, targetsOf, type Word } from "./action.ts";

const COMPARISONS = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  "==": (a: number, b: number) => a === b,
  ">=": (a: number, b: number) => a >= b,
  ">": (a: number, b: number) => a > b,
};

const READINGS = [...ATTRIBUTES, ...GAUGES, "healthPercent", "level"] as const;

function read(actor: Actor, reading: (typeof READINGS)[number]): number {
  if (reading === "healthPercent") return (actor.health * 100) / actor.attributes.hp;
  const isOwn = reading === "level" || reading === "health" || reading === "strength" || reading === "anger";
  return isOwn ? actor[reading] : actor.attributes[reading];
}

const whose = z
  .enum(["caster", "target"])
  .default("caster")
  .describe("With target, it holds if it does for any target");

function ofActor(of: z.output<typeof whose>, holds: (actor: Actor) => boolean): Condition {
  return of === "caster" ? (scene) => holds(casterOf(scene)) : (scene) => targetsOf(scene).some(holds);
}

function combination(name: string, method: "every" | "some"): Word {
  return defineCondition({
    name,
    shape: ({ condition }) => z.array(condition).min(1).max(64),
    compile(phrases, compiler) {
      const conditions = phrases.map((phrase) => compiler.condition(phrase));
      return (scene) => conditions[method]((holds) => holds(scene));
    },
  });
}

export const CONDITIONS: Word[] = [
  defineCondition({
    name: "random",
    shape: () => z.number().min(0).max(100).describe("Holds this many times in a hundred"),
    compile: (percent) => (scene) => chance(scene.stage.world.random, percent),
  }),
  defineCondition({
    name: "checkAttr",
    shape: () =>
      z.strictObject({
        of: whose,
        attr: z.enum(READINGS),
        op: z.enum(["<", "<=", "==", ">=", ">"]),
        value: z.number(),
      }),
    compile: ({ of, attr, op, value }) => ofActor(of, (actor) => COMPARISONS[op](read(actor, attr), value)),
  }),
  defineCondition({
    name: "hasBuff",
    shape: ({ ref }) => z.strictObject({ of: whose, buff: ref("buffs") }),
    compile: ({ of, buff }) => ofActor(of, (actor) => actor.buffs.some((held) => held.id === buff)),
  }),
  combination("and", "every"),
  combination("or", "some"),
  defineCondition({
    name: "not",
    shape: ({ condition }) => condition,
    compile(phrase, compiler) {
      const holds = compiler.condition(phrase);
      return (scene) => !holds(scene);
    },
  }),
];
