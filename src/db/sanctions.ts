// Bans and mutes. One that has run out needs no job to lift it: it is no longer read.
import { randomUUID } from "node:crypto";
import type { Keeper, Outcome } from "./keeper.ts";
import type { Commit, Store, StoredRows } from "./store.ts";

export type Sanction = StoredRows["sanctions"];

/** Those in force. */
export async function readSanctions(store: Store, playerIds: string[]): Promise<Sanction[]> {
  const [sanctions] = await store.read({ table: "sanctions", where: { playerId: playerIds } });
  return sanctions.filter(({ until }) => until === null || until > Date.now());
}

/** Replaces any of its kind. */
export function impose(keeper: Keeper, sanction: Sanction): Promise<Outcome<null, "no_such_player">> {
  return apply(keeper, sanction.playerId, [{ table: "sanctions", put: sanction }]);
}

export function lift(
  keeper: Keeper,
  playerId: string,
  kind: Sanction["kind"],
): Promise<Outcome<null, "no_such_player">> {
  return apply(keeper, playerId, [{ table: "sanctions", remove: { playerId, kind } }]);
}

function apply(keeper: Keeper, id: string, changes: Commit["changes"]): Promise<Outcome<null, "no_such_player">> {
  return keeper.change<null, "no_such_player">(`sanction:${randomUUID()}`, [id], async (reading) =>
    (await reading.record("accounts", id)) ? { changes, reply: null } : { refusal: "no_such_player" },
  );
}
