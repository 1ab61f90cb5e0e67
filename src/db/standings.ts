// Ratings and history in the Store. Each read is the start of one index, so it costs the same however many are stored.
import type { Content } from "../progress/content.ts";
import type { Battle, Change } from "../progress/records.ts";
import type { Ending } from "../progress/rewards.ts";
import { ratingOf, recordBattle } from "../progress/social/ratings.ts";
import type { SocialRows } from "../progress/social/records.ts";
import { type Person, readPeople } from "./relations.ts";
import type { Store } from "./store.ts";

const BOARD_PLACES = 100;
const HISTORY_PAGE = 20;

/** Adds history and ratings to the ruling that pays a battle. Its players' versions must have been noted. */
export async function withStandings<Reward extends { exp: number }, Rows>(
  store: Store,
  battle: Battle,
  ending: Ending,
  paid: { changes: Change<Rows>[]; reply: (Reward | null)[] },
): Promise<{ changes: (Change<Rows> | Change<SocialRows>)[]; reply: (Reward | null)[] }> {
  const ids = ending.playerIds.filter((id) => id !== null);
  const [ratings, [account]] = battle.rated
    ? await store.read(
        { table: "ratings", where: { playerId: ids, mode: battle.mode } },
        { table: "accounts", where: { id: ids }, limit: 1 },
      )
    : [[], []];
  const exp = paid.reply.map((reward) => reward?.exp ?? 0);
  const { changes, rises } = recordBattle({ battle, ratings, test: account?.test ?? false, exp }, ending, Date.now());
  const reply = paid.reply.map((reward, seat) => (reward && rises[seat] ? { ...reward, rating: rises[seat] } : reward));
  return { changes: [...paid.changes, ...changes], reply };
}

export interface Tally {
  rating: number;
  battles: number;
  wins: number;
}

export async function readTally(store: Store, playerId: string, mode: string): Promise<Tally> {
  const [[row]] = await store.read({ table: "ratings", where: { playerId, mode } });
  return row ? tallyOf(row) : { rating: ratingOf(), battles: 0, wins: 0 };
}

/** Best first, and among equals the one who got there first. */
export async function readLeaders(
  store: Store,
  content: Content,
  mode: string,
  test: boolean,
): Promise<(Person & Tally)[]> {
  const [rows] = await store.read({
    table: "ratings",
    where: { mode, test },
    order: { rating: "down", ratedAt: "up" },
    limit: BOARD_PLACES,
  });
  return named(
    rows,
    await readPeople(
      store,
      content,
      rows.map(({ playerId }) => playerId),
    ),
    tallyOf,
  );
}

export interface Fight extends Omit<SocialRows["history"], "playerId" | "team"> {
  others: (Person & { isAlly: boolean })[];
}

/** Newest first. */
export async function readHistory(
  store: Store,
  content: Content,
  playerId: string,
  before?: number,
): Promise<{ fights: Fight[]; more: boolean }> {
  const [rows] = await store.read({
    table: "history",
    where: { playerId, endedAt: { to: before === undefined ? undefined : before - 1 } },
    order: { endedAt: "down" },
    limit: HISTORY_PAGE + 1,
  });
  const page = rows.slice(0, HISTORY_PAGE);
  const [everyone] = await store.read({ table: "history", where: { battleId: page.map(({ battleId }) => battleId) } });
  const others = everyone.filter((row) => row.playerId !== playerId);
  const people = await readPeople(
    store,
    content,
    others.map((row) => row.playerId),
  );
  const fights = page.map(({ playerId: _playerId, team, ...fight }) => {
    const met = others.filter(({ battleId }) => battleId === fight.battleId);
    return { others: named(met, people, (row) => ({ isAlly: row.team === team })), ...fight };
  });
  return { fights, more: rows.length > page.length };
}

function tallyOf({ rating, battles, wins }: Tally): Tally {
  return { rating, battles, wins };
}

/** Leaves out anyone who was deleted between the two reads. */
function named<Row extends { playerId: string }, Facts>(
  rows: readonly Row[],
  people: ReadonlyMap<string, Person>,
  factsOf: (row: Row) => Facts,
): (Person & Facts)[] {
  return rows
    .filter((row) => people.has(row.playerId))
    .map((row) => Object.assign({}, people.get(row.playerId)!, factsOf(row)));
}
