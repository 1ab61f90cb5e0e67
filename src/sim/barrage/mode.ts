import type { Word } from "../actions/action.ts";
import { createLanguage, type Language } from "../actions/language.ts";
import { updateRuns } from "../actions/runs.ts";
import { combatRound, expireBuffs } from "../combat/buffs.ts";
import { compileAdvice } from "../combat/skills.ts";
import { createCadence } from "../core/cadence.ts";
import type { Mode, Rules, Setup } from "../core/mode.ts";
import { ignore } from "../core/play.ts";
import { shuffled } from "../core/random.ts";
import { NEVER, TICKS_PER_SECOND } from "../core/time.ts";
import { driftFood, eatFood, periodOf, restock, strikeHazards } from "./arena.ts";
import { choosePrey, think } from "./bot.ts";
import { collect } from "./bullets.ts";
import { barrageBook, checkBarrage } from "./check.ts";
import { BARRAGE_WORDS } from "./effects.ts";
import { chartFlights } from "./flight.ts";
import { PATHS, type Path } from "./paths.ts";
import { enter, fly, obey, restPlane, tendPlane } from "./planes.ts";
import { isDecided, resultOf } from "./result.ts";
import { type Armoury, type BarrageEvent, BarrageStage } from "./stage.ts";
import { type BarrageContent, type BarrageTables, barrageTables, JOBS, type Job } from "./tables.ts";
import { Traffic } from "./traffic.ts";
import { addPlane, type BarrageCommand, type BarrageWorld, createWorld } from "./world.ts";

export type BarrageRules = Rules<BarrageWorld, BarrageCommand, BarrageEvent>;

export interface BarrageMode extends Mode<BarrageTables, BarrageWorld, BarrageCommand, BarrageEvent> {
  /** What a client needs to fly bullets and to show its own shots. */
  armoury(content: BarrageContent): Armoury;
}

/** An embedder's own words for trees, and own paths for roles. Its clients must be given the same. */
export interface BarrageOptions {
  actions?: readonly Word[];
  paths?: readonly Path[];
}

export function barrage({ actions = [], paths: ownPaths = [] }: BarrageOptions = {}): BarrageMode {
  const language = createLanguage([...BARRAGE_WORDS, ...actions]);
  const paths = [...PATHS, ...ownPaths];
  const twin = paths.find(({ name }, index) => paths.findIndex((path) => path.name === name) < index);
  if (twin) throw new Error(`Two paths are named "${twin.name}".`);

  function armoury(content: BarrageContent): Armoury {
    const flights = chartFlights(content.roles, paths);
    const roles = new Map(flights.map(({ id }, index) => [id, index]));
    return { content, book: barrageBook(language, content), flights, roles, mobRound: periodOf(content, "mobRound") };
  }

  return {
    id: "barrage",
    version: 1,
    usesPets: false,
    tables: barrageTables(language, paths),
    check: (content) => checkBarrage(language, paths, content),
    maps: ({ maps }) =>
      Object.fromEntries(
        Object.entries(maps).map(([id, { name, seats }]) => {
          const solo = { name: "Free for all", teams: seats, seatsPerTeam: 1, dropIn: true };
          const teams = { name: "Teams", teams: 2, seatsPerTeam: seats / 2, dropIn: true };
          return [id, { name, formats: { solo, teams } }];
        }),
      ),
    rules: (content) => barrageRules(language, armoury(content)),
    armoury,
  };
}

const WORK: Record<Job, (stage: BarrageStage) => void> = {
  combatRound,
  mobRound(stage) {
    driftFood(stage);
    for (const plane of stage.world.actors) if (plane.bot) choosePrey(stage, plane, plane.bot);
  },
  hazards: strikeHazards,
  restock,
};

function barrageRules(language: Language, armoury: Armoury): BarrageRules {
  const { content } = armoury;
  const cadence = createCadence(JOBS, content.rules.cadence, TICKS_PER_SECOND);
  const advice = compileAdvice(language, content.skills);
  const traffic = new Traffic();

  return {
    create: (setup) => open(armoury, setup),
    apply: (world, seat, command, emit) => obey(new BarrageStage(world, armoury, emit), seat, command),
    step(world, emit) {
      if (world.over) return;
      const stage = new BarrageStage(world, armoury, emit);
      for (const plane of world.actors) {
        if (plane.bot) fly(stage, plane, plane.bot.controls);
        tendPlane(stage, plane);
      }
      expireBuffs(stage);
      for (const job of cadence.due(world.tick)) WORK[job](stage);
      traffic.step(stage);
      eatFood(stage);
      updateRuns(stage);
      for (const plane of world.actors) if (plane.bot) think(stage, traffic, advice, plane, plane.bot);
      for (const plane of world.actors) restPlane(stage, plane);
      collect(world);
      world.over = isDecided(content, world);
    },
    nextTick: ({ over, tick }) => (over ? NEVER : tick + 1),
    result: (world) => resultOf(content, world),
  };
}

function open(armoury: Armoury, setup: Setup): BarrageWorld {
  const world = createWorld(armoury.content, setup);
  const stage = new BarrageStage(world, armoury, ignore);
  const { spawns } = stage.arena;
  const free = world.format === "teams" ? [...spawns] : shuffled(world.random, spawns);
  for (const entrant of setup.entrants) {
    const spawn = (entrant.team === 0 ? free.shift() : free.pop()) ?? spawns[0]!;
    enter(stage, addPlane(armoury.content, world, entrant), spawn);
  }
  restock(stage);
  return world;
}
