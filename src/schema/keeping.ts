// The requests about what a player keeps: pets, bag, shop, auction, mail and tasks.
import { z } from "zod";
import { mains } from "../progress/care-tables.ts";
import { MAX_GIVEN } from "../progress/merging.ts";
import { exchange, id, key, line } from "./protocol.ts";

export const MAX_QUANTITY = 9999;
export const MAX_PRICE = 1_000_000_000;

/** In UTF-16 units. The longest letter still fits in one message, in any script. */
export const LETTER_LIMITS = { subject: 60, text: 1000, perPage: 30 } as const;

const count = z.int("bad_quantity").min(1, "bad_quantity").max(MAX_QUANTITY, "bad_quantity");
const price = z.int("bad_price").min(1, "bad_price").max(MAX_PRICE, "bad_price");

const subject = line(LETTER_LIMITS.subject);
/** Lines as `line` cleans them, and empty ones between. */
const text = z
  .string()
  .max(LETTER_LIMITS.text)
  .overwrite((written) =>
    written
      .split("\n")
      .map((part) => line(Infinity).safeParse(part).data ?? "")
      .join("\n"),
  )
  .trim();

const stacksShape = z.array(z.object({ item: z.string(), count: z.int() }));
const mainsShape = z.object(mains(() => z.int()));

const petShape = mainsShape
  .extend({
    id: z.string(),
    species: z.string(),
    quality: z.int().describe("A place in progress.care.qualities"),
    exp: z.int(),
    stars: z.int(),
    iq: z.int(),
    happy: z.int(),
    offer: mainsShape.nullable().describe("A training that waits to be accepted or discarded"),
    talents: z.array(z.string()),
    assists: z.boolean(),
    hatchedAt: z.int(),
  })
  .describe("Its main attributes are only what training has added");

const profileShape = z.object({
  name: z.string(),
  exp: z.int(),
  gold: z.int(),
  fightingPet: z.string(),
  pets: z.array(petShape),
  items: z.array(
    z.object({
      item: z.string(),
      count: z.int().describe("Including the one that is worn"),
      worn: z.boolean(),
      expiresAt: z.int().nullable().describe("When the first of a timed stack runs out"),
    }),
  ),
});
export type Profile = z.output<typeof profileShape>;

const merge = { pet: id, stone: id, given: z.array(id).min(1, "bad_quantity").max(MAX_GIVEN, "bad_quantity") };
const odds = z.number().describe("In percent");

const PETS = {
  choosePet: exchange("Chooses the pet that fights. An assistant changes places with it.", { key, pet: id }),
  assist: exchange("Makes a pet one of the two that assist, or lets it rest.", { key, pet: id, assists: z.boolean() }),
  release: exchange("Lets a pet go for good.", { key, pet: id }),
  hatch: exchange(
    "Hatches an egg.",
    { key, item: id },
    z.object({ pet: z.string(), species: z.string(), quality: z.int() }),
  ),
  feed: exchange(
    "Feeds a pet, until it has had enough.",
    { key, pet: id, item: id, count: count.default(1) },
    z.object({ eaten: z.int() }),
  ),
  raiseIq: exchange(
    "Pays items for a try at one more IQ.",
    { key, pet: id, item: id },
    z.object({ raised: z.boolean(), odds }),
  ),
  train: exchange("Pays for an offer of random changes to the main attributes.", { key, pet: id }, mainsShape),
  endTraining: exchange("Accepts or discards that offer.", { key, pet: id, accept: z.boolean() }),
  mergeOdds: exchange("The odds that `merge` would have, or its refusal. Changes nothing.", merge, z.object({ odds })),
  merge: exchange(
    "Gives up a stone and other pets for a try at a star.",
    { key, ...merge },
    z.object({ merged: z.boolean(), odds }),
  ),
  learnTalent: exchange("Buys a talent for a free slot, or in place of `forget`.", {
    key,
    pet: id,
    talent: id,
    forget: id.optional(),
  }),
};

const BAG = {
  equip: exchange("Wears a piece of gear, in place of any in its slot.", { key, item: id }),
  unequip: exchange("Puts a worn piece back in the bag.", { key, item: id }),
  discard: exchange("Throws items away.", { key, item: id, count }),
  shop: exchange(
    "What is left of the limited wares, and what can be bought back. Prices are in the content.",
    {},
    z.object({
      stocks: z.array(z.object({ ware: z.string(), left: z.int(), restocksInMs: z.int() })),
      sales: z.array(z.object({ id: z.string(), item: z.string(), count: z.int(), gold: z.int() })),
    }),
  ),
  buy: exchange("Buys from the shop.", { key, ware: id, count: count.default(1) }),
  sell: exchange("Sells to the shop.", { key, item: id, count: count.default(1) }, z.object({ gold: z.int() })),
  buyBack: exchange("Undoes one of the last ten sales.", { key, sale: id }),
};

const traderShape = z.object({ id: z.string(), name: z.string() });

const lotShape = z.object({
  id: z.string(),
  seller: traderShape,
  item: z.string(),
  count: z.int(),
  price: z.int().describe("The least first bid"),
  bidder: traderShape.nullable(),
  bid: z.int(),
  calls: z.int().describe("Since the last bid; the third sells it"),
  rounds: z.int().describe("Calls in all"),
});

const auctionShape = z.object({
  lots: z.array(lotShape).describe("The one on the block, and the next few"),
  nextCallInMs: z.int(),
});
export type AuctionView = z.output<typeof auctionShape>;

const AUCTION = {
  watchAuction: exchange(
    "The auction, and this player's own lot. From then on `auction` brings every change.",
    {},
    auctionShape.extend({ own: lotShape.nullable() }),
  ),
  stopWatchingAuction: exchange("Ends the `auction` notices.", {}),
  listLot: exchange("Queues items for the auction.", { key, item: id, count, price }, z.object({ lot: z.string() })),
  withdrawLot: exchange("Takes back one's lot, if it has no bid.", { key }),
  bid: exchange("Bids on the lot that is on the block.", { key, lot: id, gold: price }),
};

const letterShape = z.object({
  id: z.string(),
  sender: traderShape.nullable().describe("Null for the system"),
  subject: z.string(),
  text: z.string(),
  gold: z.int(),
  items: stacksShape,
  isRead: z.boolean(),
  sentAt: z.int(),
});
export type LetterView = z.output<typeof letterShape>;

const MAIL = {
  mail: exchange(
    "A page of letters, the newest first.",
    { before: id.optional().describe("The last letter of the page before") },
    z.object({ letters: z.array(letterShape), more: z.boolean() }),
  ),
  sendLetter: exchange("Writes to the player of that name.", { key, to: z.string().min(1).max(100), subject, text }),
  openLetter: exchange("Marks a letter as read.", { key, letter: id }),
  claimLetter: exchange(
    "Takes a letter's gold, and those of its items that fit in the bag.",
    { key, letter: id },
    z.object({ gold: z.int(), items: stacksShape }),
  ),
  discardLetters: exchange("Throws away letters that hold nothing.", {
    key,
    letters: z.array(id).min(1).max(LETTER_LIMITS.perPage),
  }),
};

const TASKS = {
  tasks: exchange(
    "The tasks that have opened for this player.",
    {},
    z.array(z.object({ task: z.string(), progress: z.array(z.int()), status: z.enum(["open", "done", "claimed"]) })),
  ),
  claimTask: exchange("Takes the reward of a task that is done.", { key, task: id }),
};

export const KEEPING = {
  requests: {
    profile: exchange("What this player keeps.", {}, profileShape),
    alerts: exchange(
      "How many letters are unread, up to 99, and how many tasks are done.",
      {},
      z.object({ mail: z.int(), tasks: z.int() }),
    ),
    ...PETS,
    ...BAG,
    ...AUCTION,
    ...MAIL,
    ...TASKS,
  },
  notices: {
    stale: z
      .object({ what: z.enum(["profile", "mail"]) })
      .describe("Someone else, or the server, has changed this. Ask for it again"),
    auction: auctionShape,
  },
};

export const GOODS_ADMIN_API = {
  audit: exchange(
    "Checks that what each player holds, escrow and mail included, is the sum of their ledger entries.",
    { test: z.boolean().optional().describe("Only test accounts, or only the others") },
    z.object({
      players: z.int(),
      faulty: z.int().describe("How many faults"),
      faults: z.array(z.string()).describe("The first 100"),
    }),
  ),
  sendGift: exchange("Sends a letter from the system to each of these names. With one key it is sent once.", {
    key,
    to: z.array(z.string().min(1).max(100)).min(1).max(100),
    subject,
    text: text.default(""),
    gold: price.optional(),
    items: z
      .array(z.strictObject({ item: id, count }))
      .max(20)
      .default([]),
  }),
};
