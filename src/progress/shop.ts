// The shop. Limited stock is each player's own, so nobody can empty it for others, and it comes back by the clock alone.
import { shortOf } from "./bag.ts";
import { type Content, lookUp } from "./content.ts";
import type { Ware } from "./goods-tables.ts";
import type { Holdings } from "./holdings.ts";
import { levelOf } from "./levels.ts";
import { type Change, newId, type Occasion, type Rows, type Ruling } from "./records.ts";
import { credit } from "./tasks.ts";

/** How many of a player's last sales can be bought back. */
const BUY_BACKS = 10;

export interface Dealings {
  purchases: readonly Rows["purchases"][];
  /** The newest first. */
  sales: readonly Rows["sales"][];
}

type Moment = Pick<Occasion, "content" | "now">;

export interface Stock {
  ware: string;
  left: number;
  restocksAt: number;
}

function stockOf(id: string, ware: Ware, { purchases }: Dealings, { content, now }: Moment): Stock {
  const bought = purchases.find((row) => row.ware === id && row.restocksAt > now);
  const period = content.world.cadence.restockShop * ware.restocks;
  const restocksAt = bought?.restocksAt ?? now - (now % period) + period;
  return { ware: id, left: Math.max((ware.stock ?? Infinity) - (bought?.count ?? 0), 0), restocksAt };
}

/** Of the wares that are limited. */
export function stocks(dealings: Dealings, occasion: Moment): Stock[] {
  const limited = Object.entries(occasion.content.wares).filter(([, ware]) => ware.stock !== undefined);
  return limited.map(([id, ware]) => stockOf(id, ware, dealings, occasion));
}

export function buy(
  holdings: Holdings,
  { ware: id, count }: { ware: string; count: number },
  dealings: Dealings,
): Ruling<null, "no_such_ware" | "level_too_low" | "out_of_stock" | "not_enough_gold"> {
  const { player, occasion } = holdings;
  const ware = lookUp(occasion.content.wares, id);
  if (!ware) return { refusal: "no_such_ware" };
  if (levelOf(occasion.content, player.exp) < ware.level) return { refusal: "level_too_low" };
  const { left, restocksAt } = stockOf(id, ware, dealings, occasion);
  if (left < count) return { refusal: "out_of_stock" };
  if (player.gold < ware.price * count) return { refusal: "not_enough_gold" };
  holdings.gain("gold", -ware.price * count);
  holdings.gainItem(ware.item, count);
  credit(holdings, "buy", count);
  if (ware.stock === undefined) return holdings.ruling(null);
  const put = { playerId: player.id, ware: id, count: ware.stock - left + count, restocksAt };
  return holdings.ruling(null, { table: "purchases", put });
}

/** A timed item cannot change hands, since its time would start again. */
export function isTradable({ items }: Content, item: string): boolean {
  return lookUp(items, item)?.lastsMs === undefined;
}

export function sell(
  holdings: Holdings,
  { item, count }: { item: string; count: number },
  { sales }: Dealings,
): Ruling<{ gold: number }, "no_such_item" | "not_enough_items" | "not_tradable"> {
  const { player, occasion } = holdings;
  const refusal = shortOf(holdings, item, count);
  if (refusal) return { refusal };
  const gold = (lookUp(occasion.content.items, item)?.sells ?? 0) * count;
  if (gold === 0 || !isTradable(occasion.content, item)) return { refusal: "not_tradable" };
  holdings.gainItem(item, -count);
  holdings.gain("gold", gold);
  credit(holdings, "sell", count);
  const forgotten = sales.slice(BUY_BACKS - 1).map(({ id }): Change => ({ table: "sales", remove: { id } }));
  const put = { id: newId(occasion), playerId: player.id, item, count, gold };
  return holdings.ruling({ gold }, { table: "sales", put }, ...forgotten);
}

/** Those whose item the content still has. */
export function buyBacks({ items }: Content, { sales }: Dealings): Rows["sales"][] {
  return sales.filter(({ item }) => lookUp(items, item));
}

/** For just what the shop paid. */
export function buyBack(
  holdings: Holdings,
  { sale: id }: { sale: string },
  dealings: Dealings,
): Ruling<null, "no_such_sale" | "not_enough_gold"> {
  const sale = buyBacks(holdings.occasion.content, dealings).find((row) => row.id === id);
  if (!sale) return { refusal: "no_such_sale" };
  if (holdings.player.gold < sale.gold) return { refusal: "not_enough_gold" };
  holdings.gain("gold", -sale.gold);
  holdings.gainItem(sale.item, sale.count);
  return holdings.ruling(null, { table: "sales", remove: { id } });
}
