// A buff's life: applied, triggered, ended.
import { createBoard } from "../actions/board.ts";
import { cancelRuns, type Run, startRun } from "../actions/runs.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import { type Actor, type HeldBuff, isAlive } from "./actor.ts";
import { modified } from "./attributes.ts";
import type { Book, CombatWorld, Stage } from "./stage.ts";
import { buffTree, type Trigger } from "./tables.ts";

export const MAX_BUFFS = 10;

export function categoryOf(buffs: Book["buffs"], id: string): string {
  return buffs[id]?.category ?? id;
}

export function isStunned(book: Book, actor: Actor): boolean {
  return actor.buffs.some((held) => book.buffs[held.id]!.stuns);
}

export function applyBuff(stage: Stage, source: number, holder: Actor, id: string, skill: string | null = null): void {
  const { world, book } = stage;
  const buff = book.buffs[id]!;
  const rival = holder.buffs.find((held) => categoryOf(book.buffs, held.id) === categoryOf(book.buffs, id));
  const lead = rival ? buff.priority - book.buffs[rival.id]!.priority : 1;
  const immune = buff.debuff && holder.buffs.some((held) => book.buffs[held.id]!.immune);
  if (immune || lead < 0 || (!rival && holder.buffs.length >= MAX_BUFFS)) {
    stage.emit({ type: "resist", seat: holder.seat, buff: id });
    return;
  }
  // An equal priority refreshes: the holder keeps the buff that it has, and its ends start again.
  const refreshed = lead === 0 ? rival : undefined;
  const { triggers = NEVER, rounds = NEVER, ms = NEVER } = book.buffs[refreshed?.id ?? id]!.ends;
  const term = { renewed: ++world.serial, source, skill, triggers, rounds, endsAt: world.tick + ticksOf(ms) };
  if (refreshed) {
    Object.assign(refreshed, term);
    return;
  }
  const held: HeldBuff = { id, serial: term.renewed, ...term, added: {} };
  // The new one comes first, or health would be cut to a maximum that neither of the two gives.
  holder.buffs.push(held);
  if (rival) removeBuff(stage, holder, rival);
  refreshAttributes(book, holder);
  if (buff.stuns) cancelRuns(stage, ({ board }) => board.caster === holder.seat && board.interruptible);
  startTrigger(stage, holder, held, "applied");
}

/** Stops the buff's trees. One that is only about to start, such as its last trigger, still runs if it ever ends. */
export function removeBuff(stage: Stage, holder: Actor, held: HeldBuff): void {
  holder.buffs.splice(holder.buffs.indexOf(held), 1);
  refreshAttributes(stage.book, holder);
  const isSpared = ({ state, tree }: Run): boolean => state === null && stage.book.trees.get(tree)!.most < NEVER;
  cancelRuns(stage, (run) => run.board.buff === held.serial && !isSpared(run));
  startTrigger(stage, holder, held, "removed");
}

/** `other` is the one hit, or the one who hit. */
export function trigger(
  stage: Stage,
  holder: Actor,
  name: Exclude<Trigger, "applied" | "removed">,
  other?: Actor,
): void {
  for (const held of [...holder.buffs]) {
    if (startTrigger(stage, holder, held, name, other) && --held.triggers <= 0) removeBuff(stage, holder, held);
  }
}

/** Counts one round off the buffs up to serial number `newest`, so that a buff outlives the round that gave it. */
export function countRound(stage: Stage, holder: Actor, newest: number = NEVER): void {
  for (const held of [...holder.buffs]) {
    if (held.renewed <= newest && --held.rounds <= 0) removeBuff(stage, holder, held);
  }
}

/** The combat round of real-time modes: a job for their cadence. */
export function combatRound(stage: Stage): void {
  for (const actor of stage.world.actors) {
    trigger(stage, actor, "onFight");
    countRound(stage, actor);
  }
}

export function expireBuffs(stage: Stage): void {
  if (nextExpiry(stage.world) > stage.world.tick) return;
  for (const actor of stage.world.actors) {
    for (const held of [...actor.buffs]) if (held.endsAt <= stage.world.tick) removeBuff(stage, actor, held);
  }
}

function nextExpiry(world: CombatWorld): number {
  let next = NEVER;
  for (const actor of world.actors) for (const held of actor.buffs) next = Math.min(next, held.endsAt);
  return next;
}

export function refreshAttributes(book: Book, actor: Actor): void {
  const modifiers = actor.buffs.flatMap((held) => [book.buffs[held.id]!, { add: held.added, percent: {} }]);
  actor.attributes = modified(actor.base, modifiers);
  actor.health = Math.min(actor.health, actor.attributes.hp);
}

function startTrigger(stage: Stage, holder: Actor, held: HeldBuff, name: Trigger, other?: Actor): boolean {
  const tree = buffTree(held.id, name);
  if (!stage.book.trees.has(tree) || !isAlive(holder)) return false;
  const hit = other ? [other.seat] : [];
  startRun(stage, tree, createBoard(holder.seat, { source: held.source, skill: held.skill, buff: held.serial, hit }));
  return true;
}
