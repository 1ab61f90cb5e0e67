// Letters from the system. Writing one needs no record of its reader, so any rule can add one to its changes.
import { type Change, type Goods, ledgerEntry, newId, type Occasion, type Rows } from "./records.ts";

export interface Draft extends Partial<Goods> {
  subject: string;
  text: string;
}

export const OVERFLOW: Draft = { subject: "Your bag was full", text: "Make some room, and then take these." };

export function letterRow(playerId: string, draft: Draft, occasion: Occasion): Rows["letters"] {
  const { subject, text, gold = 0 } = draft;
  return { id: newId(occasion), playerId, senderId: null, subject, text, gold, isRead: false, sentAt: occasion.now };
}

/** What is attached is the reader's from now on, and waits in the letter until it is claimed. */
export function systemLetter(playerId: string, draft: Draft, occasion: Occasion): Change[] {
  const { gold = 0, items = [] } = draft;
  return [
    ...enclose(playerId, draft, occasion),
    ...ledgerEntry(playerId, "gold", gold, occasion),
    ...items.flatMap(({ item, count }) => ledgerEntry(playerId, `item:${item}`, count, occasion)),
  ];
}

/** A letter with what the reader owns already, and so with no entry in the ledger. */
export function enclose(playerId: string, draft: Draft, occasion: Occasion): Change[] {
  const letter = letterRow(playerId, draft, occasion);
  const counts = new Map<string, number>();
  for (const { item, count } of draft.items ?? []) counts.set(item, (counts.get(item) ?? 0) + count);
  const attachments = [...counts].map(([item, count]) => ({ letterId: letter.id, playerId, item, count }));
  return [{ table: "letters", put: letter }, ...attachments.map((put): Change => ({ table: "attachments", put }))];
}
