// The words that barrage adds to the action language.
import { z } from "zod";
import { casterOf, defineCondition, defineEffect, type Scene, targetsOf, type Word } from "../actions/action.ts";
import type { Board } from "../actions/board.ts";
import { isAlive } from "../combat/actor.ts";
import { side } from "../combat/skills.ts";
import { atan2, length, type Point } from "../core/math.ts";
import { between } from "../core/random.ts";
import { whole } from "../core/tables.ts";
import { fire, type HookBoard, isFlying, NO_WALL, type SkillBoard } from "./bullets.ts";
import { ITS_PLANE, NO_FATHER } from "./flight.ts";
import type { BarrageStage } from "./stage.ts";
import { formationShape } from "./tables.ts";

type Field = Scene<BarrageStage>;

const aimShape = z
  .enum(["ahead", "bounce", "enemy", "fixed"])
  .default("ahead")
  .describe("As the plane aims or the bullet flies; that, mirrored in the wall; at the nearest enemy; or to the right");

/** Where a volley starts, and which way is ahead. */
function sourceOf(scene: Field): [from: Point, ahead: number] {
  const { at, muzzle, angle } = scene.board as Board & Partial<SkillBoard>;
  if (at) return [at, angle];
  const plane = casterOf(scene);
  return muzzle?.tick === scene.stage.world.tick ? [muzzle, angle] : [plane, plane.aim];
}

function aimOf(scene: Field, aim: z.output<typeof aimShape>, from: Point, ahead: number): number {
  const { stage, board } = scene;
  if (aim === "fixed") return 0;
  if (aim === "bounce") {
    const { wall = NO_WALL } = board as Partial<HookBoard>;
    return wall === NO_WALL ? ahead + 180 : (wall % 2) * 180 - ahead;
  }
  if (aim === "ahead") return ahead;
  const distance = ({ x, y }: Point): number => length(x - from.x, y - from.y);
  const [nearest] = side(stage, casterOf(scene), "enemies").sort((a, b) => distance(a) - distance(b));
  return nearest ? atan2(from.y - nearest.y, nearest.x - from.x) : ahead;
}

/** Undefined if the one to follow is no more. */
function fatherOf(scene: Field, follow: "nothing" | "plane" | "bullet"): number | undefined {
  if (follow === "nothing") return NO_FATHER;
  if (follow === "plane") return isAlive(casterOf(scene)) ? ITS_PLANE : undefined;
  const { bullet, firedAt } = scene.board as Partial<HookBoard>;
  return bullet !== undefined && isFlying(scene.stage.world, bullet, firedAt!) ? bullet : undefined;
}

export const BARRAGE_WORDS: Word[] = [
  defineEffect({
    name: "fire",
    shape: (grammar) =>
      formationShape(grammar)
        .extend({
          aim: aimShape,
          scatter: whole(0, 180).default(0).describe("Turns it by up to this many degrees, at random"),
          follow: z.enum(["nothing", "plane", "bullet"]).default("nothing").describe("bullet is a hook's own"),
        })
        .describe("Fires a volley from the plane, or in a hook from the bullet"),
    apply(params, scene: Field) {
      const { stage, board } = scene;
      const father = fatherOf(scene, params.follow);
      if (father === undefined) return;
      const [from, ahead] = sourceOf(scene);
      const error = params.scatter === 0 ? 0 : between(stage.world.random, -params.scatter, params.scatter);
      const angle = aimOf(scene, params.aim, from, ahead) + error;
      fire(stage, params, { x: from.x, y: from.y, seat: board.caster, skill: board.skill, angle, father });
    },
  }),
  defineEffect({
    name: "reload",
    shape: () => whole(1, 100).describe("Takes this percent off what is left of the targets' cooldowns"),
    apply(percent, scene: Field) {
      const { tick } = scene.stage.world;
      for (const plane of targetsOf(scene)) {
        plane.readyAt = plane.readyAt.map((at) => at - Math.floor((Math.max(at - tick, 0) * percent) / 100));
      }
    },
  }),
  defineCondition({
    name: "wall",
    shape: () =>
      z.array(whole(0, 3)).min(1).max(4).describe("The wall that was hit: top, right, bottom, left are 0 to 3"),
    compile: (walls) => (scene) => walls.includes((scene.board as HookBoard).wall),
  }),
];
