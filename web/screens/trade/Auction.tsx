import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type AuctionView,
  isTradable,
  leastBid,
  MAX_PRICE,
  MAX_QUANTITY,
  type Session,
} from "../../../src/client/index.ts";
import { content, login, profile } from "../../state/account.ts";
import { kept, stacksOf, useAnswer, useNow } from "../../state/keeping.ts";
import { text } from "../../text/index.ts";
import { Act } from "../../ui/Act.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { Gold, ItemCard } from "../../ui/goods.tsx";
import { Name } from "../../ui/Name.tsx";
import { Empty, Waiting } from "../../ui/notices.tsx";
import { Icon } from "../../ui/pictures.tsx";

type Lot = AuctionView["lots"][number];

const words = text.auction;

export function Auction({ session }: { session: Session }): VNode {
  const { lobby } = session;
  const [isListing, setListing] = useState(false);
  const [notice, setNotice] = useState<(AuctionView & { at: number }) | undefined>(undefined);
  const answer = useAnswer(async () => ({ ...(await lobby.request("watchAuction")), at: Date.now() }));
  useEffect(() => {
    const stop = lobby.on("auction", (view) => setNotice({ ...view, at: Date.now() }));
    return () => {
      stop();
      lobby.request("stopWatchingAuction").catch(() => {});
    };
  }, [lobby]);
  const now = useNow();
  if (!answer) return <Waiting label={text.loading} />;

  const { lots, nextCallInMs, at } = notice && notice.at > answer.at ? notice : answer;
  const [block, ...queue] = lots;
  const own = lots.find(({ id }) => id === answer.own?.id) ?? answer.own;
  const { guest } = login.value;
  return (
    <div class="stack scrolls">
      <div class="toolbar">
        <small>
          {guest ? words.guestsWatch : own ? words.yourLot(own.count, content.value.items[own.item]!.name) : words.hint}
        </small>
        {own ? (
          <Act disabled={own.bidder !== null} run={() => kept(session, session.change("withdrawLot", {}))}>
            {words.withdraw}
          </Act>
        ) : (
          <button
            type="button"
            class="button"
            disabled={guest || sellable().length === 0}
            onClick={() => setListing(true)}
          >
            {words.list}
          </button>
        )}
      </div>
      {block ? (
        <Block session={session} lot={block} msLeft={at + nextCallInMs - now} />
      ) : (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Icon of={{ icon: "gem", colour: "#7cc8ff" }} />
        </Empty>
      )}
      {queue.length > 0 && <h3>{words.next}</h3>}
      <ul class="goods">
        {queue.map(({ id, item, count, price }) => (
          <ItemCard key={id} item={item} count={count}>
            <Gold amount={price} />
          </ItemCard>
        ))}
      </ul>
      {isListing && <Listing session={session} onClose={() => setListing(false)} />}
    </div>
  );
}

function Block({ session, lot, msLeft }: { session: Session; lot: Lot; msLeft: number }): VNode {
  const { id, item, count, seller, bidder, bid, price, calls, rounds } = lot;
  const { playerId, guest } = login.value;
  const least = leastBid(content.value, lot);
  const isLast = calls === words.calls.length - 1 || rounds + 1 >= content.value.progress.auction.mostCalls;
  const mayBid = !guest && seller.id !== playerId && bidder?.id !== playerId;
  return (
    <section class="block">
      <div class="stack">
        <ul class="goods">
          <ItemCard item={item} count={count} />
        </ul>
        <dl class="figures">
          <div>
            <dt>{words.seller}</dt>
            <dd>
              <Name of={{ playerId: seller.id, name: seller.name }} />
            </dd>
          </div>
          <div>
            <dt>{bidder ? words.bid : words.price}</dt>
            <dd>
              <Gold amount={bidder ? bid : price} />
            </dd>
          </div>
          <div>
            <dt>{words.bidder}</dt>
            <dd>{bidder ? <Name of={{ playerId: bidder.id, name: bidder.name }} /> : words.nobody}</dd>
          </div>
        </dl>
      </div>
      <div class="stack">
        <p class="call" role="status">
          {words.calls[calls]}
        </p>
        <small>{(isLast ? words.closesIn : words.nextCallIn)(msLeft)}</small>
        {bidder?.id === playerId && <p class="hint">{words.leading}</p>}
        {mayBid && (
          <Form submit={({ gold }) => kept(session, session.change("bid", { lot: id, gold: Number(gold) }))}>
            <Field
              key={`${id} ${least}`}
              label={words.yourBid(least)}
              name="gold"
              type="number"
              required
              min={least}
              max={MAX_PRICE}
              defaultValue={String(least)}
            />
            <button type="submit" class="button primary" disabled={profile.value.gold < least}>
              {profile.value.gold < least ? words.tooDear : words.placeBid}
            </button>
          </Form>
        )}
      </div>
    </section>
  );
}

function sellable(): { item: string; count: number }[] {
  return stacksOf(() => true).filter(({ item }) => isTradable(content.value, item));
}

function Listing({ session, onClose }: { session: Session; onClose(): void }): VNode {
  const { items, progress } = content.value;
  const list = (item: string, count: number, price: number): Promise<unknown> =>
    kept(session, session.change("listLot", { item, count, price })).then(onClose);
  return (
    <Dialog title={words.list} onClose={onClose}>
      <Form submit={({ item = "", count, price }) => list(item, Number(count), Number(price))}>
        <label class="field">
          <span>{words.item}</span>
          <select name="item">
            {sellable().map(({ item, count }) => (
              <option key={item} value={item}>
                {items[item]!.name} {text.times(count)}
              </option>
            ))}
          </select>
        </label>
        <div class="row">
          <Field label={words.count} name="count" type="number" required min={1} max={MAX_QUANTITY} defaultValue="1" />
          <Field label={words.price} name="price" type="number" required min={1} max={MAX_PRICE} />
        </div>
        <small>{words.terms(progress.auction.feePercent)}</small>
        <button type="submit" class="button primary">
          {words.queue}
        </button>
      </Form>
    </Dialog>
  );
}
