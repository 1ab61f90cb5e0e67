// Writing to another player, and what a reader does with letters.
import type { Holdings } from "./holdings.ts";
import { letterRow } from "./letters.ts";
import type { Change, Goods, Letter, Occasion, Rows, Ruling } from "./records.ts";
import { roomFor } from "./stacks.ts";

/** Of letters from players. The second keeps one writer from filling a mailbox. */
const MAILBOX = { letters: 100, fromOneWriter: 10 };

export interface Addressee {
  id: string;
  /** Whether either has the other on their blacklist. */
  isBlocked: boolean;
  /** Who wrote each letter from a player that the addressee keeps. */
  senderIds: readonly string[];
}

export function writeLetter(
  senderId: string,
  { id, isBlocked, senderIds }: Addressee,
  words: { subject: string; text: string },
  occasion: Occasion,
): Ruling<{ playerId: string }, "mail_refused" | "mailbox_full"> {
  if (isBlocked) return { refusal: "mail_refused" };
  const own = senderIds.filter((other) => other === senderId);
  if (senderIds.length >= MAILBOX.letters || own.length >= MAILBOX.fromOneWriter) return { refusal: "mailbox_full" };
  const letter = letterRow(id, { subject: words.subject, text: words.text }, occasion);
  return { changes: [{ table: "letters", put: { ...letter, senderId } }], reply: { playerId: id } };
}

export function holdsGoods({ gold, items }: Goods): boolean {
  return gold > 0 || items.length > 0;
}

function marked({ items: _items, ...row }: Letter, fields: Partial<Rows["letters"]> = {}): Change {
  return { table: "letters", put: { ...row, isRead: true, ...fields } };
}

export function openLetter(holdings: Holdings, letter: Letter | undefined): Ruling<null, "no_such_letter"> {
  return letter ? holdings.ruling(null, marked(letter)) : { refusal: "no_such_letter" };
}

/** Takes the gold and all that fits in the bag. The rest stays in the letter. */
export function claimLetter(
  holdings: Holdings,
  letter: Letter | undefined,
): Ruling<
  { gold: number; items: { item: string; count: number }[] },
  "no_such_letter" | "nothing_to_claim" | "bag_full"
> {
  if (!letter) return { refusal: "no_such_letter" };
  if (!holdsGoods(letter)) return { refusal: "nothing_to_claim" };
  const changes = [marked(letter, { gold: 0 })];
  const items = letter.items.flatMap((row) => {
    const { letterId, item } = row;
    const count = Math.min(row.count, roomFor(holdings.player.items, item));
    holdings.moveItem(item, count);
    changes.push(
      count < row.count
        ? { table: "attachments", put: { ...row, count: row.count - count } }
        : { table: "attachments", remove: { letterId, item } },
    );
    return count > 0 ? [{ item, count }] : [];
  });
  if (letter.gold === 0 && items.length === 0) return { refusal: "bag_full" };
  holdings.moveGold(letter.gold);
  return holdings.ruling({ gold: letter.gold, items }, ...changes);
}

/** `letters` are those of the ids that the player has. */
export function discardLetters(
  holdings: Holdings,
  letters: readonly Letter[],
): Ruling<null, "no_such_letter" | "unclaimed"> {
  if (letters.length === 0) return { refusal: "no_such_letter" };
  if (letters.some(holdsGoods)) return { refusal: "unclaimed" };
  return holdings.ruling(null, ...letters.map(({ id }): Change => ({ table: "letters", remove: { id } })));
}
