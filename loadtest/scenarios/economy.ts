// Clients trade, bid, write, train and merge at once. They repeat requests and lose their connections on purpose.
import { randomUUID } from "node:crypto";
import { type Admin, isAtCap, isInUse, leastBid, type Profile, type Refusal, spareOf } from "../../src/client/index.ts";
import { between, chance, oneOf } from "../../src/sim/core/random.ts";
import type { Bot } from "../bot.ts";
import type { Scenario } from "../scenario.ts";

type Change = Parameters<Bot["session"]["change"]>;
type Wish = [name: Change[0], payload: object] | undefined;
type Errand = (bot: Bot, own: Profile, party: readonly Bot[]) => Wish | Promise<Wish>;

const REPEAT_PERCENT = 15;
const DROP_PERCENT = 3;
const GIFT = { gold: 200_000, eachItem: 40 };

/** What a bot can meet because it chooses at random, or because another was quicker. */
const FAIR = new Set([
  ...["not_enough_gold", "no_such_item", "not_enough_items", "level_too_low", "out_of_stock", "not_tradable"],
  ...["not_hungry", "iq_at_most", "fully_trained", "too_many_pets", "too_many_assistants", "pet_in_use", "bag_full"],
  ...["stars_at_most", "talent_known", "no_talent_slot", "mailbox_full", "too_fast"],
  ...["one_lot", "no_such_lot", "lot_has_bid", "own_lot", "already_leading", "bid_too_low"],
]);

function anyOf<Value>({ random }: Bot, values: readonly Value[]): Value | undefined {
  return values.length > 0 ? oneOf(random, values) : undefined;
}

/** An errand that takes some item from the bag, if there is one for that use. */
function withItem(
  use: "hatches" | "food" | "teaches" | "gear" | "stone" | "sells",
  wish: (item: string, own: Profile, bot: Bot) => Wish,
): Errand {
  return (bot, own) => {
    const stack = anyOf(
      bot,
      own.items.filter((held) => spareOf(held) > 0 && bot.content.items[held.item]![use]),
    );
    return stack && wish(stack.item, own, bot);
  };
}

const ERRANDS: Errand[] = [
  (bot) => ["buy", { ware: anyOf(bot, Object.keys(bot.content.wares)), count: between(bot.random, 1, 2) }],
  withItem("sells", (item) => ["sell", { item }]),
  withItem("hatches", (item) => ["hatch", { item }]),
  withItem("gear", (item) => ["equip", { item }]),
  withItem("food", (item, own) => [
    "feed",
    { pet: own.fightingPet, item, count: spareOf(own.items.find((held) => held.item === item)!) },
  ]),
  withItem("teaches", (item, own) => ["raiseIq", { pet: own.fightingPet, item }]),
  withItem("sells", (item, _own, { random }) => ["listLot", { item, count: 1, price: between(random, 1, 50) }]),
  withItem("stone", (stone, own, bot) => {
    const pet = own.pets.find((other) => isAtCap(bot.content, other));
    const given = anyOf(
      bot,
      own.pets.filter((other) => other !== pet && !isInUse(own, other)),
    );
    return pet && given && ["merge", { pet: pet.id, stone, given: [given.id] }];
  }),
  (bot, own) => {
    const offered = own.pets.find(({ offer }) => offer);
    return offered
      ? ["endTraining", { pet: offered.id, accept: chance(bot.random, 70) }]
      : ["train", { pet: anyOf(bot, own.pets)!.id }];
  },
  (bot, own) => ["assist", { pet: anyOf(bot, own.pets)!.id, assists: chance(bot.random, 50) }],
  (bot, own) => ["learnTalent", { pet: own.fightingPet, talent: anyOf(bot, Object.keys(bot.content.talents)) }],
  (bot, _own, party) => [
    "sendLetter",
    { to: anyOf(bot, party)!.salvo.login!.name, subject: "Hello", text: "Shall we trade?" },
  ],
  async (bot) => {
    const sale = anyOf(bot, (await bot.session.lobby.request("shop")).sales);
    return sale && ["buyBack", { sale: sale.id }];
  },
  async (bot) => {
    const [lot] = (await bot.session.lobby.request("watchAuction")).lots;
    if (chance(bot.random, 10)) return ["withdrawLot", {}];
    return lot && ["bid", { lot: lot.id, gold: leastBid(bot.content, lot) }];
  },
  tendMail,
  async (bot) => {
    const done = (await bot.session.lobby.request("tasks")).find(({ status }) => status === "done");
    return done && ["claimTask", { task: done.task }];
  },
];

async function tendMail(bot: Bot): Promise<Wish> {
  const letter = (await bot.session.lobby.request("mail")).letters.at(-1);
  if (!letter) return undefined;
  return letter.gold + letter.items.length > 0
    ? ["claimLetter", { letter: letter.id }]
    : ["discardLetters", { letters: [letter.id] }];
}

/** Sends one wish under one key: now and then twice at once, or into a connection that then breaks. */
async function pursue(bot: Bot, [name, payload]: NonNullable<Wish>): Promise<void> {
  const { lobby } = bot.session;
  const keyed = { ...payload, key: randomUUID() } as never;
  async function send(): Promise<string> {
    for (;;) {
      await lobby.until(() => true);
      try {
        return JSON.stringify(await bot.timed(lobby.request(name, keyed)));
      } catch (error) {
        if ((error as Refusal).code !== "disconnected") throw error;
      }
    }
  }
  const copies = chance(bot.random, REPEAT_PERCENT) ? 2 : 1;
  const sent = Promise.allSettled(Array.from({ length: copies }, send));
  if (chance(bot.random, DROP_PERCENT)) {
    await bot.pause(0, 3);
    bot.drop(lobby);
    bot.tally.count("drops");
  }
  const answers = await sent;
  const replies = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  if (new Set(replies).size > 1) throw new Error(`One ${name} got two replies: ${replies.join(" and ")}`);
  if (replies.length > 0) bot.tally.count(name);
  bot.tally.count("repeats", copies - 1);
  for (const answer of answers) if (answer.status === "rejected") throw answer.reason;
}

async function trade(bot: Bot, party: readonly Bot[], deadline: AbortSignal): Promise<void> {
  async function run(errand: Errand): Promise<void> {
    await bot.session.lobby.until(() => true);
    const wish = await errand(bot, await bot.session.lobby.request("profile"), party);
    if (wish) await pursue(bot, wish);
  }
  // A read can meet a drop that came just after the last reply.
  const isFair = (code: string): boolean => FAIR.has(code) || code === "disconnected";
  for (let errand: Errand = tendMail; !deadline.aborted; errand = oneOf(bot.random, ERRANDS)) {
    await bot.attempt(run(errand), isFair);
    await bot.pause(50, 400);
  }
}

/** Enough for every errand, whatever the content calls its items. */
function endow(party: readonly Bot[], admin: Admin): Promise<unknown> {
  const useful = Object.entries(party[0]!.content.items).filter(
    ([, item]) => item.hatches || item.food?.exp || item.teaches || item.stone,
  );
  const items = useful.slice(0, 20).map(([item]) => ({ item, count: GIFT.eachItem }));
  const to = party.map(({ salvo }) => salvo.login!.name);
  return admin("sendGift", { key: randomUUID(), to, subject: "For the load test", gold: GIFT.gold, items });
}

export default {
  partySize: 5,
  async play(party, deadline, admin) {
    await endow(party, admin);
    await Promise.all(party.map((bot) => trade(bot, party, deadline)));
  },
  async audit(admin, bots) {
    const { players, faults } = await admin("audit", { test: true });
    return players < bots.length ? [`The audit saw only ${players} players`, ...faults] : faults;
  },
} satisfies Scenario;
