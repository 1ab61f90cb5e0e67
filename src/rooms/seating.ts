// Who sits where in a PVP room. Plain data, and rules that throw a Refusal before they change anything.
import { Refusal } from "../schema/refusals.ts";
import type { Format } from "../sim/core/mode.ts";

export type Holder = { kind: "nobody" | "locked" | "bot" } | { kind: "player"; id: string; ready: boolean };

export interface Seat {
  team: number;
  holder: Holder;
}

const NOBODY: Holder = { kind: "nobody" };

export function isTaken({ holder }: Seat): boolean {
  return holder.kind === "player" || holder.kind === "bot";
}

export function seatOfPlayer(seats: readonly Seat[], id: string): Seat | undefined {
  return seats.find(({ holder }) => holder.kind === "player" && holder.id === id);
}

/** A free seat on the smallest team that has one. */
function bestFreeSeat(seats: readonly Seat[]): Seat | undefined {
  const size = (team: number): number => seats.filter((seat) => seat.team === team && isTaken(seat)).length;
  return seats.filter(({ holder }) => holder.kind === "nobody").sort((a, b) => size(a.team) - size(b.team))[0];
}

/** The seats of a format. Everyone in `before` keeps their seat if it has that one, and else gets another. */
export function layOut({ teams, seatsPerTeam }: Format, before: readonly Seat[] = []): Seat[] {
  const ofTeam = (team: number): Seat[] => before.filter((seat) => seat.team === team);
  const seats = Array.from({ length: teams * seatsPerTeam }, (_, index): Seat => {
    const team = Math.floor(index / seatsPerTeam);
    return { team, holder: ofTeam(team)[index % seatsPerTeam]?.holder ?? NOBODY };
  });
  for (const seat of before.filter(isTaken)) {
    if (seat.team < teams && ofTeam(seat.team).indexOf(seat) < seatsPerTeam) continue;
    const free = bestFreeSeat(seats);
    if (!free) throw new Refusal("too_few_seats");
    free.holder = seat.holder;
  }
  return seats;
}

export function join(seats: readonly Seat[], id: string): void {
  const seat = bestFreeSeat(seats);
  if (!seat) throw new Refusal("room_full");
  seat.holder = { kind: "player", id, ready: false };
}

export function vacate(seats: readonly Seat[], id: string): void {
  const seat = seatOfPlayer(seats, id);
  if (seat) seat.holder = NOBODY;
}

function seatAt(seats: readonly Seat[], index: number): Seat {
  const seat = seats[index];
  if (!seat) throw new Refusal("no_such_seat");
  return seat;
}

export function move(seats: readonly Seat[], id: string, index: number): void {
  const seat = seatAt(seats, index);
  if (seat.holder.kind !== "nobody") throw new Refusal("seat_taken");
  vacate(seats, id);
  seat.holder = { kind: "player", id, ready: false };
}

export function setSeat(seats: readonly Seat[], index: number, kind: "nobody" | "locked" | "bot"): void {
  const seat = seatAt(seats, index);
  if (seat.holder.kind === "player") throw new Refusal("seat_taken");
  seat.holder = { kind };
}

/** Without an id, for everyone. */
export function setReady(seats: readonly Seat[], ready: boolean, id?: string): void {
  for (const { holder } of seats) if (holder.kind === "player" && (id ?? holder.id) === holder.id) holder.ready = ready;
}

export function checkStart(seats: readonly Seat[], ownerId: string, { unopposed }: Format): void {
  const teams = new Set(seats.filter(isTaken).map(({ team }) => team));
  if (teams.size < 2 && !unopposed) throw new Refusal("no_opponents");
  const isAwaited = ({ holder }: Seat): boolean => holder.kind === "player" && holder.id !== ownerId && !holder.ready;
  if (seats.some(isAwaited)) throw new Refusal("not_ready");
}
