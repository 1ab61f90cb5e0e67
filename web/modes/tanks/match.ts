// What the field and the panels both need to know of a battle.
import {
  type BattleLink,
  type Content,
  fieldTick,
  type OwnTank,
  Realtime,
  type TanksInput,
  type TanksWire,
  tanksSteering,
  watchTerrain,
} from "../../../src/client/index.ts";
import type { TerrainOf } from "../../../src/client/tanks.ts";
import type { TankState } from "../../../src/schema/tanks.ts";
import type { Format } from "../../../src/sim/core/mode.ts";
import { ticksOf } from "../../../src/sim/core/time.ts";
import { formatsOf } from "../../../src/sim/tanks/formats.ts";
import type { TanksContent, TanksMap } from "../../../src/sim/tanks/tables.ts";
import { isInBush, type Terrain } from "../../../src/sim/tanks/terrain.ts";
import { ROBOT_TEAM } from "../../../src/sim/tanks/world.ts";
import { teamLook } from "../../art/teams.ts";
import type { TankLook } from "./art.ts";
import { tablesOf } from "./view.ts";

/** Where there are no two teams. One's own tank has the first, and nobody else's does. */
const [OWN, ...OTHERS] = ["#4d9dff", "#ff6b5a", "#ffc93c", "#b98cff", "#4fd6a8", "#ff9bd0", "#ffa14f", "#d7e35a"];

export interface Contender extends TankLook {
  seat: number;
  name: string;
  team: number;
}

export class Match {
  readonly tables: TanksContent;
  readonly map: TanksMap;
  readonly format: Format;
  /** By seat, with the robots last. */
  readonly contenders: Contender[];
  /** A spectator has none. */
  readonly me: Contender | undefined;
  readonly realtime: Realtime<TanksInput, OwnTank>;
  readonly #terrainOf: TerrainOf;

  constructor(
    readonly link: BattleLink<TanksWire>,
    content: Content,
  ) {
    const { map, format, entrants, seat: own } = link.briefing;
    this.tables = tablesOf(content);
    this.map = this.tables.maps[map]!;
    this.format = formatsOf(this.map.tiled)[format]!;
    const players = entrants.map(({ name, team }, seat) => {
      const colour = this.hasTeams ? teamLook(team).colour : seat === own ? OWN : OTHERS[seat % OTHERS.length]!;
      return { name, team, colour, look: "crewed" as const };
    });
    const robots = (this.format.unopposed ? this.map.tiled.robots : []).map(({ kind }) => {
      const { name, colour, look } = this.tables.robots[kind ?? this.tables.rules.defaultRobot]!;
      return { name, team: ROBOT_TEAM, colour, look };
    });
    this.contenders = [...players, ...robots].map((contender, seat) => ({ ...contender, seat }));
    this.me = entrants[own] && this.contenders[own];
    this.#terrainOf = watchTerrain(this.map.tiled);
    this.realtime = new Realtime(link, tanksSteering(link, this.tables, this.#terrainOf));
  }

  get hasTeams(): boolean {
    return !this.format.unopposed && this.format.seatsPerTeam > 1;
  }

  get terrain(): Terrain {
    return this.#terrainOf(this.link.state);
  }

  /** The field's tick, with a fraction, that one's own tank is shown at. */
  get tick(): number {
    return fieldTick(this.link.state, this.realtime.body ? this.realtime.tick : this.link.tick);
  }

  /** Undefined while it is hidden from us. */
  tankOf(seat: number): TankState | undefined {
    return this.link.state.tanks?.get(String(seat));
  }

  /** Whether its enemies cannot see it. */
  isHidden(seat: number): boolean {
    const tank = this.tankOf(seat);
    if (!tank) return true;
    const { firedAt } = this.link.state.guns[seat]!;
    const isRevealed = firedAt > 0 && this.tick < firedAt + ticksOf(this.tables.rules.revealMs);
    return tank.alive && !isRevealed && isInBush(this.terrain, tank);
  }
}
