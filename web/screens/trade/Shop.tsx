import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isTradable, levelOf, MAX_QUANTITY, type Session } from "../../../src/client/index.ts";
import { content, profile } from "../../state/account.ts";
import { kept, stacksOf, useAnswer, useNow } from "../../state/keeping.ts";
import { announce } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Act } from "../../ui/Act.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Gold, HowMany, ItemCard, LevelNeeded } from "../../ui/goods.tsx";
import { Empty } from "../../ui/notices.tsx";
import { Icon } from "../../ui/pictures.tsx";

const words = text.shop;

export function Shop({ session }: { session: Session }): VNode {
  const [page, setPage] = useState<keyof typeof words.pages>("supplies");
  return (
    <>
      <div class="toolbar">
        <Choice options={words.pages} value={page} onChoose={setPage} />
      </div>
      {(page === "supplies" || page === "gear") && <Wares key={page} session={session} isGear={page === "gear"} />}
      {page === "sell" && <Selling session={session} />}
      {page === "buyBack" && <BuyingBack session={session} />}
    </>
  );
}

function Wares({ session, isGear }: { session: Session; isGear: boolean }): VNode {
  const [wanted, setWanted] = useState("");
  const [restocks, setRestocks] = useState(0);
  const shop = useAnswer(async () => ({ ...(await session.lobby.request("shop")), at: Date.now() }), restocks);
  const elapsed = useNow() - (shop?.at ?? 0);
  const hasRestocked = shop?.stocks.some(({ restocksInMs }) => restocksInMs < elapsed);
  useEffect(() => void (hasRestocked && setRestocks(restocks + 1)), [hasRestocked]);

  const { wares, items } = content.value;
  const { gold, exp } = profile.value;
  const stockOf = (id: string) => shop?.stocks.find(({ ware }) => ware === id);
  const mostOf = (id: string): number =>
    Math.min(Math.floor(gold / wares[id]!.price), stockOf(id)?.left ?? MAX_QUANTITY);
  const shown = Object.entries(wares)
    .filter(([, { item }]) => Boolean(items[item]!.gear) === isGear)
    .sort(([, a], [, b]) => a.level - b.level || a.price - b.price);
  const ware = wares[wanted];
  async function buy(count: number): Promise<void> {
    await kept(session, session.change("buy", { ware: wanted, count }));
    announce(words.bought(items[ware!.item]!.name, count));
  }

  return (
    <>
      <ul class="goods scrolls">
        {shown.map(([id, { item, price, level, stock: full }]) => {
          const stock = stockOf(id);
          const owned = profile.value.items.find((stack) => stack.item === item)?.count;
          const notes = (
            <>
              <LevelNeeded level={level} />
              {stock && <span class="chip honour">{words.left(stock.left)}</span>}
              {stock && stock.left < full! && (
                <span class="chip">{words.restocksIn(stock.restocksInMs - elapsed)}</span>
              )}
              {owned && <span class="chip strength">{words.owned(owned)}</span>}
            </>
          );
          return (
            <ItemCard key={id} item={item} notes={notes}>
              <button
                type="button"
                class="button primary small"
                disabled={mostOf(id) === 0 || level > levelOf(content.value, exp)}
                onClick={() => setWanted(id)}
              >
                {words.buy} <Gold amount={price} />
              </button>
            </ItemCard>
          );
        })}
      </ul>
      {ware && (
        <HowMany
          action={words.buy}
          item={ware.item}
          most={mostOf(wanted)}
          price={ware.price}
          submit={buy}
          onClose={() => setWanted("")}
        />
      )}
    </>
  );
}

function Selling({ session }: { session: Session }): VNode {
  const [offered, offer] = useState("");
  const { items } = content.value;
  const stacks = stacksOf(({ sells }) => sells > 0).filter(({ item }) => isTradable(content.value, item));
  const stack = stacks.find(({ item }) => item === offered);
  if (stacks.length === 0) return <Nothing title={words.nothingToSell} hint={text.goods.emptyBagHint} />;
  return (
    <>
      <ul class="goods scrolls">
        {stacks.map(({ item, count }) => (
          <ItemCard key={item} item={item} count={count}>
            <button type="button" class="button small" onClick={() => offer(item)}>
              {words.sell} <Gold amount={items[item]!.sells} />
            </button>
          </ItemCard>
        ))}
      </ul>
      {stack && (
        <HowMany
          action={words.sell}
          item={offered}
          most={Math.min(stack.count, MAX_QUANTITY)}
          price={items[offered]!.sells}
          submit={(count) => kept(session, session.change("sell", { item: offered, count })).then(() => offer(""))}
          onClose={() => offer("")}
        />
      )}
    </>
  );
}

function BuyingBack({ session }: { session: Session }): VNode {
  const sales = useAnswer(() => session.lobby.request("shop"))?.sales;
  if (sales?.length === 0) return <Nothing title={words.nothingSold} hint={words.nothingSoldHint} />;
  return (
    <ul class="goods scrolls">
      {sales?.map(({ id, item, count, gold }) => (
        <ItemCard key={id} item={item} count={count}>
          <Act
            look="small"
            disabled={profile.value.gold < gold}
            run={() => kept(session, session.change("buyBack", { sale: id }))}
          >
            {words.buy} <Gold amount={gold} />
          </Act>
        </ItemCard>
      ))}
    </ul>
  );
}

function Nothing({ title, hint }: { title: string; hint: string }): VNode {
  return (
    <Empty title={title} hint={hint}>
      <Icon of={{ icon: "coin", colour: "#ffd93d" }} />
    </Empty>
  );
}
