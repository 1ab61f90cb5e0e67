// What the rules are told about a player.
import { kill } from "../combat/harm.ts";
import type { Presence } from "../core/mode.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import { pullTrigger, steer, tune } from "./controls.ts";
import { isDecided } from "./result.ts";
import type { TanksStage } from "./stage.ts";
import { isRunning, type Player, playersOf, type TanksCommand, type TanksWorld } from "./world.ts";

export function obey(
  world: TanksWorld,
  stage: TanksStage,
  player: Player,
  command: TanksCommand | Presence,
): "battle_over" | "fallen" | undefined {
  const { field } = world;
  if (field.isOver) return "battle_over";
  switch (command.type) {
    case "input":
      if (!isRunning(world)) return;
      if (command.drive !== null) steer(field, player, command.drive);
      if (command.fire) pullTrigger(player);
      return;
    case "drop":
      player.connected = false;
      if (world.waits) world.startsAt = NEVER;
      return;
    case "return":
      player.connected = true;
      break;
    case "surrender":
      if (player.lives === 0) return "fallen";
      withdraw(stage, player);
      break;
    case "leave":
      player.connected = false;
      // One who has no life left has played to the end.
      if (player.lives > 0) withdraw(stage, player);
  }
  countDown(world, stage);
}

function withdraw(stage: TanksStage, player: Player): void {
  player.quit = true;
  player.lives = 0;
  player.spawnAt = NEVER;
  kill(stage, player);
  tune(stage, player);
  stage.world.isOver = isDecided(stage.world);
}

/** Starts the countdown, once everyone is there. */
export function countDown(world: TanksWorld, { content }: TanksStage): void {
  if (!playersOf(world.field).every(({ connected, quit }) => connected || quit)) return;
  world.startsAt = Math.min(world.startsAt, world.tick + ticksOf(content.rules.countdownMs));
}
