// All that the server asks of a database. It knows rows and versions, and nothing of the game.
import type { Change } from "../progress/records.ts";
import type * as tables from "./tables.ts";

export type StoredRows = { [Name in keyof typeof tables]: (typeof tables)[Name]["$inferSelect"] };
export type TableName = keyof StoredRows;

/** A value matches itself, a list any of its values, and a range those between its ends, which count too. */
export type Match<Value> = Value | Value[] | { from?: Value; to?: Value };

export type Query = {
  [Name in TableName]: {
    table: Name;
    where?: { [Column in keyof StoredRows[Name]]?: Match<NonNullable<StoredRows[Name][Column]>> };
    /** Only this column is read, once for each value. */
    distinct?: keyof StoredRows[Name];
    /** The answer is one row, with only the total of this column. */
    sum?: keyof StoredRows[Name];
    /** With `sum`: a row for each group that is alike in these columns, which it has too. */
    by?: (keyof StoredRows[Name])[];
    /** By the first column named, then by the next. The default is the primary key. */
    order?: { [Column in keyof StoredRows[Name]]?: "up" | "down" };
    limit?: number;
  };
}[TableName];

export type Answers<Queries extends readonly Query[]> = {
  -readonly [Index in keyof Queries]: StoredRows[Queries[Index]["table"]][];
};

export type Versioned = "accounts" | "players" | "battles" | "lots" | "secrets" | "hosts" | "custodies";

/** Version 0 says that the record does not exist. A commit raises the version of each record that it expected. */
export interface Expectation {
  table: Versioned;
  id: string;
  version: number;
}

export interface Commit {
  /** Only changes that can be made twice without harm may go without one. */
  key?: string;
  expect: Expectation[];
  changes: Change<StoredRows>[];
  reply?: unknown;
}

/** A key that was committed before changes nothing, and gets the reply that was stored then. */
export type Verdict = { reply: unknown } | "conflict";

export interface Store {
  /** All from one snapshot. */
  read<const Queries extends readonly Query[]>(...queries: Queries): Promise<Answers<Queries>>;
  /** One transaction. It resolves once that is on disk. */
  commit(commit: Commit): Promise<Verdict>;
  close(): Promise<void>;
}

/** The database is locked, full or gone. Nothing was changed, and the same call may work later. */
export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}
