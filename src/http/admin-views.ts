// What an admin may look at.

import type { Request } from "express";
import { readLog } from "../db/admin-log.ts";
import { readLedger } from "../db/ledger.ts";
import type { Account } from "../db/reading.ts";
import { readNames } from "../db/relations.ts";
import { readSanctions } from "../db/sanctions.ts";
import { auditBattle } from "../db/test-accounts.ts";
import { levelOf } from "../progress/levels.ts";
import type { Fleet } from "../rooms/fleet.ts";
import { isOnline } from "../rooms/friends.ts";
import type { Services } from "../rooms/services.ts";
import { nameKey } from "../schema/accounts.ts";
import { ADMIN_LIMITS, type ADMIN_VIEWS, type Dossier } from "../schema/admin.ts";
import type { Handlers } from "../schema/protocol.ts";

/** Sorts after every letter. */
const LAST_CHARACTER = "\u{10ffff}";

export function viewHandlers(services: Services, fleet: Fleet): Handlers<typeof ADMIN_VIEWS, Request> {
  const { keeper, library, herald } = services;
  const { store } = keeper;
  const limit = ADMIN_LIMITS.perPage;

  async function dossiersOf(accounts: Account[]): Promise<Dossier[]> {
    const ids = accounts.map(({ id }) => id);
    const [[players], sanctions, online] = await Promise.all([
      store.read({ table: "players", where: { id: ids } }),
      readSanctions(store, ids),
      Promise.all(accounts.map(({ id, test }) => isOnline(id, test))),
    ]);
    return accounts.flatMap(({ id, test, passwordHash, createdAt }, index) => {
      const player = players.find((row) => row.id === id);
      if (!player) return [];
      const { name, exp, gold } = player;
      const own = sanctions.filter(({ playerId }) => playerId === id);
      return {
        ...{ id, name, exp, gold, createdAt, level: levelOf(library.content(), exp), online: online[index]! },
        kind: test ? "test" : passwordHash === null ? "guest" : "registered",
        ...Object.fromEntries(own.map(({ kind, reason, until }) => [kind, { reason, until }])),
      };
    });
  }

  return {
    figures: (_request, { minutes }) => fleet.figures(minutes),
    ledger: (_request, { playerId, before }) => readLedger(store, playerId, limit, before),
    items: () => Object.entries(library.content().items).map(([id, { name }]) => ({ id, name })),
    announcement: () => herald.current ?? null,

    async findPlayers(_request, { query }) {
      const from = nameKey(query);
      const where = { nameKey: { from, to: from + LAST_CHARACTER }, test: from === "" ? false : [true, false] };
      const [byId, byName] = await store.read(
        { table: "accounts", where: { id: query.trim() } },
        { table: "accounts", where, order: { nameKey: "up" }, limit },
      );
      return dossiersOf(byId.length > 0 ? byId : byName);
    },

    async reports(_request, { isOpen, accusedId, before }) {
      const where = { isOpen: isOpen ?? [true, false], accusedId: accusedId ?? {}, at: { to: before && before - 1 } };
      const [reports] = await store.read({ table: "reports", where, order: { at: "down" }, limit });
      const named = await readNames(
        store,
        reports.flatMap((report) => [report.playerId, report.accusedId]),
      );
      return reports.flatMap(({ playerId, accusedId, context, ...rest }) => {
        const [reporter, accused] = [named(playerId), named(accusedId)];
        return reporter.name && accused.name ? { ...rest, reporter, accused, context: JSON.parse(context) } : [];
      });
    },

    async log(_request, { before }) {
      const entries = await readLog(store, limit, before);
      const named = await readNames(
        store,
        entries.map(({ details }) => `${details.playerId}`),
      );
      return entries.map((entry) => {
        const player = named(`${entry.details.playerId}`);
        return { ...entry, player: player.name ? player : undefined };
      });
    },

    async testAudit(_request, { battles }) {
      const verdicts = await Promise.all(battles.map((id) => auditBattle(store, id)));
      const faults = verdicts.filter((fault) => fault !== undefined);
      return { paidOnce: battles.length - faults.length, faults };
    },
  };
}
