// What each command does, and when it is refused. Players and bots both come through `obey`.
import { isAlive } from "../combat/actor.ts";
import { kill } from "../combat/harm.ts";
import { cast, unaffordable } from "../combat/skills.ts";
import type { Presence } from "../core/mode.ts";
import { dequeue, enqueue, mustQueue } from "../core/wait.ts";
import { gridAngle, gridPower } from "./flight.ts";
import { forfeit } from "./result.ts";
import type { ArtilleryStage } from "./stage.ts";
import { enter, isChoosing } from "./turns.ts";
import type { ArtilleryCommand, Fighter, Move } from "./world.ts";

export type ArtilleryRefusal =
  | "battle_over"
  | "fallen"
  | "not_your_turn"
  | "already_charging"
  | "unknown_skill"
  | "cooling_down"
  | "not_enough_strength"
  | "not_enough_anger"
  | "no_such_item"
  | "one_item_a_turn"
  | "too_many_commands";

type Verdict = ArtilleryRefusal | undefined;

export function facesLeft(angle: number): boolean {
  return angle > 90 && angle < 270;
}

/** A player's own command also takes their seat back from a stand-in. */
export function obeyPlayer(stage: ArtilleryStage, fighter: Fighter, command: ArtilleryCommand | Presence): Verdict {
  const { world } = stage;
  if (command.type === "drop" || command.type === "return" || command.type === "leave") {
    fighter.connected = command.type === "return";
    if (fighter === stage.active && !fighter.standIn) world.turn.walking = 0;
    if (command.type === "leave") obey(stage, fighter, { type: "surrender" });
    return undefined;
  }
  const refusal = obey(stage, fighter, command);
  // A client reports loading by itself, so that shows nobody at the keys.
  if (refusal || command.type === "load") return refusal;
  if (fighter.standIn && fighter === stage.active) {
    world.turn.plan = [];
    if (command.type !== "walk") world.turn.walking = 0;
  }
  fighter.standIn = false;
  fighter.missedTurns = 0;
}

export function obey(stage: ArtilleryStage, fighter: Fighter, command: ArtilleryCommand): Verdict {
  const { world } = stage;
  if (world.phase === "over") return "battle_over";
  if (command.type === "load") {
    fighter.loaded = Math.max(fighter.loaded, command.percent);
    return undefined;
  }
  if (!isAlive(fighter)) return "fallen";
  if (command.type === "aim") fighter.angle = gridAngle(command.angle);
  else if (command.type === "surrender") {
    fighter.quit = true;
    forfeit(fighter);
    kill(stage, fighter);
  } else if (fighter !== stage.active || !isChoosing(world)) return "not_your_turn";
  else return mustQueue(fighter.wait, world.tick) ? enqueue(fighter.wait, command) : move(stage, fighter, command);
}

export function obeyQueued(stage: ArtilleryStage): void {
  const queued = dequeue(stage.active.wait, stage.world.tick);
  if (queued && isChoosing(stage.world)) move(stage, stage.active, queued);
}

export function skillRefusal({ book }: ArtilleryStage, fighter: Fighter, id: string): Verdict {
  const slot = fighter.skills.find((skill) => skill.id === id);
  if (!slot) return "unknown_skill";
  return slot.cooldown > 0 ? "cooling_down" : unaffordable(book.skills[id]!, fighter);
}

function move(stage: ArtilleryStage, fighter: Fighter, command: Move): Verdict {
  const { turn, phase } = stage.world;
  if (phase === "charge" && command.type !== "fire" && command.type !== "pass") return "already_charging";
  switch (command.type) {
    case "walk":
      if (command.direction !== 0 && fighter.strength === 0) return "not_enough_strength";
      turn.walking = command.direction;
      if (command.direction === (facesLeft(fighter.angle) ? 1 : -1)) fighter.angle = gridAngle(180 - fighter.angle);
      return undefined;
    case "pick": {
      const refusal = skillRefusal(stage, fighter, command.skill);
      if (!refusal) fighter.picked = command.skill;
      return refusal;
    }
    case "use":
      return useItem(stage, fighter, command.item);
    case "charge": {
      const refusal = skillRefusal(stage, fighter, fighter.picked);
      if (!refusal) enter(stage, "charge");
      return refusal;
    }
    case "fire":
      return fire(stage, fighter, command);
    case "pass":
      enter(stage, "flight");
  }
}

function useItem(stage: ArtilleryStage, fighter: Fighter, item: string): Verdict {
  const stack = fighter.items.find((carried) => carried.item === item && carried.count > 0);
  if (!stack) return "no_such_item";
  if (stage.world.turn.usedItem) return "one_item_a_turn";
  const refusal = unaffordable(stage.book.skills[stack.skill]!, fighter);
  if (refusal) return refusal;
  stage.world.turn.usedItem = true;
  stack.count--;
  stack.spent++;
  cast(stage, fighter, stack.skill, { angle: fighter.angle, power: 50 });
}

function fire(stage: ArtilleryStage, fighter: Fighter, aim: { angle: number; power: number }): Verdict {
  const refusal = skillRefusal(stage, fighter, fighter.picked);
  if (refusal) return refusal;
  fighter.angle = gridAngle(aim.angle);
  const { cooldown } = stage.book.skills[fighter.picked]!;
  // One more, since this turn's end counts too.
  if (cooldown > 0) fighter.skills.find((skill) => skill.id === fighter.picked)!.cooldown = cooldown + 1;
  enter(stage, "flight");
  cast(stage, fighter, fighter.picked, { angle: fighter.angle, power: gridPower(aim.power) });
}
