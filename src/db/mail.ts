// Reading mail, and an admin's gifts.
import { type Content, lookUp } from "../progress/content.ts";
import { type Draft, systemLetter } from "../progress/letters.ts";
import type { Addressee } from "../progress/mail.ts";
import type { Letter, Rows } from "../progress/records.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Reading } from "./reading.ts";
import type { Store } from "./store.ts";

function assemble(letters: Rows["letters"][], attachments: Rows["attachments"][]): Letter[] {
  return letters.map((letter) => ({ items: attachments.filter(({ letterId }) => letterId === letter.id), ...letter }));
}

/** Those of them that are this player's. */
export async function readLetters(store: Store, playerId: string, ids: string[]): Promise<Letter[]> {
  const [letters, attachments] = await store.read(
    { table: "letters", where: { playerId, id: ids } },
    { table: "attachments", where: { letterId: ids } },
  );
  return assemble(letters, attachments);
}

/** The newest first, starting after the letter `before`. */
export async function readMailbox(store: Store, playerId: string, limit: number, before?: string): Promise<Letter[]> {
  const where = { playerId, id: { to: before } };
  const [rows] = await store.read({ table: "letters", where, order: { id: "down" }, limit: limit + 1 });
  const letters = rows.filter(({ id }) => id !== before).slice(0, limit);
  if (letters.length === 0) return [];
  const [attachments] = await store.read({ table: "attachments", where: { letterId: letters.map(({ id }) => id) } });
  return assemble(letters, attachments);
}

/** Test accounts and real players do not find each other. */
export async function readAddressee(
  reading: Reading,
  sender: { id: string; test: boolean },
  nameKey: string,
): Promise<Addressee | undefined> {
  const account = await reading.accountNamed(nameKey);
  // The addressee's version covers what is read of them next.
  if (account?.test !== sender.test || !(await reading.record("players", account.id))) return undefined;
  const pair = [sender.id, account.id];
  const [blocks, letters] = await reading.store.read(
    { table: "relations", where: { playerId: pair, otherId: pair, kind: "blocked" } },
    { table: "letters", where: { playerId: account.id } },
  );
  return { id: account.id, isBlocked: blocks.length > 0, senderIds: letters.flatMap(({ senderId }) => senderId ?? []) };
}

/** To all of these names, or to none. Answers with their ids. */
export function sendGift(
  keeper: Keeper,
  content: Content,
  key: string,
  nameKeys: string[],
  draft: Draft,
): Promise<Outcome<string[], "no_such_addressee" | "no_such_item">> {
  return keeper.change<string[], "no_such_addressee" | "no_such_item">(`gift:${key}`, [], async (reading) => {
    if (draft.items?.some(({ item }) => !lookUp(content.items, item))) return { refusal: "no_such_item" };
    const [accounts] = await reading.store.read({ table: "accounts", where: { nameKey: nameKeys } });
    if (accounts.length < new Set(nameKeys).size) return { refusal: "no_such_addressee" };
    const giving = occasion(content, `gift:${key}`);
    const ids = accounts.map(({ id }) => id);
    return { changes: ids.flatMap((id) => systemLetter(id, draft, giving)), reply: ids };
  });
}
