// What a battle writes down as it runs. Recovery reads it back, and a replay is the same pages with their content.
import { Packr } from "msgpackr";
import { z } from "zod";
import type { Setup } from "../sim/core/mode.ts";
import type { StampedOrder } from "../sim/core/play.ts";
import { TICKS_PER_SECOND } from "../sim/core/time.ts";

/** Of journals and replay files alike. It also covers the encodings of state and content that they hold. */
export const JOURNAL_FORMAT = 1;

const LONGEST_BATTLE_TICKS = 6 * 3600 * TICKS_PER_SECOND;

const tick = z.int().min(0).max(LONGEST_BATTLE_TICKS);
export const bytesShape: z.ZodType<Uint8Array> = z.instanceof(Uint8Array);

/** With the content and the commands, this decides a battle. A replay shows all of it to anyone. */
export interface Beginning {
  id: string;
  mode: string;
  /** The mode's version. */
  rules: number;
  /** The hash of the content to play by. */
  content: string;
  weather: string;
  setup: Setup;
  /** A saved world to go on with, instead of a new one from the setup. */
  origin?: Uint8Array;
}

export const pageShape = z.object({
  /** The world had played up to here. */
  tick,
  /** Tick, seat and command of each that was obeyed. */
  orders: z.array(z.tuple([tick, z.int().min(0), z.looseObject({ type: z.string() })])),
  /** The whole of what spectators saw: on a battle's first page, and on the first after each recovery. */
  opening: z.object({ tick, reflection: bytesShape, state: bytesShape }).optional(),
  /** Tick, state patch and passing events of each change that they saw. */
  scenes: z.array(z.tuple([tick, bytesShape, z.array(z.unknown())])),
});
export type Page = z.output<typeof pageShape>;
export type Opening = NonNullable<Page["opening"]>;

export function ordersOf(pages: readonly Page[]): StampedOrder[] {
  return pages.flatMap(({ orders }) => orders.map(([tick, seat, command]) => ({ tick, seat, command })));
}

// Records write the field names of a page's commands once.
const packr = new Packr({ useRecords: true, structuredClone: false });

/** A copy, since the packer's own buffer would otherwise travel to the database's thread with it. */
export function write(value: unknown): Uint8Array {
  return new Uint8Array(packr.pack(value));
}

export function read<Value>(bytes: Uint8Array): Value {
  return packr.unpack(bytes);
}
