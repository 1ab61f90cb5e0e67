// How messages are declared. Handlers, client types and validation all derive from one declaration.
import { z } from "zod";
import { isRefusalCode, REFUSALS, Refusal } from "./refusals.ts";

/** Goes up when a client of the last version would misread the server. */
export const PROTOCOL_VERSION = 1;

export const LIMITS = {
  messageBytes: 4096,
  messagesPerSecond: 120,
  /** What may wait in a socket for a client that does not read. */
  unsentBytes: 256 * 1024,
  /** How long a seat waits for a player who dropped. */
  holdMs: 60_000,
  /** A player has up to three. A school or a mobile carrier puts many behind one address. */
  socketsPerAddress: 300,
  spectators: 50,
  roomsPerPage: 12,
  chatLength: 200,
} as const;

export interface Exchange<Payload extends z.ZodType = z.ZodType, Reply extends z.ZodType = z.ZodType> {
  about: string;
  payload: Payload;
  reply: Reply;
}

export type Exchanges = Record<string, Exchange>;

export interface Protocol {
  /** From a client. Each gets a reply or a refusal. */
  requests: Exchanges;
  /** From the server, unasked. */
  notices: Record<string, z.ZodType>;
}

export function exchange<Shape extends z.ZodRawShape, Reply extends z.ZodType = z.ZodNull>(
  about: string,
  payload: Shape,
  reply?: Reply,
): Exchange<z.ZodObject<Shape, z.core.$strict>, Reply> {
  return { about, payload: z.strictObject(payload), reply: reply ?? (z.null() as z.ZodType as Reply) };
}

export type PayloadOf<E extends Exchange> = z.input<E["payload"]>;
export type ReplyOf<E extends Exchange> = z.output<E["reply"]>;
export type NoticeOf<P extends Protocol, Name extends keyof P["notices"]> = z.output<P["notices"][Name]>;

/** A payload with no required field may be left out. */
export type PayloadArgs<E extends Exchange> =
  Record<never, never> extends PayloadOf<E> ? [payload?: PayloadOf<E>] : [payload: PayloadOf<E>];

/** A handler whose reply is null may answer with nothing. */
type Answer<Reply> = Reply extends null ? null | undefined | ReturnType<() => void> : Reply;

/** One for each request: leaving one out is a compile error. */
export type Handlers<Requests extends Exchanges, Sender> = {
  [Name in keyof Requests]: (
    sender: Sender,
    payload: z.output<Requests[Name]["payload"]>,
  ) => Answer<ReplyOf<Requests[Name]>> | Promise<Answer<ReplyOf<Requests[Name]>>>;
};

/** A shape may give a refusal's code as its error message, and is then refused by that name. */
export function parsePayload<Shape extends z.ZodType>(shape: Shape, payload: unknown): z.output<Shape> {
  const parsed = shape.safeParse(payload ?? {});
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  if (isRefusalCode(message)) throw new Refusal(message);
  const detail = `${path.map(String).join(".") || "payload"}: ${message}`.slice(0, 200);
  throw new Refusal("bad_message", `${REFUSALS.bad_message} (${detail})`);
}

export const id = z.string().min(1).max(64);

/** Made by the client, new for each intent. A request that is sent again with the same key is applied once. */
export const key = z.string().min(8).max(64);

/** One line as a person typed it. Control characters and direction overrides could garble what stands beside it. */
export function line(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " "))
    .normalize()
    .trim()
    .min(1)
    .max(maxLength);
}

const refusalShape = z.object({ code: z.string(), message: z.string() });

/** What every room may send. */
export const COMMON_NOTICES = {
  refused: refusalShape.describe("Why a message that was sent without asking for a reply was refused"),
};
