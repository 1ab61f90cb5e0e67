import type { ArtilleryState, ArtilleryWire, BattleLink, Content, FighterState } from "../../../src/client/index.ts";
import { isChoosing } from "../../../src/sim/artillery/turns.ts";
import type { Skill } from "../../../src/sim/combat/tables.ts";
import type { ArtilleryContent } from "../../../src/sim/index.ts";
import { tablesOf } from "./view.ts";

/** A battle as this player sees it: its link, and the content that the ids in its state name. */
export class Match {
  readonly tables: ArtilleryContent;

  constructor(
    readonly link: BattleLink<ArtilleryWire>,
    readonly content: Content,
    readonly pictureOf: (file: string) => string,
  ) {
    this.tables = tablesOf(content);
  }

  get state(): ArtilleryState {
    return this.link.state;
  }

  get seat(): number {
    return this.link.briefing.seat;
  }

  /** Only for a player: a spectator has no fighter. */
  get me(): FighterState {
    return this.state.fighters[this.seat]!;
  }

  get picked(): Skill {
    return this.tables.skills[this.me.skills[this.me.picked]!.id]!;
  }

  get isMyTurn(): boolean {
    return !this.link.isWatching && this.state.active === this.seat && isChoosing(this.state);
  }

  /** Walking, picking and items end when charging starts. */
  get mayMove(): boolean {
    return this.isMyTurn && this.state.phase === "aim";
  }

  get map(): ArtilleryContent["maps"][string] {
    return this.tables.maps[this.link.briefing.map]!;
  }

  nameOf(seat: number): string {
    return this.link.briefing.entrants[seat]!.name;
  }
}
