// A replay as one file: gzip around MessagePack. It holds the commands, what spectators saw, and the content.
import { pack, unpack } from "msgpackr";
import { z } from "zod";
import type { Content } from "../progress/content.ts";
import { BOT_LEVELS, type Entrant, MAX_SEATS, type Result } from "../sim/core/mode.ts";
import { type Beginning, bytesShape, JOURNAL_FORMAT, type Page, pageShape, read, write } from "./journal.ts";
import { REFUSALS, Refusal } from "./refusals.ts";

export const MAX_REPLAY_BYTES = 256e6;

export interface Replay<P = Page> {
  beginning: Beginning;
  /** Null for a battle that was set aside. Its entrants include latecomers. */
  ending: { entrants: Entrant[]; result: Result } | null;
  pages: P[];
  content: Content;
  /** The content's pictures, by `file`. */
  files: ReadonlyMap<string, Uint8Array>;
}

const entrants = z
  .array(z.looseObject({ name: z.string(), team: z.int(), level: z.int(), bot: z.enum(BOT_LEVELS).optional() }))
  .max(MAX_SEATS);
const seatResult = z.looseObject({
  outcome: z.enum(["win", "loss", "draw"]),
  quit: z.boolean(),
  stats: z.record(z.string(), z.number()),
});

const labelShape = z.object({ salvo: z.literal("replay"), format: z.int() });
const fileShape = z.object({
  beginning: z.object({
    id: z.string(),
    mode: z.string(),
    rules: z.int(),
    content: z.string(),
    weather: z.string(),
    setup: z.object({ map: z.string(), format: z.string(), seed: z.string(), wind: z.number(), entrants }),
    origin: bytesShape.optional(),
  }),
  ending: z.object({ entrants, result: z.object({ ticks: z.int(), seats: z.array(seatResult) }) }).nullable(),
  pages: z.array(bytesShape).min(1),
  content: bytesShape,
  files: z.array(z.tuple([z.string(), bytesShape])),
});

/** Pages go in as they are stored. Of `beginning`, only what its type names goes in. */
export async function writeReplay(replay: Replay<Uint8Array>): Promise<Uint8Array> {
  const file = { ...replay, content: pack(replay.content), files: [...replay.files] };
  const bytes = write({ salvo: "replay", format: JOURNAL_FORMAT, ...fileShape.parse(file) });
  return new Uint8Array(await new Response(streamOf(bytes).pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
}

/** Rejects with the refusal `bad_replay`. */
export async function readReplay(bytes: Uint8Array): Promise<Replay> {
  try {
    const value = read(await inflate(bytes));
    const { format } = labelShape.parse(value);
    if (format !== JOURNAL_FORMAT) {
      throw new Refusal("bad_replay", `That replay is in format ${format}, and this version reads ${JOURNAL_FORMAT}.`);
    }
    const file = fileShape.parse(value);
    const pages = file.pages.map((page) => pageShape.parse(read(page)));
    if (!pages[0]!.opening) throw new Error("it has no first scene");
    return {
      ...(file as Omit<Replay, "pages" | "content" | "files">),
      pages,
      content: unpack(file.content),
      files: new Map(file.files),
    };
  } catch (error) {
    throw damaged(error);
  }
}

/** For whatever goes wrong while a replay is read or played. */
export function damaged(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = error instanceof z.ZodError ? `at ${error.issues[0]!.path.join(".")}` : (error as Error).message;
  return new Refusal("bad_replay", cause ? `${REFUSALS.bad_replay} (${cause.slice(0, 200)})` : REFUSALS.bad_replay);
}

function streamOf(bytes: Uint8Array): ReadableStream {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
}

async function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_REPLAY_BYTES)
        throw new Refusal("bad_replay", `A replay holds at most ${MAX_REPLAY_BYTES / 1e6} MB.`);
      stream.enqueue(chunk);
    },
  });
  const stream = streamOf(bytes).pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
