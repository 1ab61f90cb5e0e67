// Who has which seat in a battle. It follows the orders that the world obeyed, so a checkpoint of both agrees.
import { type Arrival, type Entrant, type Format, MAX_SEATS } from "../sim/core/mode.ts";
import type { Order } from "../sim/core/play.ts";
import type { Visitor } from "./visitors.ts";

/** A bot's has no visitor. */
export interface Place {
  entrant: Entrant;
  visitor: Visitor | null;
  hasLeft: boolean;
}

export function playersOf(places: readonly Place[]): string[] {
  return places.flatMap(({ visitor }) => (visitor ? [visitor.id] : []));
}

export class Roster {
  /** By seat. The last ones may be latecomers whom the world has yet to hear of. */
  readonly places: Place[];
  #known: number;

  constructor(places: Place[]) {
    this.places = places;
    this.#known = places.length;
  }

  /** Those that the world knows. */
  get known(): Place[] {
    return this.places.slice(0, this.#known);
  }

  /** -1 for one who has no seat. */
  seatOf(playerId: string): number {
    return this.places.findIndex(({ visitor }) => visitor?.id === playerId);
  }

  /** Each player gets one seat in a battle, so leaving is for good. */
  admit(visitor: Visitor, team: number, { dropIn, seatsPerTeam }: Format): Order<Arrival> | undefined {
    const mates = this.places.filter(({ entrant, hasLeft }) => !hasLeft && entrant.team === team);
    const hasRoom = mates.length < seatsPerTeam && this.places.length < MAX_SEATS;
    if (!dropIn || !hasRoom || this.seatOf(visitor.id) >= 0) return undefined;
    const entrant = { name: visitor.card.name, level: visitor.card.level, team };
    return { seat: this.places.push({ entrant, visitor, hasLeft: false }) - 1, command: { type: "join", entrant } };
  }

  /** Answers whether the order changed the roster. */
  hear({ seat, command }: Order): boolean {
    if (command.type === "join") this.#known++;
    else if (command.type === "leave") this.places[seat]!.hasLeft = true;
    else return false;
    return true;
  }
}
