// From keys, mouse and fingers to one tick's input.
import { FOCUS, type Controls as Input, THRUST, wholeAngle } from "../../../src/sim/barrage/steering.ts";
import type { Point } from "../../../src/sim/core/math.ts";
import { watchKeys } from "../../battle/keys.ts";
import type { Match } from "./match.ts";

export const SKILLS = ["first", "second", "third", "fourth"] as const;
type Action = (typeof SKILLS)[number] | "up" | "right" | "down" | "left" | "focus";

const KEYS: Record<string, Action> = {
  ...{ ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left", ShiftLeft: "focus" },
  ...{ KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left", ShiftRight: "focus" },
  ...{ Space: "first", KeyF: "second", KeyQ: "third", KeyE: "fourth" },
  ...{ Digit1: "first", Digit2: "second", Digit3: "third", Digit4: "fourth" },
};

/** A finger flies the plane once it is this many px from where it came down, and at full speed from the second. */
const DEAD_PX = 6;
const FULL_PX = 28;
/** Further out it drags that point along, so that turning back is quick. */
const LEASH_PX = 56;

function bearing(from: Point, to: Point): number {
  return wholeAngle((Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI);
}

export class Controls {
  #isHeld = (_action: Action): boolean => false;
  /** The skills' bits: held by the mouse, held on the panel, and tapped since the last input. */
  #clicked = 0;
  #touched = 0;
  #unsent = 0;
  #mouse: Point | undefined;
  #finger: { id: number; from: Point; to: Point } | undefined;
  #aim = 90;

  constructor(private readonly match: Match) {}

  listen(canvas: HTMLElement, signal: AbortSignal): void {
    const press = (action: Action): void => {
      const slot = SKILLS.indexOf(action as never);
      if (slot >= 0) this.#unsent |= 1 << slot;
    };
    this.#isHeld = watchKeys(KEYS, { press }, signal);
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId), { signal });
    for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(name, (event) => this.#point(event), { signal });
    }
    addEventListener("blur", () => this.#letGo(), { signal });
  }

  /** For the buttons of the panel. */
  hold(slot: number, isDown: boolean): void {
    this.#touched = isDown ? this.#touched | (1 << slot) : this.#touched & ~(1 << slot);
    this.#unsent |= this.#touched;
  }

  /** `toArena` turns a place on the screen into one in the arena. */
  read(toArena: (point: Point) => Point): Input {
    const held = (action: Action): number => Number(this.#isHeld(action));
    let way = { x: held("right") - held("left"), y: held("down") - held("up") };
    let keys =
      (way.x || way.y ? THRUST : 0) | (held("focus") ? FOCUS : 0) | this.#clicked | this.#touched | this.#unsent;
    for (const [slot, skill] of SKILLS.entries()) keys |= held(skill) << slot;
    if (this.#finger) {
      const { from, to } = this.#finger;
      way = { x: to.x - from.x, y: to.y - from.y };
      const pull = Math.hypot(way.x, way.y);
      if (pull > DEAD_PX) keys |= pull > FULL_PX ? THRUST : THRUST | FOCUS;
    }
    const here = this.match.pilot.positionOf(this.match.seat);
    const target = here && (this.#mouse ? toArena(this.#mouse) : this.#nearestEnemy(here));
    if (here && target) this.#aim = bearing(here, target);
    return { heading: bearing({ x: 0, y: 0 }, way), aim: this.#aim, keys };
  }

  markSent(): void {
    this.#unsent = 0;
  }

  /** What one aims at without a mouse. */
  #nearestEnemy(here: Point): Point | undefined {
    const { match } = this;
    const distance = ({ x, y }: Point): number => Math.hypot(x - here.x, y - here.y);
    const enemies = match.seats.flatMap((seat) => (match.isOwnSide(seat) ? [] : (match.pilot.positionOf(seat) ?? [])));
    return enemies.sort((a, b) => distance(a) - distance(b))[0];
  }

  #point({ type, pointerType, pointerId: id, buttons, offsetX: x, offsetY: y }: PointerEvent): void {
    if (pointerType === "mouse") {
      this.#mouse = { x, y };
      // The left and right buttons have the bits of the first two skills.
      this.#unsent |= buttons & 3 & ~this.#clicked;
      this.#clicked = buttons & 3;
      return;
    }
    this.#mouse = undefined;
    if (type === "pointerdown") this.#finger ??= { id, from: { x, y }, to: { x, y } };
    if (this.#finger?.id !== id) return;
    const { from } = this.#finger;
    const slack = Math.min(LEASH_PX / Math.hypot(from.x - x, from.y - y), 1);
    const dragged = { id, from: { x: x + (from.x - x) * slack, y: y + (from.y - y) * slack }, to: { x, y } };
    this.#finger = type === "pointerup" || type === "pointercancel" ? undefined : dragged;
  }

  #letGo(): void {
    this.#clicked = 0;
    this.#touched = 0;
    this.#finger = undefined;
  }
}
