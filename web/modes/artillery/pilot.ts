// What the player means to do, whether by key, mouse or finger, and the commands that say so.
import { signal } from "@preact/signals";
import type { Refusal } from "../../../src/client/index.ts";
import { facesLeft } from "../../../src/sim/artillery/commands.ts";
import { gridAngle, gridPower } from "../../../src/sim/artillery/flight.ts";
import { isAimed } from "../../../src/sim/combat/skills.ts";
import { clamp } from "../../../src/sim/core/math.ts";
import { announce, complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import type { Match } from "./match.ts";

/** What is held down, and not just pressed. */
export type Hold = "left" | "right" | "up" | "down" | "fire";

const BEAT_MS = 30;
/** Others see the barrel move at this pace. A shot carries its own angle. */
const AIM_SEND_MS = 120;
/** A tap turns the barrel by one degree. Held for longer than this, it sweeps. */
const TAP_MS = 220;
const DEGREES_PER_SECOND = 36;
/** From no power to full. It then falls again. */
const SWING_MS = 3000;
/** A newcomer taps Fire, and would hit only themselves. */
const LEAST_POWER = 5;

/** A command that crossed the end of its turn, or a drop, needs no word: the screen shows both. */
const EVIDENT = ["not_your_turn", "already_charging", "fallen", "battle_over", "disconnected"];

export function send(request: Promise<unknown>): void {
  request.catch((refusal: Refusal) => EVIDENT.includes(refusal.code) || complain(refusal));
}

export class Pilot {
  /** In degrees above the level, on the side that the pet faces. */
  readonly elevation = signal(0);
  readonly power = signal(0);
  readonly lastPower = signal<number | undefined>(undefined);
  facing: -1 | 1 = 1;
  readonly #match: Match;
  /** Since when each is held. */
  readonly #held = new Map<Hold, number>();
  #chargingSince: number | undefined;
  #walking: -1 | 0 | 1 = 0;
  #told = { angle: 0, at: 0 };

  constructor(match: Match) {
    this.#match = match;
    this.#adoptAngle();
  }

  get angle(): number {
    return gridAngle(this.facing < 0 ? 180 - this.elevation.value : this.elevation.value);
  }

  get isCharging(): boolean {
    return this.#chargingSince !== undefined;
  }

  /** Keeps time by itself, so that aim and power do not depend on the frame rate. */
  start(life: AbortSignal): void {
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      this.#beat(now, Math.min(now - last, 200));
      last = now;
    }, BEAT_MS);
    const stop = this.#match.link.onChange(() => this.#follow());
    life.addEventListener("abort", () => {
      clearInterval(timer);
      stop();
    });
  }

  press(hold: Hold): void {
    this.#held.set(hold, performance.now());
    if (hold === "fire") this.#charge();
    else if (hold === "up" || hold === "down") this.#tilt(hold === "up" ? 1 : -1);
    else this.#steer();
  }

  /** A charge that is lost, to a switch of windows say, is not fired. The player may charge again while time lasts. */
  release(hold: Hold, isLost: boolean): void {
    if (!this.#held.delete(hold)) return;
    if (hold === "left" || hold === "right") this.#steer();
    if (hold !== "fire" || !this.isCharging) return;
    if (isLost) this.#dropCharge();
    else this.#fire();
  }

  /** In degrees: 0 is right and 90 is up. */
  pointAt(degrees: number): void {
    const angle = gridAngle(degrees);
    this.facing = facesLeft(angle) ? -1 : 1;
    this.elevation.value = this.facing < 0 ? 180 - angle : angle > 180 ? angle - 360 : angle;
  }

  pick(slot: number): void {
    const { link, me, mayMove } = this.#match;
    const skill = me.skills[slot]?.id;
    if (skill && mayMove) send(link.request("pick", { skill }));
  }

  use(slot: number): void {
    const { link, me, mayMove } = this.#match;
    const item = me.items[slot]?.item;
    if (item && mayMove) send(link.request("use", { item }));
  }

  pass(): void {
    if (this.#match.isMyTurn) send(this.#match.link.request("pass"));
  }

  /** Any command takes the seat back from a stand-in. */
  tellAngle(): void {
    this.#told = { angle: this.angle, at: performance.now() };
    send(this.#match.link.request("aim", { angle: this.angle }));
  }

  #adoptAngle(): void {
    this.pointAt(this.#match.me.angle / 10);
    this.#told.angle = this.angle;
  }

  #follow(): void {
    const { me, isMyTurn, link } = this.#match;
    if (me.standIn && this.angle === this.#told.angle) this.#adoptAngle();
    if (!isMyTurn || link.status !== "open") this.#dropCharge();
    // The server ends a walk with its turn, and with the connection.
    if (!this.#match.mayMove || link.status !== "open") this.#walking = 0;
    else this.#steer();
  }

  #beat(now: number, ms: number): void {
    const sweeps = (hold: Hold): number => Number(now - (this.#held.get(hold) ?? now) > TAP_MS);
    this.#tilt(((sweeps("up") - sweeps("down")) * DEGREES_PER_SECOND * ms) / 1000);
    if (this.isCharging) this.power.value = this.#powerNow();
    if (this.angle !== this.#told.angle && now - this.#told.at >= AIM_SEND_MS) this.tellAngle();
  }

  #tilt(degrees: number): void {
    this.elevation.value = clamp(this.elevation.value + degrees, -90, 90);
  }

  #steer(): void {
    const direction = (Number(this.#held.has("right")) - Number(this.#held.has("left"))) as -1 | 0 | 1;
    if (this.isCharging) return;
    if (direction !== 0) this.facing = direction;
    if (direction === this.#walking || !this.#match.mayMove) return;
    this.#walking = direction;
    send(this.#match.link.request("walk", { direction }));
  }

  #charge(): void {
    const { link, isMyTurn, mayMove, picked } = this.#match;
    if (!isMyTurn || this.isCharging) return;
    if (!isAimed(picked)) {
      send(link.request("fire", { angle: this.angle, power: 0 }));
      return;
    }
    this.#chargingSince = performance.now();
    if (!mayMove) return;
    const charging = link.request("charge");
    charging.catch((refusal: Refusal) => refusal.code === "already_charging" || this.#dropCharge());
    send(charging);
  }

  #powerNow(): number {
    const swingMs = Math.min(SWING_MS, this.#match.tables.rules.chargeMs / 2);
    const swings = ((performance.now() - this.#chargingSince!) / swingMs) % 2;
    return gridPower(100 * (1 - Math.abs(1 - swings)));
  }

  #fire(): void {
    const power = this.#powerNow();
    this.#dropCharge();
    if (power < LEAST_POWER) {
      announce(text.artillery.holdLonger);
      return;
    }
    this.lastPower.value = power;
    send(this.#match.link.request("fire", { angle: this.angle, power }));
  }

  #dropCharge(): void {
    this.#chargingSince = undefined;
    this.power.value = 0;
  }
}
