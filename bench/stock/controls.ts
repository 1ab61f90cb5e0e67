// What the real-time rooms share. They take Colyseus's own inputs, which cost less than messages.
import { type SchemaType, schema, t } from "@colyseus/schema";

export const TICK_RATE = 30;

/** `x` and `y` are -1, 0 or 1, and `aim` is in 256ths of a turn. */
export const Controls = schema({ x: t.int8(), y: t.int8(), aim: t.uint8(), fire: t.boolean() }, "Controls");
export type Controls = SchemaType<typeof Controls>;

export interface RoomOptions {
  /** As many as Salvo's mode sends at most. */
  patchesPerSecond: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
