// The HTTP side of the protocol: each request is `POST /api/NAME` with JSON, and a token as `Authorization: Bearer`.
import { z } from "zod";
import { exchange, id } from "./protocol.ts";

const MAX_NAME_LENGTH = 16;

/** Names that look the same to a reader have the same key: case, width and invisible characters do not count. */
export function nameKey(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toUpperCase().toLowerCase().replace(/\s+/g, " ").trim().normalize();
}

function isName(text: string): boolean {
  // Marks and joiners are part of a letter in many scripts, so they do not count as length.
  const letters = text.replace(/[\p{M}\u200c\u200d]/gu, "");
  const isPlain = /^[\p{L}\p{N} ._'·・-]+$/u.test(letters) && !/\p{M}{5}/u.test(text);
  return isPlain && [...letters].length <= MAX_NAME_LENGTH && /[\p{L}\p{N}]/u.test(nameKey(text));
}

export const playerName = z
  .string("bad_name")
  .max(100, "bad_name")
  .overwrite((text) => text.normalize().replace(/\s+/g, " ").trim())
  .refine(isName, "bad_name");

const password = z.string("bad_password").min(8, "bad_password").max(200, "bad_password").normalize("NFKC");

const guess = z.string().max(200).normalize("NFKC");

const starter = id.optional().describe("The species of the first pet; any starter if left out");

export const loginShape = z.object({ token: z.string(), playerId: z.string(), name: z.string(), guest: z.boolean() });
export type Login = z.output<typeof loginShape>;

export const API = {
  about: exchange(
    "The server's protocol version, content hash and modes.",
    {},
    z.object({ protocol: z.int(), content: z.string(), modes: z.array(z.string()) }),
  ),
  guest: exchange("Makes an account without a password.", { name: playerName.optional(), pet: starter }, loginShape),
  register: exchange(
    "Makes an account. With a guest's token, it turns that account into this one, progress included.",
    { name: playerName, password, pet: starter },
    loginShape,
  ),
  signIn: exchange(
    "Signs in, and takes over from any other login.",
    { name: z.string().max(100), password: guess },
    loginShape,
  ),
  resume: exchange("Trades a token for a fresh one, and takes over from any other login.", {}, loginShape),
  signOut: exchange("Revokes every token of the account.", {}),
  changePassword: exchange(
    "Revokes every token and closes every connection. Connect again with the new token: seats are held.",
    { current: guess, password },
    loginShape,
  ),
  downloadData: exchange(
    "All that the server keeps of this player, as rows by table.",
    {},
    z.object({ format: z.literal(1), tables: z.record(z.string(), z.array(z.record(z.string(), z.unknown()))) }),
  ),
  deleteAccount: exchange("Deletes the account and all that it kept, for good.", {
    password: guess.optional().describe("A guest has none"),
  }),
};
