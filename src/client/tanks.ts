// What a client of tanks works out for itself: the terrain as it stands, and where its own tank and shell will be.
import {
  commandOf,
  fieldTick,
  isBroken,
  shellOf,
  TanksInput,
  type TanksState,
  type TanksWire,
} from "../schema/tanks.ts";
import { ticksOf } from "../sim/core/time.ts";
import { drive, type Pose } from "../sim/tanks/driving.ts";
import { flown, type Shot, toWall } from "../sim/tanks/flight.ts";
import type { TanksContent } from "../sim/tanks/tables.ts";
import { bricksOf, RUBBLE, STOPS_SHELLS, TANK, type Terrain } from "../sim/tanks/terrain.ts";
import type { BattleLink } from "./battle.ts";
import type { Steering } from "./realtime.ts";

/** Answers with the same object until another brick has fallen. */
export type TerrainOf = (state: TanksState) => Terrain;

export function watchTerrain(level: Terrain): TerrainOf {
  const { width, height } = level;
  const bricks = bricksOf(level);
  let terrain = level;
  let broken = 0;
  return (state) => {
    if (state.broken === broken) return terrain;
    const tiles = Uint8Array.from(level.tiles);
    for (const [brick, cell] of bricks.entries()) if (isBroken(state, brick)) tiles[cell] = RUBBLE;
    terrain = { width, height, tiles };
    broken = state.broken;
    return terrain;
  };
}

export interface OwnTank extends Pose {
  /** The battle's tick that it has been predicted up to. */
  tick: number;
  speed: number;
  shell: Shot | undefined;
  /** The field's tick from which it can fire. */
  loadedAt: number;
}

/** For `Realtime`. Other tanks block where they were last seen, and only walls and range end a predicted shell. */
export function tanksSteering(
  link: BattleLink<TanksWire>,
  { rules, skills, shells }: TanksContent,
  terrainOf: TerrainOf,
): Steering<TanksInput, OwnTank> {
  const { seat } = link.briefing;
  const gun = skills[rules.player.gun]!;
  const reload = ticksOf(gun.cooldown);
  const kinds = Object.values(shells);
  // What any other gun does is shown when the server tells of it.
  const first = gun.tree[0]?.fire as { shell: string; turn: string } | undefined;
  const kind = first?.turn === "ahead" ? Object.keys(shells).indexOf(first.shell) : -1;

  function hasBurst(shell: Shot, terrain: Terrain, tick: number): boolean {
    const distance = flown(kinds[shell.kind]!, shell, tick);
    return distance === kinds[shell.kind]!.range || toWall(terrain, shell, distance, STOPS_SHELLS) <= distance;
  }

  return {
    Input: TanksInput,
    snap: TANK * 2,
    read(tick) {
      const [tank, own] = [link.state.tanks?.get(String(seat)), link.state.guns[seat]];
      if (!tank || !own) return undefined;
      const { x, y, facing, speed } = tank;
      return { x, y, facing, speed, tick, shell: shellOf(own), loadedAt: own.firedAt > 0 ? own.firedAt + reload : 0 };
    },
    step(body, input) {
      const { state } = link;
      const before = fieldTick(state, body.tick);
      const now = fieldTick(state, ++body.tick);
      if (now === before || state.isOver) return;
      const terrain = terrainOf(state);
      const { drive: facing, fire } = commandOf(input);
      if (facing !== null && body.speed > 0) {
        const others = [...state.tanks].filter(([key, { alive }]) => alive && key !== String(seat));
        drive(
          terrain,
          others.map(([, tank]) => tank),
          body,
          facing,
          body.speed,
        );
      }
      if (body.shell && hasBurst(body.shell, terrain, now)) body.shell = undefined;
      else if (fire && kind >= 0 && body.speed > 0 && !body.shell && now >= body.loadedAt) {
        body.shell = { x: body.x, y: body.y, facing: body.facing, tick: now, kind };
        body.loadedAt = now + reload;
      }
    },
  };
}
