// Real-time play for any mode whose wire has an input: one input a tick, one's own actor predicted, others interpolated.
import type { Data, Schema } from "@colyseus/schema";
import { type InputHandle, Predict, type Room, type SimReconciler } from "@colyseus/sdk";
import type { Point } from "../sim/core/math.ts";
import { msOf, TICKS_PER_SECOND } from "../sim/core/time.ts";
import type { BattleLink } from "./battle.ts";
import { inputOf } from "./inputs.ts";
import { Trail } from "./trail.ts";

const TICK_MS = msOf(1);
/** Fewer than the server buffers. After a longer pause, as in a hidden tab, the rest of the time is let go. */
const MAX_STEPS_A_FRAME = 5;
/** Others are shown this far behind the newest patch, so that there is a later one to move towards. */
const INTERPOLATION_MS = 110;
/** Those who only watch see everything this far behind, for the same reason. */
const WATCHING_TICKS = 2;
/** How fast what is shown makes up for a correction, and for a change in how long inputs take to arrive. */
const EASE_MS = 60;
const CLOCK_EASE_MS = 400;
const CLOCK_SNAP_TICKS = 8;

/** What a mode says about its actor. A body is plain data: whatever a step reads or writes. */
export interface Steering<Input, Body extends Point> {
  Input: new () => Input;
  /** The fields whose change may wait a tick to share a packet. */
  gradual?: readonly string[];
  /** A new body for one's own actor, as the state of the patch at `tick` has it. Undefined until it is in the state. */
  read(tick: number): Body | undefined;
  /** One input's effect, by the server's own function. It is also run to replay and to look ahead. */
  step(body: Body, input: Data<Input>): void;
  /** Called once for each input, after its first step: the place to show a shot. */
  sent?(body: Body, sequence: number): void;
  /** A correction of more px than this is a jump, such as a respawn, and is not smoothed. */
  snap: number;
}

/** What belongs to one socket. A rejoin brings a new room, a new state and a new count of inputs. */
interface Connection<Input, Body> {
  room: Room;
  input: InputHandle<Input>;
  predict: Predict<unknown>;
  reconciler: SimReconciler<Data<Input>, { x: number; y: number }, { body: Body }>;
  watched: WeakMap<object, Set<string>>;
}

export class Realtime<Input extends Schema, Body extends Point> {
  /** Where to draw one's own actor. It answers to the controls within the frame, between two ticks too. */
  readonly position: Point = { x: 0, y: 0 };
  /** How often the server put the actor somewhere else than was predicted. */
  corrections = 0;
  readonly #link: BattleLink;
  readonly #steering: Steering<Input, Body>;
  #connection: Connection<Input, Body> | undefined;
  readonly #trails = new WeakMap<object, Record<string, Trail>>();
  #lastFrame = 0;
  /** Ticks since the last input, from 0 to 1. */
  #fraction = 0;
  /** The tick at which an input is obeyed, less its sequence number. */
  #lead = 0;

  constructor(link: BattleLink, steering: Steering<Input, Body>) {
    this.#link = link;
    this.#steering = steering;
  }

  /** One's own actor after the last input that was sent. Undefined until a frame has followed the first patch. */
  get body(): Body | undefined {
    return this.#connection?.reconciler.world.body as Body | undefined;
  }

  /** The tick that the state shows. It is 0 until a socket's first patch. */
  get patchTick(): number {
    return this.#link.patchTick;
  }

  /** The sequence number of the last input that the state includes. */
  get acknowledged(): number {
    return this.#connection?.input.lastProcessed ?? 0;
  }

  /** The sequence number of the last input that was sent, plus the part of a tick since. */
  get sequence(): number {
    return (this.#connection?.input.sentCount ?? 0) + this.#fraction;
  }

  /** The tick, with a fraction, at which the server will have one's actor at `position`. Draw dangers at this time. */
  get tick(): number {
    if (!this.#connection) return this.#link.tick - WATCHING_TICKS;
    return this.#link.pause?.tick ?? this.#lead + this.sequence;
  }

  /** Call before drawing each frame, with the controls as they are now. Answers with how many inputs it sent. */
  frame(now: number, controls: Partial<Data<Input>>): number {
    const elapsed = Math.max(now - this.#lastFrame, 0);
    this.#lastFrame = now;
    if (this.#link.status !== "open" || this.#link.pause || this.#link.isWatching) return 0;
    if (this.#connection?.room !== this.#link.room) {
      this.#connect();
      return 0;
    }
    const { input, predict } = this.#connection;
    predict.tick(now);
    Object.assign(input.data, controls);
    const due = this.#fraction + elapsed / TICK_MS;
    const steps = Math.min(Math.floor(due), MAX_STEPS_A_FRAME);
    this.#fraction = due % 1;
    for (let step = 0; step < steps; step++) input.send();

    const drift = this.patchTick - input.lastProcessed - this.#lead;
    this.#lead += Math.abs(drift) > CLOCK_SNAP_TICKS ? drift : drift * eased(elapsed, CLOCK_EASE_MS);
    this.#show(input.data as Data<Input>, elapsed);
    return steps;
  }

  /** A number of the state, such as another actor's x, as it was a moment ago. A change over `snap` is a jump. */
  interpolated<Field extends string>(instance: Record<Field, number>, field: Field, snap: number): number {
    if (this.#link.isWatching) return this.#trailed(instance, field, snap);
    if (this.#connection?.room !== this.#link.room) return instance[field];
    const { predict, watched } = this.#connection;
    const fields = watched.get(instance) ?? new Set();
    if (!fields.has(field)) {
      watched.set(instance, fields.add(field));
      predict.attach(instance, { [field]: { snap } } as never);
    }
    return predict.value(instance, field as never);
  }

  /** Call for an instance that was interpolated and has left the state. */
  forget(instance: object): void {
    if (this.#connection?.watched.delete(instance)) this.#connection.predict.detach(instance);
  }

  dispose(): void {
    this.#connection?.reconciler.dispose();
    this.#connection?.predict.dispose();
    this.#connection = undefined;
  }

  #trailed<Field extends string>(instance: Record<Field, number>, field: Field, snap: number): number {
    const trails = this.#trails.get(instance) ?? {};
    this.#trails.set(instance, trails);
    trails[field] ??= new Trail();
    trails[field].note(this.patchTick, instance[field], snap);
    return trails[field].at(this.tick);
  }

  #connect(): void {
    const steering = this.#steering;
    const { room } = this.#link;
    const body = this.patchTick > 0 && steering.read(this.patchTick);
    if (!body) return;
    this.dispose();
    const input = inputOf(room, steering.Input, steering.gradual);
    const predict = Predict.get(room, { mode: "lerp", delay: INTERPOLATION_MS }) as Predict<unknown>;
    const bodyOf = (world: object): Body => (world as { body: Body }).body;
    const reconciler: Connection<Input, Body>["reconciler"] = predict.sim({
      input,
      world: { body },
      stepSeconds: 1 / TICKS_PER_SECOND,
      // `#show` smooths instead, and a tolerance makes the reconciler measure its corrections.
      smoothMs: 0,
      warnOnDivergence: Number.POSITIVE_INFINITY,
      adopt: (world) => Object.assign(world, { body: steering.read(this.patchTick) ?? world.body }),
      step(context, world, command) {
        steering.step(bodyOf(world), command);
        if (!context.isReplay) steering.sent?.(bodyOf(world), context.tick);
      },
      pose: (world) => ({ x: bodyOf(world).x, y: bodyOf(world).y }),
      onReconcile: () => {
        if (reconciler.lastCorrectionMag > 0) this.corrections++;
      },
    });
    this.#connection = { room, input, predict, reconciler, watched: new WeakMap() };
    this.#lead = this.patchTick;
    Object.assign(this.position, { x: body.x, y: body.y });
  }

  /** Moves on as the next input will, if the controls stay as they are, and eases towards where that should be. */
  #show(controls: Data<Input>, elapsed: number): void {
    const body = this.body!;
    const next = structuredClone(body);
    this.#steering.step(next, controls);
    const { position } = this;
    const isJump = Math.hypot(body.x - position.x, body.y - position.y) > this.#steering.snap;
    for (const axis of ["x", "y"] as const) {
      const speed = next[axis] - body[axis];
      const goal = body[axis] + speed * this.#fraction;
      const coasted = position[axis] + (speed * elapsed) / TICK_MS;
      position[axis] = isJump ? goal : coasted + (goal - coasted) * eased(elapsed, EASE_MS);
    }
  }
}

function eased(elapsed: number, ms: number): number {
  return 1 - Math.exp(-elapsed / ms);
}
