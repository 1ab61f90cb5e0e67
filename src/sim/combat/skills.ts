import type { Compiler, Condition } from "../actions/action.ts";
import { type Board, createBoard } from "../actions/board.ts";
import { startRun } from "../actions/runs.ts";
import { type Actor, isAlive } from "./actor.ts";
import type { Stage } from "./stage.ts";
import { type Skill, skillTree } from "./tables.ts";

export function isAimed(skill: Skill): boolean {
  return skill.target === "aim" || skill.target === "ground";
}

export function unaffordable(
  skill: Skill,
  purse: Pick<Actor, "strength" | "anger">,
): "not_enough_strength" | "not_enough_anger" | undefined {
  if (purse.strength < skill.strength) return "not_enough_strength";
  if (purse.anger < skill.anger) return "not_enough_anger";
}

/** The living on the caster's side, the caster included, or those on every other side. */
export function side(stage: Stage, caster: Actor, which: "allies" | "enemies"): Actor[] {
  return stage.world.actors.filter((actor) => isAlive(actor) && (actor.team === caster.team) === (which === "allies"));
}

export function skillBoard(stage: Stage, caster: Actor, id: string, aim?: Pick<Board, "angle" | "power">): Board {
  const { target } = stage.book.skills[id]!;
  const targets = target === "allies" || target === "enemies" ? side(stage, caster, target) : [caster];
  return createBoard(caster.seat, { skill: id, interruptible: true, targets: targets.map(({ seat }) => seat), ...aim });
}

/** Pays for a skill and starts its tree. Cooldowns are the mode's, which knows what they count. */
export function cast(stage: Stage, caster: Actor, id: string, aim: Pick<Board, "angle" | "power">): void {
  const skill = stage.book.skills[id]!;
  caster.strength -= skill.strength;
  caster.anger -= skill.anger;
  stage.emit({ type: "cast", seat: caster.seat, skill: id });
  startRun(stage, skillTree(id), skillBoard(stage, caster, id, aim));
}

/** By skill: when a bot should use it. */
export type Advice = ReadonlyMap<string, Condition>;

export function compileAdvice(compiler: Compiler, skills: Readonly<Record<string, Skill>>): Advice {
  return new Map(
    Object.entries(skills).flatMap(([id, { botWhen }]) => (botWhen ? [[id, compiler.condition(botWhen)]] : [])),
  );
}
