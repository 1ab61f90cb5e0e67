// Wearing and discarding items. A worn piece stays in its row, marked, so it is never both worn and in the bag.
import { type Content, lookUp } from "./content.ts";
import type { GearSlot } from "./goods-tables.ts";
import type { Holdings } from "./holdings.ts";
import { levelOf } from "./levels.ts";
import type { Ruling } from "./records.ts";
import { type Held, roomFor } from "./stacks.ts";

/** The item in each slot. Should new content put two worn pieces in one slot, one of them counts. */
export function outfitOf({ items }: Content, held: readonly Held[]): Partial<Record<GearSlot, string>> {
  const pairs = held.flatMap(({ item, worn }) => {
    const slot = lookUp(items, item)?.gear?.slot;
    return worn && slot ? [[slot, item]] : [];
  });
  return Object.fromEntries(pairs);
}

export function equip(
  holdings: Holdings,
  { item }: { item: string },
): Ruling<null, "no_such_item" | "not_gear" | "level_too_low" | "bag_full"> {
  const { content } = holdings.occasion;
  if (holdings.stack(item).count === 0) return { refusal: "no_such_item" };
  const gear = lookUp(content.items, item)?.gear;
  if (!gear) return { refusal: "not_gear" };
  if (levelOf(content, holdings.player.exp) < gear.level) return { refusal: "level_too_low" };
  const old = outfitOf(content, holdings.player.items)[gear.slot];
  holdings.wear(item, true);
  return old === undefined || old === item ? holdings.ruling(null) : unequip(holdings, { item: old });
}

export function unequip(holdings: Holdings, { item }: { item: string }): Ruling<null, "no_such_item" | "bag_full"> {
  if (!holdings.stack(item).worn) return { refusal: "no_such_item" };
  if (roomFor(holdings.player.items, item) === 0) return { refusal: "bag_full" };
  holdings.wear(item, false);
  return holdings.ruling(null);
}

/** Why this many of an item cannot leave the bag, if they cannot. */
export function shortOf(
  holdings: Holdings,
  item: string,
  count: number,
): "no_such_item" | "not_enough_items" | undefined {
  const spare = holdings.count(item);
  if (spare === 0) return "no_such_item";
  return spare < count ? "not_enough_items" : undefined;
}

export function discard(
  holdings: Holdings,
  { item, count }: { item: string; count: number },
): Ruling<null, "no_such_item" | "not_enough_items"> {
  const refusal = shortOf(holdings, item, count);
  if (refusal) return { refusal };
  holdings.gainItem(item, -count);
  return holdings.ruling(null);
}
