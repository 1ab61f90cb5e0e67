// Flight with linear air drag, in closed form. Clients draw shells with these functions, so they are wire format.
import { atan2, cos, exp, expTail, length, type Point, sin } from "../core/math.ts";

export interface Air {
  /** Both in px/tick². Wind blows to the right and gravity pulls down. */
  wind: number;
  gravity: number;
  mass: number;
  drag: number;
}

export interface Shot extends Air {
  /** In px/tick. */
  speed: number;
  /** In degrees: 0 is right and 90 is up. */
  angle: number;
}

/** How far a unit of starting speed carries a shell by `tick`, and how far a unit of steady force does. */
function reach({ mass, drag }: Air, tick: number): { bySpeed: number; byForce: number } {
  // Without drag the mass does not count, and without time nothing does. Either may be 0.
  const k = drag === 0 || tick === 0 ? 0 : drag / mass;
  const decay = k * tick;
  // The textbook form divides by k², which loses every digit as the drag nears zero.
  if (Math.abs(decay) <= 1) {
    const tail = expTail(-decay);
    return { bySpeed: tick * (1 - decay * tail), byForce: tick * tick * tail };
  }
  const bySpeed = (1 - exp(-decay)) / k;
  return { bySpeed, byForce: (tick - bySpeed) / k };
}

/** Where a shot is after `tick` ticks, from where it began. y grows downward. */
export function shotOffset(shot: Shot, tick: number): Point {
  return trajectory(shot)(tick);
}

/** `shotOffset` for many ticks of one shot. */
export function trajectory(shot: Shot): (tick: number) => Point {
  const across = shot.speed * cos(shot.angle);
  const upward = shot.speed * sin(shot.angle);
  return (tick) => {
    const { bySpeed, byForce } = reach(shot, tick);
    return { x: across * bySpeed + shot.wind * byForce + 0, y: shot.gravity * byForce - upward * bySpeed + 0 };
  };
}

/** The one shot that is at `offset` after exactly `tick` ticks. */
export function shotThrough(air: Air, offset: Point, tick: number): { speed: number; angle: number } {
  const { bySpeed, byForce } = reach(air, tick);
  const across = (offset.x - air.wind * byForce) / bySpeed;
  const upward = (air.gravity * byForce - offset.y) / bySpeed;
  return { speed: length(across, upward), angle: atan2(upward, across) };
}
