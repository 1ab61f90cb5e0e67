import type { Word } from "../actions/action.ts";
import { createLanguage, type Language } from "../actions/language.ts";
import { updateRuns } from "../actions/runs.ts";
import { combatRound, expireBuffs } from "../combat/buffs.ts";
import { createCadence } from "../core/cadence.ts";
import type { Mode, Rules } from "../core/mode.ts";
import { NEVER, TICKS_PER_SECOND } from "../core/time.ts";
import { botBounds, playBots } from "./bot.ts";
import { arsenalOf, checkTanks } from "./check.ts";
import { countDown, obey } from "./commands.ts";
import { fireGuns, tune } from "./controls.ts";
import { formatsOf } from "./formats.ts";
import { planRoutes } from "./pilot.ts";
import { isDecided, resultOf } from "./result.ts";
import { callForHelp, chooseErrands, followTrails, leaveTrails, playRobots, robotBounds } from "./robots.ts";
import { FIRE, moveShells } from "./shells.ts";
import { deploy, respawn } from "./spawns.ts";
import { TanksStage } from "./stage.ts";
import { JOBS, type Job, type TanksContent, type TanksTables, tanksTables } from "./tables.ts";
import { createWorld, isRobot, isRunning, type Player, type TanksCommand, type TanksWorld } from "./world.ts";

export type TanksRules = Rules<TanksWorld, TanksCommand, never>;
export type TanksMode = Mode<TanksTables, TanksWorld, TanksCommand, never>;

const WORK: Record<Job, (stage: TanksStage) => void> = {
  combatRound(stage) {
    combatRound(stage);
    callForHelp(stage);
  },
  mobRound: chooseErrands,
  followTrail: followTrails,
};

/** `actions` are an embedder's own words for its trees. */
export function tanks({ actions = [] }: { actions?: readonly Word[] } = {}): TanksMode {
  const language = createLanguage([FIRE, ...actions]);
  return {
    id: "tanks",
    version: 1,
    usesPets: false,
    tables: tanksTables(language),
    check: (content) => checkTanks(language, content),
    maps: ({ maps }) =>
      Object.fromEntries(
        Object.entries(maps)
          .sort(([, a], [, b]) => a.difficulty - b.difficulty)
          .map(([id, { name, tiled }]) => [id, { name, formats: formatsOf(tiled) }]),
      ),
    rules: (content) => tanksRules(language, content),
  };
}

function tanksRules(language: Language, content: TanksContent): TanksRules {
  const arsenal = arsenalOf(language, content);
  const cadence = createCadence(JOBS, content.rules.cadence, TICKS_PER_SECOND);
  return {
    create(setup) {
      const level = content.maps[setup.map]?.tiled;
      const format = level && formatsOf(level)[setup.format];
      if (!level || !format) throw new Error(`There is no tanks map "${setup.map}" with the format "${setup.format}".`);
      const world = createWorld(content, level, format, setup);
      const stage = new TanksStage(world.field, arsenal);
      deploy(stage, format);
      countDown(world, stage);
      return world;
    },
    apply: (world, seat, command) =>
      obey(world, new TanksStage(world.field, arsenal), world.field.actors[seat] as Player, command),
    step(world) {
      if (!isRunning(world)) return;
      const stage = new TanksStage(world.field, arsenal);
      for (const job of cadence.due(world.field.tick++)) WORK[job](stage);
      fight(stage);
    },
    nextTick: ({ tick, startsAt, field }) => (field.isOver || startsAt === NEVER ? NEVER : tick + 1),
    result: ({ field }) => resultOf(content, field),
  };
}

function fight(stage: TanksStage): void {
  const { world } = stage;
  planRoutes(stage, (tank) => (isRobot(tank) ? robotBounds(stage, tank) : botBounds(tank)));
  playBots(stage);
  leaveTrails(world);
  playRobots(stage);
  fireGuns(stage);
  moveShells(stage);
  respawn(stage);
  expireBuffs(stage);
  updateRuns(stage);
  for (const tank of world.actors) tune(stage, tank);
  world.isOver = isDecided(world);
}
