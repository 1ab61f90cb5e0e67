// Rounds, turns and their phases. Every timer is a tick written in the world, so a waiting battle can sleep.
import { cancelRuns, updateRuns } from "../actions/runs.ts";
import { changeGauge, isAlive } from "../combat/actor.ts";
import { countRound, isStunned, trigger } from "../combat/buffs.ts";
import { between, chance } from "../core/random.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import { dropAll } from "./footing.ts";
import { isDecided } from "./result.ts";
import type { ArtilleryStage } from "./stage.ts";
import { type ArtilleryWorld, createTurn, type Fighter, type Phase } from "./world.ts";

/** Teams alternate, each in order of agility, and the most agile opens. */
function turnOrder(fighters: readonly Fighter[]): number[] {
  const byAgility = fighters
    .filter(isAlive)
    .sort((a, b) => b.attributes.agility - a.attributes.agility || a.initiative - b.initiative);
  const openers = byAgility.filter((fighter) => fighter.team === byAgility[0]!.team);
  const others = byAgility.filter((fighter) => !openers.includes(fighter));
  return byAgility.flatMap((_, rank) => [openers[rank], others[rank]].flatMap((fighter) => fighter?.seat ?? []));
}

export function isChoosing({ phase }: { phase: string }): boolean {
  return phase === "aim" || phase === "charge";
}

export function isLoaded(world: ArtilleryWorld): boolean {
  return world.actors.every((fighter) => fighter.loaded === 100 || !isAlive(fighter));
}

export function enter({ world, content }: ArtilleryStage, phase: Exclude<Phase, "loading">): void {
  const { pauseMs, aimMs, chargeMs, resolveMs } = content.rules;
  const ms: Partial<Record<Phase, number>> = { pause: pauseMs, aim: aimMs, charge: chargeMs, over: NEVER };
  world.phase = phase;
  world.since = world.tick;
  world.deadline = world.tick + ticksOf(ms[phase] ?? resolveMs);
  world.turn.walking = 0;
  if (isChoosing(world)) return;
  world.turn.plan = [];
  for (const fighter of world.actors) fighter.wait.queued = [];
}

/** Runs the trees that are due, and moves through every phase that is done. */
export function advance(stage: ArtilleryStage): void {
  do updateRuns(stage);
  while (leavePhase(stage));
}

/** Answers whether anything changed. */
function leavePhase(stage: ArtilleryStage): boolean {
  const { world, active } = stage;
  const isLate = world.tick >= world.deadline;
  const isQuiet = world.shells.length === 0 && world.runs.length === 0;
  if (world.phase === "over") return false;

  // Only once all is quiet, so that both sides can fall to one shot.
  if (isQuiet && isDecided(world)) enter(stage, "over");
  else if (world.phase === "loading") {
    if (!isLate && !isLoaded(world)) return false;
    enter(stage, "pause");
    openRound(stage);
  } else if (world.phase === "pause") {
    if (!isLate) return false;
    openTurn(stage);
  } else if (isChoosing(world)) {
    if (!isLate && canAct(stage)) return false;
    if (isLate && !active.bot) active.standIn = ++active.missedTurns >= stage.content.rules.missedTurns;
    enter(stage, "flight");
  } else if (!isQuiet) {
    if (!isLate) return false;
    world.shells = [];
    cancelRuns(stage, () => true);
  } else if (world.phase === "opening") {
    if (isStunned(stage.book, active)) stage.emit({ type: "stunned", seat: active.seat });
    enter(stage, canAct(stage) ? "aim" : "flight");
  } else if (world.phase === "flight") closeTurn(stage);
  else {
    enter(stage, "pause");
    if (!world.queue.some((seat) => isAlive(world.actors[seat]!))) openRound(stage);
  }
  return true;
}

function canAct({ active, book }: ArtilleryStage): boolean {
  return isAlive(active) && !isStunned(book, active);
}

function openRound(stage: ArtilleryStage): void {
  const { world } = stage;
  world.round++;
  world.queue = turnOrder(world.actors);
  world.wind = between(world.random, -world.windRange, world.windRange) + 0;
  for (const fighter of world.actors) trigger(stage, fighter, "onFight");
}

function openTurn(stage: ArtilleryStage): void {
  const { world } = stage;
  const { strengthPerTurn, water } = stage.content.rules;
  world.queue = world.queue.filter((seat) => isAlive(world.actors[seat]!));
  if (world.queue.length === 0) openRound(stage);
  world.turn = createTurn(world.queue.shift() ?? world.turn.seat, world.serial);
  enter(stage, "opening");
  if (++world.turns > water.afterTurns) {
    world.water -= water.risePerTurn;
    dropAll(stage);
  }
  const fighter = stage.active;
  fighter.picked = fighter.skills[0]!.id;
  changeGauge(fighter, "strength", strengthPerTurn);
  trigger(stage, fighter, "beforeTurn");
}

function closeTurn(stage: ArtilleryStage): void {
  const { world, active: fighter } = stage;
  enter(stage, "closing");
  const { extraTurn } = fighter.attributes;
  if (extraTurn > 0 && fighter.extraRound < world.round && canAct(stage) && chance(world.random, extraTurn)) {
    fighter.extraRound = world.round;
    world.queue.unshift(fighter.seat);
    stage.emit({ type: "extraTurn", seat: fighter.seat });
  }
  for (const skill of fighter.skills) skill.cooldown = Math.max(skill.cooldown - 1, 0);
  trigger(stage, fighter, "afterTurn");
  countRound(stage, fighter, world.turn.serial);
}
