// Assembles records from rows, and notes the version of each, so that a commit can insist that none has changed.
import type { Battle, Player } from "../progress/records.ts";
import type { Expectation, Store, StoredRows, Versioned } from "./store.ts";

export type Account = StoredRows["accounts"];

export class Reading {
  readonly expect: Expectation[] = [];

  constructor(readonly store: Store) {}

  async record<Table extends Versioned>(table: Table, id: string): Promise<StoredRows[Table] | undefined> {
    const [rows] = await this.store.read({ table: table as Versioned, where: { id } });
    this.note(table, id, rows[0]);
    return rows[0] as StoredRows[Table] | undefined;
  }

  /** Not noted: names are unique, so a commit that takes one at the same time conflicts by itself. */
  async accountNamed(nameKey: string): Promise<Account | undefined> {
    const [accounts] = await this.store.read({ table: "accounts", where: { nameKey } });
    return accounts[0];
  }

  /** Those of them that exist. */
  async players(ids: string[]): Promise<Player[]> {
    const [players, pets, items, tasks] = await this.store.read(
      { table: "players", where: { id: ids } },
      { table: "pets", where: { playerId: ids } },
      { table: "items", where: { playerId: ids } },
      { table: "tasks", where: { playerId: ids } },
    );
    return players.map((row) => {
      this.note("players", row.id, row);
      const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === row.id;
      return {
        pets: pets.filter(isOwn).sort((a, b) => a.hatchedAt - b.hatchedAt),
        items: items.filter(isOwn),
        tasks: tasks.filter(isOwn),
        ...row,
      };
    });
  }

  async battle(id: string): Promise<Battle | undefined> {
    const [[row], entrants, escrow] = await this.store.read(
      { table: "battles", where: { id } },
      { table: "entrants", where: { battleId: id } },
      { table: "escrow", where: { battleId: id } },
    );
    this.note("battles", id, row);
    return row && { entrants, escrow, ...row };
  }

  /** Without a row, it expects that there is none. */
  note(table: Versioned, id: string, row?: { version: number }): void {
    this.expect.push({ table, id, version: row?.version ?? 0 });
  }
}
