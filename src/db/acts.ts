// Every change that a player can ask for: a rule, and what is read for it besides the player.
import { bid, listLot, withdrawLot } from "../progress/auction.ts";
import { discard, equip, unequip } from "../progress/bag.ts";
import { endTraining, feed, raiseIq, train } from "../progress/care.ts";
import type { Content } from "../progress/content.ts";
import { Holdings } from "../progress/holdings.ts";
import { claimLetter, discardLetters, openLetter, writeLetter } from "../progress/mail.ts";
import { learnTalent, merge } from "../progress/merging.ts";
import { assist, choosePet, hatch, release } from "../progress/pets.ts";
import type { Ruling } from "../progress/records.ts";
import { buy, buyBack, type Dealings, sell } from "../progress/shop.ts";
import { claimTask } from "../progress/tasks.ts";
import { auctionLane, readBlock, readOwnLot } from "./auction.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import { readAddressee, readLetters } from "./mail.ts";
import type { Reading } from "./reading.ts";

export interface Asker {
  id: string;
  test: boolean;
}

interface Scene extends Asker {
  reading: Reading;
}

type Act<Payload, Reply, Refusal extends string> = (
  holdings: Holdings,
  payload: Payload,
  scene: Scene,
) => Ruling<Reply, Refusal> | Promise<Ruling<Reply, Refusal>>;

/** Hands a rule what `read` finds. */
function given<Found, Payload, Result>(
  read: (scene: Scene) => Promise<Found>,
  rule: (holdings: Holdings, payload: Payload, found: Found) => Result,
): (holdings: Holdings, payload: Payload, scene: Scene) => Promise<Result> {
  return async (holdings, payload, scene) => rule(holdings, payload, await read(scene));
}

/** Anyone can make guests, and could pass their starting goods to one account. */
function noGuests<Payload, Result>(
  act: (holdings: Holdings, payload: Payload, scene: Scene) => Promise<Result>,
): (holdings: Holdings, payload: Payload, scene: Scene) => Promise<Result | { refusal: "guests_only_watch" }> {
  return async (holdings, payload, scene) => {
    const [[account]] = await scene.reading.store.read({ table: "accounts", where: { id: scene.id } });
    return account?.passwordHash || scene.test ? act(holdings, payload, scene) : { refusal: "guests_only_watch" };
  };
}

export async function readDealings({ reading, id }: Omit<Scene, "test">): Promise<Dealings> {
  const [purchases, sales] = await reading.store.read(
    { table: "purchases", where: { playerId: id } },
    { table: "sales", where: { playerId: id }, order: { id: "down" } },
  );
  return { purchases, sales };
}

/** The player's pets that are in a battle which is still on. */
export async function readBattling({ reading: { store }, id }: Omit<Scene, "test">): Promise<string[]> {
  const [entries] = await store.read({ table: "entrants", where: { playerId: id, exp: 0 } });
  const unpaid = entries.filter(({ outcome }) => outcome === null);
  const running = await Promise.all(
    unpaid.map(({ battleId }) => store.read({ table: "battles", where: { id: battleId, status: "running" } })),
  );
  return unpaid.flatMap(({ petId }, index) => (petId && running[index]![0].length > 0 ? petId : []));
}

export const ACTS = {
  choosePet,
  assist,
  release: given(readBattling, release),
  hatch,
  feed,
  raiseIq,
  train,
  endTraining,
  merge: given(readBattling, merge),
  learnTalent,
  equip,
  unequip,
  discard,
  buy: given(readDealings, buy),
  sell: given(readDealings, sell),
  buyBack: given(readDealings, buyBack),
  listLot: noGuests(given(async ({ reading, id, test }) => ({ test, own: await readOwnLot(reading, id) }), listLot)),
  withdrawLot: async (holdings: Holdings, _payload: object, { reading, id }: Scene) =>
    withdrawLot(holdings, await readOwnLot(reading, id)),
  bid: noGuests(given(({ reading, test }) => readBlock(reading, test), bid)),
  async sendLetter({ occasion }: Holdings, letter: { nameKey: string; subject: string; text: string }, scene: Scene) {
    const addressee = await readAddressee(scene.reading, scene, letter.nameKey);
    return addressee ? writeLetter(scene.id, addressee, letter, occasion) : { refusal: "no_such_addressee" as const };
  },
  openLetter: async (holdings: Holdings, { letter }: { letter: string }, { reading, id }: Scene) =>
    openLetter(holdings, (await readLetters(reading.store, id, [letter]))[0]),
  claimLetter: async (holdings: Holdings, { letter }: { letter: string }, { reading, id }: Scene) =>
    claimLetter(holdings, (await readLetters(reading.store, id, [letter]))[0]),
  discardLetters: async (holdings: Holdings, { letters }: { letters: string[] }, { reading, id }: Scene) =>
    discardLetters(holdings, await readLetters(reading.store, id, letters)),
  claimTask,
};

export type ActName = keyof typeof ACTS;
export type ActPayload<Name extends ActName> = Parameters<(typeof ACTS)[Name]>[1] & { key: string };
type Result<Name extends ActName> = Awaited<ReturnType<(typeof ACTS)[Name]>>;
export type ActReply<Name extends ActName> = Extract<Result<Name>, { reply: unknown }>["reply"];
export type ActRefusal<Name extends ActName> = Extract<Result<Name>, { refusal: string }>["refusal"] | "signed_out";

export function act<Name extends ActName>(
  keeper: Keeper,
  content: () => Content,
  { id, test }: Asker,
  name: Name,
  payload: ActPayload<Name>,
): Promise<Outcome<ActReply<Name>, ActRefusal<Name>>> {
  const rule = ACTS[name] as Act<unknown, ActReply<Name>, ActRefusal<Name>>;
  return keeper.changePlayer(
    id,
    `${name}:${payload.key}`,
    (player, reading) => rule(new Holdings(player, occasion(content(), name)), payload, { reading, id, test }),
    name === "bid" ? [auctionLane(test)] : [],
  );
}
