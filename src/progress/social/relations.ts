// Friends and the blacklist. Friendship takes both players' word; a block takes one, and ends all else between them.
import type { Occasion, Ruling } from "../records.ts";
import type { SocialRows } from "./records.ts";

type Relation = SocialRows["relations"];

export interface Pair {
  playerId: string;
  otherId: string;
  /** All of the player's own rows. */
  own: readonly Relation[];
  /** How the other stands towards the player. */
  theirs: Relation["kind"] | undefined;
  /** How many wait for the other's answer. */
  askers: number;
}

/** What the other player is to hear of it, if anything. */
export type Tiding = "asked" | "accepted" | "parted" | null;

export type RelationRefusal = "too_many_friends" | "too_many_askers" | "blacklist_full" | "blacklisted" | "unreachable";

type RelationRuling = Ruling<Tiding, RelationRefusal, SocialRows>;

export type RelationRule = (pair: Pair, occasion: Pick<Occasion, "content" | "now">) => RelationRuling;

const NOTHING: RelationRuling = { changes: [], reply: null };

/** Asks, or accepts if the other has asked. Those asked count as friends, so an acceptance never overfills a list. */
export const befriend: RelationRule = (pair, { content, now }) => {
  const { own, theirs, askers } = pair;
  const mine = stanceOf(pair);
  if (mine === "blocked") return { refusal: "blacklisted" };
  if (theirs === "blocked") return { refusal: "unreachable" };
  if (mine) return NOTHING;
  const most = content.relations.friends;
  if (own.filter(({ kind }) => kind !== "blocked").length >= most) return { refusal: "too_many_friends" };
  if (theirs === "asked") return stand(pair, "friend", "friend", now, "accepted");
  return askers >= most ? { refusal: "too_many_askers" } : stand(pair, "asked", undefined, now, "asked");
};

/** Ends a friendship, withdraws a request or declines one. */
export const unfriend: RelationRule = (pair, { now }) => part(pair, onlyBlock(stanceOf(pair)), now);

export const block: RelationRule = (pair, { content, now }) => {
  const blocked = pair.own.filter(({ kind, otherId }) => kind === "blocked" && otherId !== pair.otherId);
  return blocked.length >= content.relations.blacklist ? { refusal: "blacklist_full" } : part(pair, "blocked", now);
};

export const unblock: RelationRule = (pair, { now }) =>
  stanceOf(pair) === "blocked" ? stand(pair, undefined, pair.theirs, now, null) : NOTHING;

type Stance = Relation["kind"] | undefined;

function stanceOf({ own, otherId }: Pair): Stance {
  return own.find((row) => row.otherId === otherId)?.kind;
}

function onlyBlock(stance: Stance): Stance {
  return stance === "blocked" ? stance : undefined;
}

function part(pair: Pair, mine: Stance, now: number): RelationRuling {
  const wereTied = [stanceOf(pair), pair.theirs].some((stance) => stance !== onlyBlock(stance));
  return stand(pair, mine, onlyBlock(pair.theirs), now, wereTied ? "parted" : null);
}

function stand(pair: Pair, mine: Stance, theirs: Stance, since: number, reply: Tiding): RelationRuling {
  const ways = [
    { ids: { playerId: pair.playerId, otherId: pair.otherId }, before: stanceOf(pair), kind: mine },
    { ids: { playerId: pair.otherId, otherId: pair.playerId }, before: pair.theirs, kind: theirs },
  ];
  const changes = ways
    .filter(({ before, kind }) => kind !== before)
    .map(({ ids, kind }) => ({
      table: "relations" as const,
      ...(kind ? { put: { ...ids, kind, since } } : { remove: ids }),
    }));
  return { changes, reply };
}
