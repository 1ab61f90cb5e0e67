// Friends, blacklists and reports in the Store.
import { randomUUID } from "node:crypto";
import type { Content } from "../progress/content.ts";
import { levelOf } from "../progress/levels.ts";
import type { RelationRefusal, RelationRule, Tiding } from "../progress/social/relations.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Store, StoredRows } from "./store.ts";

/** What anyone may know of a player. */
export interface Person {
  playerId: string;
  name: string;
  level: number;
}

/** By id, those that exist. */
export async function readPeople(store: Store, content: Content, ids: string[]): Promise<Map<string, Person>> {
  const [players] = await store.read({ table: "players", where: { id: [...new Set(ids)] } });
  return new Map(players.map(({ id, name, exp }) => [id, { playerId: id, name, level: levelOf(content, exp) }]));
}

/** A player who has been deleted has an empty name. */
export async function readNames(
  store: Store,
  ids: (string | null)[],
): Promise<(id: string) => { id: string; name: string }> {
  const wanted = [...new Set(ids.filter((id) => id !== null))];
  const [players = []] = wanted.length > 0 ? await store.read({ table: "players", where: { id: wanted } }) : [];
  return (id) => ({ id, name: players.find((player) => player.id === id)?.name ?? "" });
}

/** Those towards whom the player stands in this way. */
export async function listedBy(
  store: Store,
  playerId: string,
  kind: StoredRows["relations"]["kind"],
): Promise<string[]> {
  const [rows] = await store.read({ table: "relations", where: { playerId, kind } });
  return rows.map(({ otherId }) => otherId);
}

/** Those who stand towards the player in this way. */
export async function listing(store: Store, otherId: string, kind: StoredRows["relations"]["kind"]): Promise<string[]> {
  const [rows] = await store.read({ table: "relations", where: { otherId, kind } });
  return rows.map(({ playerId }) => playerId);
}

export async function stance(
  store: Store,
  playerId: string,
  otherId: string,
): Promise<StoredRows["relations"]["kind"] | undefined> {
  const [[row]] = await store.read({ table: "relations", where: { playerId, otherId } });
  return row?.kind;
}

export function relate(
  keeper: Keeper,
  content: Content,
  key: string,
  { playerId, otherId }: { playerId: string; otherId: string },
  rule: RelationRule,
): Promise<Outcome<Tiding, RelationRefusal | "no_such_player">> {
  const ids = [playerId, otherId];
  return keeper.change<Tiding, RelationRefusal | "no_such_player">(
    `player:${playerId}:${key}`,
    ids,
    async (reading) => {
      const [me, other] = await Promise.all(ids.map((id) => reading.record("accounts", id)));
      if (!me || !other || me.id === other.id || me.test !== other.test) return { refusal: "no_such_player" };
      // Read after the accounts, whose versions then cover these too.
      const [own, [theirs], askers] = await reading.store.read(
        { table: "relations", where: { playerId } },
        { table: "relations", where: { playerId: otherId, otherId: playerId } },
        { table: "relations", where: { otherId, kind: "asked" } },
      );
      return rule({ playerId, otherId, own, theirs: theirs?.kind, askers: askers.length }, occasion(content, key));
    },
  );
}

/** A player's second report of one line changes nothing. */
export function fileReport(keeper: Keeper, report: StoredRows["reports"]): Promise<Outcome<null, "no_such_player">> {
  const { playerId, lineId, accusedId } = report;
  return keeper.change<null, "no_such_player">(`player:${playerId}:report:${lineId}`, [playerId], async (reading) =>
    (await reading.record("accounts", accusedId))
      ? { changes: [{ table: "reports", put: report }], reply: null }
      : { refusal: "no_such_player" },
  );
}

/** All who reported the line are answered at once. */
export function closeReports(
  keeper: Keeper,
  accusedId: string,
  lineId: string,
): Promise<Outcome<null, "no_such_report">> {
  return keeper.change<null, "no_such_report">(`reports:${randomUUID()}`, [], async (reading) => {
    const [reports] = await reading.store.read({ table: "reports", where: { accusedId, lineId } });
    if (reports.length === 0) return { refusal: "no_such_report" };
    return { changes: reports.map((report) => ({ table: "reports", put: { ...report, isOpen: false } })), reply: null };
  });
}
