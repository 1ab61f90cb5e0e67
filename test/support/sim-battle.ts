// An artillery battle that a test plays by hand.

import { shotThrough } from "../../src/sim/artillery/ballistics.ts";
import { airOf, muzzleOf } from "../../src/sim/artillery/flight.ts";
import { artillery } from "../../src/sim/artillery/mode.ts";
import type { ArtilleryEvent } from "../../src/sim/artillery/stage.ts";
import type { ArtilleryCommand } from "../../src/sim/artillery/world.ts";
import type { Point } from "../../src/sim/core/math.ts";
import type { Presence } from "../../src/sim/core/mode.ts";
import { playOn, playTick, wakeTick } from "../../src/sim/core/play.ts";
import { artilleryContent, type Raw, setupOf } from "./sim-content.ts";

const PLAIN_MODE = artillery();

/** `options` holds tables for `artilleryContent`, and `fighters`, `seed`, `wind` and `mode`. All own every skill. */
export function createBattle({ fighters = [{}, {}], seed, wind, mode = PLAIN_MODE, ...tables }: Raw = {}) {
  const content = artilleryContent(tables, mode);
  const rules = (mode as typeof PLAIN_MODE).rules(content);
  const world = rules.create(setupOf(fighters, { seed, wind, skills: Object.keys(content.skills) }));
  const events: (ArtilleryEvent & { tick: number })[] = [];
  const emit = (event: ArtilleryEvent) => events.push({ tick: world.tick, ...event });

  const battle = {
    content,
    rules,
    world,
    actors: world.actors,
    seen: (type: ArtilleryEvent["type"]) => events.filter((event) => event.type === type),
    /** Plays one tick with this command, and answers with its refusal. */
    order: (seat: number, command: ArtilleryCommand | Presence) =>
      playTick(rules, world, world.tick + 1, [{ seat, command }], emit)[0],
    act: (command: ArtilleryCommand) => battle.order(world.turn.seat, command),
    run: (ticks: number) => playOn(rules, world, [], world.tick + ticks, emit),
    until(isReached: () => boolean) {
      while (!isReached()) {
        if (world.phase === "over") throw new Error("The battle ended first.");
        playTick(rules, world, wakeTick(rules, world), [], emit);
      }
    },
    /** Plays on until someone else, or the same one again, may act; or to the end. */
    nextTurn() {
      const { turns } = world;
      battle.until(() => world.phase === "over" || (world.turns > turns && world.phase === "aim"));
      return world.turn.seat;
    },
    pass() {
      battle.act({ type: "pass" });
      return battle.nextTurn();
    },
    /** Casts a skill, and plays until all that it set off is done. */
    cast(skill: string, aim = { angle: 90, power: 0 }) {
      const refusal = battle.act({ type: "pick", skill }) ?? battle.act({ type: "fire", ...aim });
      if (refusal) throw new Error(refusal);
      battle.until(() => world.phase !== "flight");
    },
    /** The aim with which the active fighter's shell is at `mark` after `ticks`. */
    lob(mark: Point, ticks = 60) {
      const { physics } = content.rules;
      const muzzle = muzzleOf(world.actors[world.turn.seat]!);
      const offset = { x: mark.x - muzzle.x, y: mark.y - muzzle.y };
      const { speed, angle } = shotThrough(airOf(physics, world.wind), offset, ticks);
      return { angle, power: (speed * 100) / physics.topSpeed };
    },
    finish: () => rules.result(playOn(rules, world, [], undefined, emit))!,
  };
  return battle;
}

/** A battle at the start of its first turn. */
export function startBattle(options: Raw = {}) {
  const battle = createBattle(options);
  for (const { seat } of battle.actors) battle.order(seat, { type: "load", percent: 100 });
  battle.nextTurn();
  return battle;
}
