// Letters from the system. Writing one needs no record of its reader, so any rule can add one to its changes.
import { type Change, type Goods, ledgerEntry, newId, type Occasion, type Rows } from "./records.ts";

export interface Draft extends Partial<Goods> {
  subject: string;
  text: string;
}

export function letterRow(playerId: string, draft: Draft, occasion: Occasion): Rows["letters"] {
  const { subject, text, gold = 0 } = draft;
  return { id: newId(occasion), playerId, senderId: null, subject, text, gold, isRead: false, sentAt: occasion.now };
}

/** What is attached is the reader's from now on, and waits in the letter until it is claimed. */
export function systemLetter(playerId: string, draft: Draft, occasion: Occasion): Change[] {
  const letter = letterRow(playerId, draft, occasion);
  const counts = new Map<string, number>();
  for (const { item, count } of draft.items ?? []) counts.set(item, (counts.get(item) ?? 0) + count);
  return [
    { table: "letters", put: letter },
    ...ledgerEntry(playerId, "gold", letter.gold, occasion),
    ...[...counts].flatMap(([item, count]): Change[] => [
      { table: "attachments", put: { letterId: letter.id, playerId, item, count } },
      ...ledgerEntry(playerId, `item:${item}`, count, occasion),
    ]),
  ];
}
