// One client's barrage battle as it should be drawn: its own plane and shots predicted, the others interpolated.
import {
  AIM_STEPS,
  BARRAGE_GRADUAL,
  BarrageInput,
  type BarrageWire,
  buffsOf,
  controlsOf,
  type PlaneState,
  readyOf,
} from "../../schema/barrage.ts";
import { Rehearsal } from "../../sim/barrage/rehearsal.ts";
import type { Armoury } from "../../sim/barrage/stage.ts";
import { type Airspace, type Controls, type Craft, STEPS_PER_PX, steer } from "../../sim/barrage/steering.ts";
import type { Arena } from "../../sim/barrage/tables.ts";
import { STUNNED } from "../../sim/barrage/world.ts";
import type { Point } from "../../sim/core/math.ts";
import { ticksOf } from "../../sim/core/time.ts";
import type { BattleLink } from "../battle.ts";
import { Realtime } from "../realtime.ts";
import { Radar, type Sighting } from "./radar.ts";

/** A move of more px than this is a respawn. */
const JUMP_PX = 120;
/** The server may obey an input this many ticks from when it was expected to. */
const SLACK_TICKS = 4;

export interface OwnPlane extends Craft {
  /** The tick that it has been predicted up to. */
  tick: number;
  /** Whether it obeys its controls. */
  isFree: boolean;
  pace: number;
}

export class Pilot {
  readonly realtime: Realtime<BarrageInput, OwnPlane>;
  readonly radar: Radar;
  readonly arena: Arena;
  /** Set it to hear of bullets that were cancelled or hit something, where they were last drawn. */
  onStruck: Sighting | undefined;
  /** Set it to hear of one's own casts, as they are predicted. */
  onCast: ((slot: number) => void) | undefined;
  readonly #space: Airspace;
  readonly #rehearsal: Rehearsal;
  #controls: Controls = { heading: 0, aim: 90, keys: 0 };
  #readyAt: number[] | undefined;
  /** By slot, the input with which its skill was last shown. */
  readonly #shownAt: number[] = [];
  #isStale = true;
  readonly #stopWatching: () => void;

  constructor(
    private readonly link: BattleLink<BarrageWire>,
    private readonly armoury: Armoury,
  ) {
    const { content, flights } = armoury;
    this.arena = content.maps[link.briefing.map]!;
    this.#space = { content, arena: this.arena, blocks: [] };
    this.#rehearsal = new Rehearsal(armoury, link.briefing.map);
    this.radar = new Radar(flights, this.arena, (seat) => this.positionOf(seat));
    this.realtime = new Realtime(link, {
      Input: BarrageInput,
      gradual: BARRAGE_GRADUAL,
      snap: JUMP_PX,
      read: (tick) => this.#read(tick),
      step: (body, input) => {
        body.tick++;
        if (body.isFree) steer(this.#space, body, controlsOf(input), body.pace, body.tick);
      },
      sent: (body, sequence) => this.#showShots(body, sequence),
    });
    this.#stopWatching = link.onChange(() => {
      this.#isStale = true;
    });
  }

  /** Undefined for a spectator. */
  get own(): PlaneState | undefined {
    return this.planeOf(this.link.briefing.seat);
  }

  /** When to draw bullets and hazards: the tick at which the server will test them against the plane as it is drawn. */
  get tick(): number {
    return this.link.state.over ? this.link.patchTick : this.realtime.tick;
  }

  /** Call before drawing each frame, with the controls as they are now. Answers with how many inputs it sent. */
  frame(now: number, controls: Controls): number {
    this.#controls = controls;
    const sent = this.realtime.frame(now, controls);
    if (this.#isStale && this.link.state.volleys) {
      this.#isStale = false;
      this.radar.read(this.link.state, this.tick, this.onStruck);
      this.radar.retract(this.realtime.patchTick - SLACK_TICKS);
    }
    return sent;
  }

  planeOf(seat: number): PlaneState | undefined {
    return this.link.state.planes?.get(String(seat));
  }

  /** Where to draw a plane. Undefined while it is not in the air. */
  positionOf(seat: number): Point | undefined {
    const { realtime } = this;
    const plane = this.planeOf(seat);
    if (!plane?.alive) return undefined;
    if (plane === this.own && realtime.body) return realtime.position;
    const along = (axis: "x" | "y"): number =>
      realtime.interpolated(plane, axis, JUMP_PX * STEPS_PER_PX) / STEPS_PER_PX;
    return { x: along("x"), y: along("y") };
  }

  /** In degrees. */
  aimOf(plane: PlaneState): number {
    return plane === this.own ? this.#controls.aim : (plane.aim * 360) / AIM_STEPS;
  }

  dispose(): void {
    this.#stopWatching();
    this.realtime.dispose();
  }

  #read(tick: number): OwnPlane | undefined {
    const { own } = this;
    if (!own) return undefined;
    const { over, blocks } = this.link.state;
    this.#space.blocks = [...blocks];
    const { loadout, pace } = own;
    const isFree = own.alive && pace !== STUNNED && !over;
    const place = { x: own.x / STEPS_PER_PX, y: own.y / STEPS_PER_PX };
    return { ...place, aim: this.#controls.aim, loadout, readyAt: readyOf(own), tick, isFree, pace };
  }

  /** A reconciliation may move a cast to an input that has gone already, so casts are told by their cooldowns. */
  #showShots(body: OwnPlane, sequence: number): void {
    const { planes, skills } = this.armoury.content;
    const before = this.#readyAt ?? readyOf(this.own!);
    this.#readyAt = [...body.readyAt];
    if (!body.isFree) {
      this.#rehearsal.interrupt();
      return;
    }
    let casts = 0;
    for (const [slot, skill] of planes[body.loadout]!.skills.entries()) {
      const half = ticksOf(skills[skill]!.cooldown) / 2;
      const isRepeat = Math.abs(sequence - (this.#shownAt[slot] ?? -SLACK_TICKS)) < Math.min(half, SLACK_TICKS);
      if (body.readyAt[slot]! - before[slot]! <= half || isRepeat) continue;
      this.#shownAt[slot] = sequence;
      casts |= 1 << slot;
      this.onCast?.(slot);
    }
    const stamp = { seat: this.link.briefing.seat, tick: Math.floor(this.realtime.tick) };
    const launches = this.#rehearsal.step(body, this.own ? buffsOf(this.own) : [], casts);
    this.radar.foretell(launches.map((launch) => ({ ...launch, ...stamp })));
  }
}
