// Losing and regaining health. Every mode's damage passes through here.
import type { Board } from "../actions/board.ts";
import { cancelRuns } from "../actions/runs.ts";
import { between, chance } from "../core/random.ts";
import { type Actor, changeGauge, isAlive } from "./actor.ts";
import { refreshAttributes, trigger } from "./buffs.ts";
import { critChance, damageOf, MAX_ROLL, percentOf } from "./damage.ts";
import type { Stage } from "./stage.ts";

/** A fixed `amount` ignores attack, defence and crits; a `percent` scales the damage formula. */
export type Blow = { amount: number } | { percent: number };

/** Answers with the health that the target lost. */
export function hurt(stage: Stage, board: Board, target: Actor, blow: Blow): number {
  if (!isAlive(target)) return 0;
  const { actors, random } = stage.world;
  const source = actors[board.source]!;
  // A buff's damage is its own, whichever skill applied it.
  const skill = board.skill === null || board.buff !== 0 ? undefined : stage.book.skills[board.skill];
  const { atk, happy, luck, crit: critRate, critDamage, damageDealt } = source.attributes;
  const buffPercent = percentOf(damageDealt, target.attributes.damageTaken);
  const crit = "percent" in blow && chance(random, critChance(luck, critRate, target.level));
  const damage =
    "amount" in blow
      ? percentOf(blow.amount, buffPercent)
      : damageOf({
          atk,
          roll: between(random, 0, MAX_ROLL),
          targetDef: target.attributes.def,
          happy,
          crit,
          critDamage,
          skillPercent: percentOf(skill?.damage ?? 100, blow.percent),
          buffPercent,
        });

  const lost = 0 - changeGauge(target, "health", -damage);
  stage.emit({ type: "hurt", seat: target.seat, amount: damage, crit, skill: board.skill });
  stage.wounded(source, target, lost);
  if (!isAlive(target)) kill(stage, target);
  if (skill && target.team !== source.team) heal(stage, source, percentOf(lost, skill.lifeSteal));
  // What a buff does sets off no trigger, or two thorns would prick each other for ever.
  if (board.buff === 0) {
    trigger(stage, source, "attacking", target);
    trigger(stage, target, "hit", source);
  }
  return lost;
}

export function heal(stage: Stage, target: Actor, amount: number): void {
  if (!isAlive(target)) return;
  const gained = changeGauge(target, "health", amount);
  if (gained > 0) stage.emit({ type: "heal", seat: target.seat, amount: gained });
}

/** The dead lose their buffs and stop casting. What they have already fired flies on. */
export function kill(stage: Stage, actor: Actor): void {
  actor.health = 0;
  actor.buffs = [];
  actor.wait.queued = [];
  refreshAttributes(stage.book, actor);
  cancelRuns(stage, ({ board }) => board.caster === actor.seat && (board.interruptible || board.buff !== 0));
}
