// What the field and the panels both need to know of a battle.
import { type BarrageWire, type BattleLink, type Content, contentOf, Pilot } from "../../../src/client/index.ts";
import type { Armoury } from "../../../src/sim/barrage/stage.ts";
import type { BarrageContent } from "../../../src/sim/barrage/tables.ts";
import { ticksOf } from "../../../src/sim/core/time.ts";
import { teamLook } from "../../art/teams.ts";
import { mode } from "./view.ts";

/** Where all play alone. Nobody else has one's own colour. */
const OWN = "#4dc3ff";
const OTHERS = ["#ff6b5a", "#ffc93c", "#b98cff", "#4fd6a8", "#ff9bd0", "#ffa14f", "#d7e35a", "#e8e4f4"];

export class Match {
  readonly tables: BarrageContent;
  readonly armoury: Armoury;
  readonly pilot: Pilot;
  readonly hasTeams: boolean;
  /** The tick from which planes can fire. */
  readonly startsAt: number;

  constructor(
    readonly link: BattleLink<BarrageWire>,
    content: Content,
  ) {
    this.tables = contentOf(content, mode);
    this.armoury = mode.armoury(this.tables);
    this.pilot = new Pilot(link, this.armoury);
    this.hasTeams = link.briefing.format === "teams";
    this.startsAt = ticksOf(this.tables.rules.startMs);
  }

  get seat(): number {
    return this.link.briefing.seat;
  }

  /** The seats that are in the battle now. */
  get seats(): number[] {
    return [...(this.link.state.planes?.keys() ?? [])].map(Number);
  }

  nameOf(seat: number): string {
    return this.link.briefing.entrants[seat]?.name ?? "";
  }

  colourOf(seat: number): string {
    if (this.hasTeams) return teamLook(this.#teamOf(seat)).colour;
    return seat === this.seat ? OWN : OTHERS[seat % OTHERS.length]!;
  }

  /** A spectator of two teams sees the second's bullets, whose colour is blue, as their own. */
  isOwnSide(seat: number): boolean {
    if (this.link.isWatching) return this.hasTeams && this.#teamOf(seat) === 1;
    return this.#teamOf(seat) === this.#teamOf(this.seat);
  }

  #teamOf(seat: number): number {
    return this.link.briefing.entrants[seat]?.team ?? 0;
  }
}
