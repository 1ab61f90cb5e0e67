// The least that a real-time mode needs to run trees and buffs.
import type { Word } from "../../src/sim/actions/action.ts";
import { createLanguage } from "../../src/sim/actions/language.ts";
import { updateRuns } from "../../src/sim/actions/runs.ts";
import { createActor } from "../../src/sim/combat/actor.ts";
import { PLAIN_ATTRIBUTES } from "../../src/sim/combat/attributes.ts";
import { compileBook } from "../../src/sim/combat/book.ts";
import { applyBuff, combatRound, expireBuffs } from "../../src/sim/combat/buffs.ts";
import { cast } from "../../src/sim/combat/skills.ts";
import type { CombatEvent, CombatWorld, Stage } from "../../src/sim/combat/stage.ts";
import { buffShape, skillShape } from "../../src/sim/combat/tables.ts";
import { createCadence } from "../../src/sim/core/cadence.ts";
import { createRandom } from "../../src/sim/core/random.ts";
import { TICKS_PER_SECOND } from "../../src/sim/core/time.ts";
import { mapValues, parseEntries, type Raw, SHAPES } from "./sim-content.ts";

const PLAIN_LANGUAGE = createLanguage();
const CADENCE = createCadence(["combatRound"], { combatRound: 3000 }, TICKS_PER_SECOND);

/** `tree` is short for a skill named `main`. A buff ends never, unless it says so. */
export function bookOf({ tree, skills = {}, buffs = {}, words }: Raw) {
  const language = words ? createLanguage(words as Word[]) : PLAIN_LANGUAGE;
  const grammar = language.grammar(SHAPES);
  return compileBook(language, {
    skills: parseEntries(skillShape(grammar), tree ? { main: { tree }, ...skills } : skills),
    buffs: parseEntries(
      buffShape(grammar),
      mapValues(buffs as Raw, (buff) => ({ ends: {}, ...buff })),
    ),
  });
}

function worldOf({ actors = [{}, {}], seed = "seed" }: Raw): CombatWorld {
  const seated = (actors as Raw[]).map(({ team, x, health, ...attributes }, seat) => {
    const actor = createActor(seat, team ?? seat % 2, 1, { ...PLAIN_ATTRIBUTES, hp: 10_000, ...attributes });
    return { ...actor, x: x ?? seat * 100, health: health ?? actor.health };
  });
  return { tick: 0, random: createRandom(String(seed)), actors: seated, runs: [], serial: 0 };
}

/** `options` holds a `book` or what `bookOf` takes, and a `world` or its `actors` and `seed`. */
export function createArena(options: Raw = {}) {
  const world: CombatWorld = options.world ?? worldOf(options);
  const events: (CombatEvent & { tick: number })[] = [];
  const stage: Stage = {
    world,
    book: options.book ?? bookOf(options),
    emit: (event) => events.push({ ...event, tick: world.tick }),
    wounded() {},
  };
  const arena = {
    stage,
    world,
    actors: world.actors,
    seen: (type: CombatEvent["type"]) => events.filter((event) => event.type === type),
    /** Each hurt so far, as [tick, amount]. */
    hurts: () => events.flatMap((event) => (event.type === "hurt" ? [[event.tick, event.amount]] : [])),
    held: (seat: number) => world.actors[seat]!.buffs.map(({ id }) => id),
    cast(skill = "main", seat = 0) {
      cast(stage, world.actors[seat]!, skill, { angle: 0, power: 0 });
      updateRuns(stage);
      return arena;
    },
    give(buff: string, seat = 0, source = seat) {
      applyBuff(stage, source, world.actors[seat]!, buff);
      updateRuns(stage);
      return arena;
    },
    run(ticks: number) {
      for (let left = ticks; left > 0; left--) {
        if (CADENCE.due(++world.tick).includes("combatRound")) combatRound(stage);
        expireBuffs(stage);
        updateRuns(stage);
      }
      return arena;
    },
  };
  return arena;
}

/** A hurt whose amount tells a test which action ran, and when. */
export function mark(amount: number) {
  return { hurt: { amount } };
}
