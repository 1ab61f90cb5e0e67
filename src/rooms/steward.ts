// Serves one lobby's requests about what players keep.

import { matchMaker } from "@colyseus/core";
import { ACTS, type ActName, type ActPayload, type ActReply, act, readBattling, readDealings } from "../db/acts.ts";
import { readOwnLot } from "../db/auction.ts";
import { occasion } from "../db/keeper.ts";
import { readMailbox } from "../db/mail.ts";
import { readNames } from "../db/relations.ts";
import { Holdings } from "../progress/holdings.ts";
import { weighMerge } from "../progress/merging.ts";
import { buyBacks, stocks } from "../progress/shop.ts";
import { censor } from "../progress/social/words.ts";
import { taskBoard } from "../progress/tasks.ts";
import { nameKey } from "../schema/accounts.ts";
import { KEEPING, LETTER_LIMITS } from "../schema/keeping.ts";
import type { Handlers } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import { announceAuction, auctionTopic, showAuction, showLots } from "./auctioneer.ts";
import type { Clerk, Desk } from "./desk.ts";
import { granted, throttle } from "./refusing.ts";
import type { Member } from "./SeatedRoom.ts";
import { refuseIfUnder } from "./sanctions.ts";
import type { Services } from "./services.ts";
import { refreshCard, tell } from "./visitors.ts";

type Requests = typeof KEEPING.requests;
type Served<Name extends keyof Requests> = Handlers<Pick<Requests, Name>, Member>;

/** The auction is shown again at most this often, however many bid. */
const SHOW_EVERY_MS = 1000;

export async function startSteward({ services, serve, notify }: Desk<typeof KEEPING>): Promise<Clerk> {
  const { keeper, log } = services;
  const watchers = new Set<Member>();
  const changed = new Set<boolean>();
  let shownAt = -Infinity;
  const topics = [false, true].map((test) => ({ topic: auctionTopic(test), hear: () => changed.add(test) }));
  for (const { topic, hear } of topics) await matchMaker.presence.subscribe(topic, hear);

  serve(KEEPING.requests, {
    ...changeHandlers(services),
    ...viewHandlers(services),
    async watchAuction(member) {
      watchers.add(member);
      const [view, lot] = await Promise.all([showAuction(services, member.test), readOwnLot(keeper.read(), member.id)]);
      const [own = null] = await showLots(keeper.store, lot ? [lot] : []);
      return { own, ...view };
    },
    stopWatchingAuction: (member) => void watchers.delete(member),
  });

  return {
    left: (member) => watchers.delete(member),
    heard(member, news) {
      if (news.type === "stale") notify([member], "stale", { what: news.what });
    },
    publish() {
      // A lobby holds either test accounts or real players.
      const [watcher] = watchers;
      if (!watcher || performance.now() - shownAt < SHOW_EVERY_MS || !changed.delete(watcher.test)) return;
      shownAt = performance.now();
      showAuction(services, watcher.test).then(
        (view) => notify(watchers, "auction", view),
        (err) => log.error({ err }, "the auction could not be shown"),
      );
    },
    close() {
      for (const { topic, hear } of topics) matchMaker.presence.unsubscribe(topic, hear);
    },
  };
}

type Acts = { [Name in ActName]: (member: Member, payload: ActPayload<Name>) => Promise<ActReply<Name>> };

/** Each runs its act. Some then have somebody to tell. */
function changeHandlers({ keeper, library, mailLimit }: Services): Served<ActName> {
  const pairs = (Object.keys(ACTS) as ActName[]).map((name) => [
    name,
    (member: Member, payload: never) => granted<unknown>(act(keeper, library.content, member, name, payload)),
  ]);
  const acts: Acts = Object.fromEntries(pairs);
  const andThen =
    <Payload, Reply>(run: (member: Member, payload: Payload) => Promise<Reply>, after: (member: Member) => unknown) =>
    async (member: Member, payload: Payload): Promise<Reply> => {
      const reply = await run(member, payload);
      await after(member);
      return reply;
    };
  const showCard = ({ id }: Member): Promise<void> => refreshCard(keeper, library.content(), id);
  const announce = ({ test }: Member): void => announceAuction(test);

  return {
    ...acts,
    choosePet: andThen(acts.choosePet, showCard),
    claimTask: andThen(acts.claimTask, showCard),
    listLot: andThen(acts.listLot, announce),
    withdrawLot: andThen(acts.withdrawLot, announce),
    async bid(member, payload) {
      const { outbid } = await acts.bid(member, payload);
      announce(member);
      if (outbid) tell(outbid, { type: "stale", what: "profile" });
    },
    async sendLetter(member, { key, to, subject, text }) {
      await throttle(mailLimit, member.id);
      await refuseIfUnder(keeper.store, member.id, "mute");
      const content = library.content();
      const letter = { key, nameKey: nameKey(to), subject: censor(content, subject), text: censor(content, text) };
      const { playerId } = await acts.sendLetter(member, letter);
      tell(playerId, { type: "stale", what: "mail" });
    },
  };
}

function viewHandlers({
  keeper,
  library,
}: Services): Served<"profile" | "alerts" | "mergeOdds" | "shop" | "mail" | "tasks"> {
  const { store } = keeper;

  /** As a rule would see them now. Nothing is committed. */
  async function holdingsOf(id: string): Promise<Holdings> {
    const [player] = await keeper.read().players([id]);
    if (!player) throw new Refusal("signed_out");
    return new Holdings(player, occasion(library.content(), "view"));
  }

  return {
    async profile({ id }) {
      const { name, exp, gold, fightingPet, pets, items } = (await holdingsOf(id)).player;
      return { name, exp, gold, fightingPet, pets: pets.map(unowned), items: items.map(unowned) };
    },
    async alerts({ id }) {
      const [holdings, [unread]] = await Promise.all([
        holdingsOf(id),
        store.read({ table: "letters", where: { playerId: id, isRead: false }, distinct: "id", limit: 99 }),
      ]);
      return { mail: unread.length, tasks: taskBoard(holdings).filter(({ status }) => status === "done").length };
    },
    async mergeOdds({ id }, plan) {
      const [holdings, battling] = await Promise.all([holdingsOf(id), readBattling({ reading: keeper.read(), id })]);
      const weighed = weighMerge(holdings, plan, battling);
      if ("refusal" in weighed) throw new Refusal(weighed.refusal);
      return weighed;
    },
    async shop({ id }) {
      const dealings = await readDealings({ reading: keeper.read(), id });
      const [content, now] = [library.content(), Date.now()];
      return {
        stocks: stocks(dealings, { content, now }).map(({ restocksAt, ...stock }) => ({
          restocksInMs: restocksAt - now,
          ...stock,
        })),
        sales: buyBacks(content, dealings).map(unowned),
      };
    },
    async mail({ id }, { before }) {
      const found = await readMailbox(store, id, LETTER_LIMITS.perPage + 1, before);
      const named = await readNames(
        store,
        found.map(({ senderId }) => senderId),
      );
      const letters = found.slice(0, LETTER_LIMITS.perPage).map(({ senderId, items, ...letter }) => ({
        sender: senderId === null ? null : named(senderId),
        items: items.map(({ item, count }) => ({ item, count })),
        ...unowned(letter),
      }));
      return { letters, more: found.length > letters.length };
    },
    tasks: async ({ id }) => taskBoard(await holdingsOf(id)),
  };
}

function unowned<Row extends { playerId: string }>({ playerId: _playerId, ...rest }: Row): Omit<Row, "playerId"> {
  return rest;
}
