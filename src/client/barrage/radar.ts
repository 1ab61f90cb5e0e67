// A client's picture of the bullets. It follows from the state alone, so a late joiner has the same as everyone.
import { type BarrageState, type VolleyState, volleyLaunch } from "../../schema/barrage.ts";
import {
  angleOf,
  downward,
  expiryOf,
  type Flight,
  ITS_PLANE,
  type Launch,
  rightward,
  slotOf,
} from "../../sim/barrage/flight.ts";
import { type Arena, VOLLEY_SIZE } from "../../sim/barrage/tables.ts";
import { cos, type Point, sin } from "../../sim/core/math.ts";

/** One volley, as far as the client knows it. */
export interface Track {
  launch: Launch;
  flight: Flight;
  /** By bullet. `ends` is the first tick at which it is no more. */
  cosines: number[];
  sines: number[];
  ends: number[];
  father: Track | undefined;
  /** As on the wire. */
  when: number;
  struck: [low: number, high: number];
}

/** (dx, dy) is how far the bullet's own path takes it in this tick. */
export type Sighting = (track: Track, index: number, x: number, y: number, dx: number, dy: number) => void;

/** Where a seat's plane is, for the bullets that follow it. */
export type PlaneFinder = (seat: number) => Point | undefined;

const STRUCK = Number.NEGATIVE_INFINITY;

export class Radar {
  /** By slot. */
  readonly tracks: Track[] = [];
  /** One's own volleys that the server has not confirmed yet. */
  readonly foretold: Track[] = [];
  readonly #anchor: Point = { x: 0, y: 0 };
  #state: BarrageState | undefined;

  constructor(
    private readonly flights: readonly Flight[],
    private readonly arena: Arena,
    private readonly planeAt: PlaneFinder,
  ) {}

  /** Call after a patch. Each bullet that was struck since the last call is shown to `struck`, as it is at `tick`. */
  read(state: BarrageState, tick = 0, struck?: Sighting): void {
    const fresh: Track[] = [];
    const struckNow: [Track, VolleyState][] = [];
    // A rejoin or a seek brings a new state, which may be of an earlier time.
    const isSame = state === this.#state;
    if (!isSame) this.tracks.length = 0;
    this.#state = state;
    state.volleys.forEach((volley, slot) => {
      if (this.tracks[slot]?.when !== volley.when) {
        this.tracks[slot] = this.#track(volleyLaunch(volley), volley.when);
        fresh.push(this.tracks[slot]);
      }
      const track = this.tracks[slot]!;
      if (track.struck[0] !== volley.struckLow || track.struck[1] !== volley.struckHigh)
        struckNow.push([track, volley]);
    });
    for (const track of fresh) {
      adopt(track, this.tracks);
      this.#confirm(track.launch);
    }
    for (const [track, volley] of struck && isSame ? struckNow : []) {
      this.#scan(track, tick, (...seen) => isStruck(volley, seen[1]) && struck!(...seen));
    }
    for (const [track, volley] of struckNow) {
      track.struck = [volley.struckLow, volley.struckHigh];
      for (const index of track.ends.keys()) if (isStruck(volley, index)) track.ends[index] = STRUCK;
    }
  }

  /** Shows one's own volleys of one tick at once. Their fathers' keys count within `launches`. */
  foretell(launches: readonly Launch[]): void {
    const tracks = launches.map((launch) => this.#track(launch, 0));
    for (const track of tracks) adopt(track, tracks);
    this.foretold.push(...tracks);
  }

  /** Gives up on those that were to be fired before this tick. */
  retract(tick: number): void {
    while (this.foretold.length > 0 && this.foretold[0]!.launch.tick < tick) this.foretold.shift();
  }

  /** Shows each bullet that flies at this tick, which may have a fraction. */
  sweep(tick: number, sighted: Sighting): void {
    for (const track of this.tracks) this.#scan(track, tick, sighted);
    for (const track of this.foretold) this.#scan(track, tick, sighted);
  }

  #confirm({ seat, role, bullets }: Launch): void {
    const index = this.foretold.findIndex(
      ({ launch }) => launch.seat === seat && launch.role === role && launch.bullets === bullets,
    );
    if (index >= 0) this.foretold.splice(index, 1);
  }

  #track(launch: Launch, when: number): Track {
    const flight = this.flights[launch.role]!;
    const angles = Array.from({ length: launch.bullets }, (_, index) => angleOf(launch, index));
    const ends = angles.map((_, index) => expiryOf(launch, flight, index, this.arena));
    return {
      launch,
      flight,
      cosines: angles.map(cos),
      sines: angles.map(sin),
      ends,
      father: undefined,
      when,
      struck: [0, 0],
    };
  }

  #scan(track: Track, tick: number, sighted: Sighting): void {
    const { launch, flight, cosines, sines, ends } = track;
    const age = tick - launch.tick;
    if (age < 0 || age >= flight.life || !this.#findAnchor(track, tick)) return;
    const { x, y } = this.#anchor;
    const along = between(flight.along, age);
    const across = between(flight.across, age);
    const stepAlong = stepOf(flight.along, age);
    const stepAcross = stepOf(flight.across, age);
    for (let index = 0; index < ends.length; index++) {
      if (tick >= ends[index]!) continue;
      const cosine = cosines[index]!;
      const sine = sines[index]!;
      sighted(
        track,
        index,
        x + rightward(along, across, cosine, sine),
        y + downward(along, across, cosine, sine),
        rightward(stepAlong, stepAcross, cosine, sine),
        downward(stepAlong, stepAcross, cosine, sine),
      );
    }
  }

  /** Sets the anchor to where a volley's paths start at this tick. False if its father is no more. */
  #findAnchor({ launch, father }: Track, tick: number): boolean {
    const anchor = this.#anchor;
    if (launch.father < 0) {
      const point = launch.father === ITS_PLANE ? this.planeAt(launch.seat) : launch;
      if (!point) return false;
      anchor.x = point.x;
      anchor.y = point.y;
      return true;
    }
    const index = launch.father % VOLLEY_SIZE;
    if (!father || !(tick < father.ends[index]!) || !this.#findAnchor(father, tick)) return false;
    const along = between(father.flight.along, tick - father.launch.tick);
    const across = between(father.flight.across, tick - father.launch.tick);
    anchor.x += rightward(along, across, father.cosines[index]!, father.sines[index]!);
    anchor.y += downward(along, across, father.cosines[index]!, father.sines[index]!);
    return true;
  }
}

/** A spent volley may name a slot that a younger one has taken since. */
function adopt(track: Track, tracks: readonly Track[]): void {
  const { father, tick } = track.launch;
  const named = father >= 0 ? tracks[slotOf(father)] : undefined;
  if (named && named.launch.tick <= tick) track.father = named;
}

function isStruck({ struckLow, struckHigh }: VolleyState, index: number): boolean {
  return ((index < 32 ? struckLow : struckHigh) & (1 << (index & 31))) !== 0;
}

function stepOf(path: Float64Array, age: number): number {
  return path[Math.floor(age) + 1]! - path[Math.floor(age)]!;
}

function between(path: Float64Array, age: number): number {
  return path[Math.floor(age)]! + stepOf(path, age) * (age % 1);
}
