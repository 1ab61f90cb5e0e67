// The effects that every mode has. Each acts on the board's targets.
import { z } from "zod";
import { type Actor, changeGauge, isAlive } from "../combat/actor.ts";
import { ATTRIBUTES, GAUGES, MAX_ATTRIBUTE } from "../combat/attributes.ts";
import { applyBuff, refreshAttributes, removeBuff } from "../combat/buffs.ts";
import { percentOf } from "../combat/damage.ts";
import { type Blow, heal, hurt } from "../combat/harm.ts";
import { side } from "../combat/skills.ts";
import { length } from "../core/math.ts";
import { shuffled } from "../core/random.ts";
import { whole } from "../core/tables.ts";
import { waitUntil } from "../core/wait.ts";
import { casterOf, defineEffect, type Scene, targetsOf, type Word } from "./action.ts";

const amount = whole(0, MAX_ATTRIBUTE);

function amountOrPercent(percentMeans: string): z.ZodType<Blow> {
  return z
    .strictObject({ amount: amount.optional(), percent: whole(0, 10_000).optional().describe(percentMeans) })
    .refine((given) => Object.keys(given).length === 1, "Expected either amount or percent") as z.ZodType<Blow>;
}

const pickShape = z.strictObject({
  from: z.enum(["self", "allies", "hit", "enemies", "area"]),
  side: z.enum(["allies", "enemies", "any"]).default("any").describe("Keeps only those on this side"),
  radius: whole(1, 5000).default(100).describe("Of the area, around the impact or else the caster"),
  max: whole(1, 64).optional(),
  prefer: z.enum(["nearest", "weakest", "random"]).default("nearest").describe("Who stays when there are over max"),
});

function pick(params: z.output<typeof pickShape>, scene: Scene): Actor[] {
  const { stage, board } = scene;
  const caster = casterOf(scene);
  const centre = board.at ?? caster;
  const distance = (actor: Actor): number => length(actor.x - centre.x, actor.y - centre.y);
  const groups = {
    self: () => [caster],
    allies: () => side(stage, caster, "allies"),
    enemies: () => side(stage, caster, "enemies"),
    hit: () => board.hit.map((seat) => stage.world.actors[seat]!),
    area: () => stage.world.actors.filter((actor) => distance(actor) <= params.radius),
  };
  const isWanted = (actor: Actor): boolean =>
    params.side === "any" || (actor.team === caster.team) === (params.side === "allies");
  const found = groups[params.from]().filter((actor) => isAlive(actor) && isWanted(actor));
  if (params.max === undefined || found.length <= params.max) return found;
  if (params.prefer === "random") return shuffled(stage.world.random, found).slice(0, params.max);
  const rank = params.prefer === "nearest" ? distance : (actor: Actor) => actor.health / actor.attributes.hp;
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, params.max);
}

export const EFFECTS: Word[] = [
  defineEffect({
    name: "pickTarget",
    shape: () => pickShape.describe("Chooses whom the following effects act on"),
    apply(params, scene) {
      scene.board.targets = pick(params, scene).map((actor) => actor.seat);
    },
  }),
  defineEffect({
    name: "hurt",
    shape: () => amountOrPercent("Of the damage that the formula gives"),
    apply(blow, scene) {
      for (const target of targetsOf(scene)) hurt(scene.stage, scene.board, target, blow);
    },
  }),
  defineEffect({
    name: "heal",
    shape: () => amountOrPercent("Of the target's full health"),
    apply(dose, scene) {
      for (const target of targetsOf(scene)) {
        heal(scene.stage, target, "amount" in dose ? dose.amount : percentOf(target.attributes.hp, dose.percent));
      }
    },
  }),
  defineEffect({
    name: "drain",
    shape: () =>
      z.strictObject({ gauge: z.enum(GAUGES).default("health"), amount }).describe("Takes from targets and keeps it"),
    apply({ gauge, amount }, scene) {
      const { stage, board } = scene;
      const taker = stage.world.actors[board.source]!;
      for (const target of targetsOf(scene)) {
        if (gauge === "health") heal(stage, taker, hurt(stage, board, target, { amount }));
        else changeGauge(taker, gauge, -changeGauge(target, gauge, -amount));
      }
    },
  }),
  defineEffect({
    name: "buff",
    shape: ({ ref }) => ref("buffs"),
    causes: (id) => [`buff:${id}`],
    apply(id, scene) {
      for (const target of targetsOf(scene)) applyBuff(scene.stage, scene.board.source, target, id, scene.board.skill);
    },
  }),
  defineEffect({
    name: "dispel",
    shape: () => z.strictObject({ what: z.enum(["debuffs", "buffs", "all"]), max: whole(1, 64).optional() }),
    causes: ({ what }) => [`dispel:${what}`],
    apply({ what, max }, scene) {
      const { buffs } = scene.stage.book;
      for (const target of targetsOf(scene)) {
        const found = target.buffs.filter((held) => what === "all" || buffs[held.id]!.debuff === (what === "debuffs"));
        for (const held of found.slice(0, max)) removeBuff(scene.stage, target, held);
      }
    },
  }),
  defineEffect({
    name: "modifyAttr",
    shape: () =>
      z
        .strictObject({ attr: z.enum([...ATTRIBUTES, "strength", "anger"]), add: whole(-100_000, 100_000) })
        .describe("A skill changes an attribute for the battle; a buff changes its holder's until the buff ends"),
    apply({ attr, add }, scene) {
      for (const target of targetsOf(scene)) {
        if (attr === "strength" || attr === "anger") {
          changeGauge(target, attr, add);
          continue;
        }
        const { buff } = scene.board;
        const amounts = buff === 0 ? target.base : target.buffs.find((held) => held.serial === buff)?.added;
        if (amounts) amounts[attr] = (amounts[attr] ?? 0) + add;
        refreshAttributes(scene.stage.book, target);
      }
    },
  }),
  defineEffect({
    name: "wait",
    shape: () => whole(1, 18_000).describe("The targets' commands queue for this many ticks"),
    apply(ticks, scene) {
      for (const target of targetsOf(scene)) waitUntil(target.wait, scene.stage.world.tick + ticks);
    },
  }),
];
