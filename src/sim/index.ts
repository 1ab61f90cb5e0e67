// salvo-server/sim: the rules alone, for tools, and for embedders who add actions or modes.
export { z } from "zod";
export {
  casterOf,
  defineAction,
  defineCondition,
  defineEffect,
  type Grammar,
  type Scene,
  targetsOf,
  type Word,
} from "./actions/action.ts";
export type { Board } from "./actions/board.ts";
export { createLanguage, type Language } from "./actions/language.ts";
export { nextRun, updateRuns } from "./actions/runs.ts";
export { aimAt, type Situation, type Solution } from "./artillery/aim.ts";
export { type Shot, shotOffset } from "./artillery/ballistics.ts";
export { type Launch, positionAt } from "./artillery/flight.ts";
export { type ArtilleryMode, artillery } from "./artillery/mode.ts";
export type { ArtilleryEvent, ArtilleryStage } from "./artillery/stage.ts";
export type { ArtilleryContent } from "./artillery/tables.ts";
export { type Crater, isSolid, surveyGround, type Terrain } from "./artillery/terrain.ts";
export type { ArtilleryCommand, ArtilleryWorld } from "./artillery/world.ts";
export { type BarrageMode, type BarrageOptions, barrage } from "./barrage/mode.ts";
export { definePath, type Path } from "./barrage/paths.ts";
export type { BarrageEvent, BarrageStage } from "./barrage/stage.ts";
export type { BarrageContent } from "./barrage/tables.ts";
export type { BarrageCommand, BarrageWorld } from "./barrage/world.ts";
export { type Actor, changeGauge, createActor, isAlive } from "./combat/actor.ts";
export { type Attributes, PLAIN_ATTRIBUTES } from "./combat/attributes.ts";
export { compileBook, findCircles } from "./combat/book.ts";
export { applyBuff, combatRound, expireBuffs, isStunned } from "./combat/buffs.ts";
export { critChance, damageOf } from "./combat/damage.ts";
export { heal, hurt } from "./combat/harm.ts";
export { cast, unaffordable } from "./combat/skills.ts";
export type { CombatEvent, CombatWorld, Stage } from "./combat/stage.ts";
export { buffShape, skillShape } from "./combat/tables.ts";
export { decodeWorld, encodeWorld, hashWorld } from "./core/codec.ts";
export { atan2, cos, exp, type Point, sin } from "./core/math.ts";
export type { Command, Entrant, Kit, Mode, Presence, Result, Rules, Setup, World } from "./core/mode.ts";
export { findPath, type PathGrid } from "./core/path.ts";
export { playOn, playTick, rerun, type StampedOrder } from "./core/play.ts";
export { between, chance, createRandom, fraction, oneOf, type Random } from "./core/random.ts";
export { entries, settings } from "./core/tables.ts";
export { NEVER, TICKS_PER_SECOND, ticksOf } from "./core/time.ts";
export { type TanksMode, tanks } from "./tanks/mode.ts";
export type { TanksStage } from "./tanks/stage.ts";
export type { TanksContent } from "./tanks/tables.ts";
export type { TanksCommand, TanksWorld } from "./tanks/world.ts";
