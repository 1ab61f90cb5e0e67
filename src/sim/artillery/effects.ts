// The words that artillery adds to the action language.

import { z } from "zod";
import { casterOf, defineEffect, defineFlow, instant, type Scene, targetsOf, type Word } from "../actions/action.ts";
import { delay, sequence } from "../actions/flow.ts";
import { isAlive } from "../combat/actor.ts";
import { impactTree } from "../combat/tables.ts";
import type { Point } from "../core/math.ts";
import { whole } from "../core/tables.ts";
import { muzzleOf } from "./flight.ts";
import { dig, dropAll, warp } from "./footing.ts";
import { launchWave, MAX_SHELLS } from "./shells.ts";
import type { ArtilleryStage } from "./stage.ts";
import { craterShape } from "./tables.ts";
import type { Fighter } from "./world.ts";

type Field = Scene<ArtilleryStage>;

const where = z.enum(["here", "targets"]).default("here").describe("Here is the impact, or else the caster");

function places(scene: Field, which: z.output<typeof where>, spot: (fighter: Fighter) => Point): Point[] {
  return which === "targets" ? targetsOf(scene).map(spot) : [scene.board.at ?? spot(casterOf(scene))];
}

function sourceOf({ stage, board }: Field): Fighter {
  return stage.world.actors[board.source]!;
}

export const ARTILLERY_EFFECTS: Word[] = [
  defineFlow({
    name: "fire",
    shape: ({ ref }) =>
      z.strictObject({
        shell: ref("shells"),
        waves: whole(1, 20).default(1),
        gap: whole(0, 5000).default(350).describe("Milliseconds between waves"),
        bullets: whole(1, MAX_SHELLS).default(1).describe("In each wave"),
        spread: z.number().min(0).max(180).default(4).describe("Degrees between neighbours in the fan"),
        angle: z.number().min(0).max(360).optional().describe("Instead of the caster's aim"),
        power: z.number().min(0).max(100).optional().describe("Instead of the caster's charge"),
        from: where,
        above: whole(0, 1000).default(0).describe("Starts this many px higher"),
      }),
    compile({ shell: kind, waves, gap, bullets, spread, angle, power, from, above }) {
      const launch = (scene: Field): void => {
        const { stage, board } = scene;
        const aim = { angle: angle ?? board.angle, power: power ?? board.power };
        for (const { x, y } of places(scene, from, muzzleOf)) {
          launchWave(stage, board, { kind, x, y: y - above, bullets, spread, ...aim });
        }
      };
      const wave = instant(launch, [impactTree(kind)]);
      return sequence(Array.from({ length: waves * 2 - 1 }, (_, index) => (index % 2 === 0 ? wave : delay(gap))));
    },
  }),
  defineEffect({
    name: "dig",
    shape: () =>
      craterShape.extend({ at: where, below: whole(0, 1000).default(0).describe("Digs this many px lower") }),
    apply({ at, below, radiusX, radiusY }, scene: Field) {
      for (const { x, y } of places(scene, at, (fighter) => ({ x: fighter.x, y: fighter.y }))) {
        dig(scene.stage, { x, y: y + below, radiusX, radiusY }, sourceOf(scene));
      }
    },
  }),
  defineEffect({
    name: "teleport",
    shape: () => z.enum(["caster", "targets"]).describe("Whom to move to the impact"),
    apply(whom, scene: Field) {
      const { x, y } = scene.board.at ?? casterOf(scene);
      const movers = whom === "targets" ? targetsOf(scene) : [casterOf(scene)].filter(isAlive);
      for (const fighter of movers) warp(scene.stage, fighter, { x, y });
      dropAll(scene.stage, sourceOf(scene));
    },
  }),
  defineEffect({
    name: "swap",
    shape: () => z.enum(["target"]).describe("The caster changes places with the first target"),
    apply(_, scene: Field) {
      const caster = casterOf(scene);
      const other = targetsOf(scene).find((fighter) => fighter !== caster);
      if (!other || !isAlive(caster)) return;
      const { x, y } = caster;
      warp(scene.stage, caster, other);
      warp(scene.stage, other, { x, y });
    },
  }),
];
