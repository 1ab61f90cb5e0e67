// The Store on PostgreSQL. Commits run side by side, each behind advisory locks on its key and its expected records.
import { DrizzleQueryError } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { MIGRATIONS } from "../../paths.ts";
import { type Bound, createStatements, type Statements } from "../statements.ts";
import { type Store, StoreUnavailable } from "../store.ts";
import { stepsOf } from "../transaction.ts";
import { tables } from "./tables.ts";

const POOL = {
  max: 8,
  idleTimeoutMillis: 0,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  // A process that is paused in mid-commit must not keep the others from its records.
  idle_in_transaction_session_timeout: 5000,
  lock_timeout: 10_000,
  query_timeout: 60_000,
};

/** Taken in one order by all, so that two commits cannot wait for each other. */
const LOCK = "SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) AS name";
/** Somebody else took a unique value first, or a deadlock was broken. */
const CONFLICTS = ["23505", "40P01"];
/** Connection, read-only standby, idle transaction, resources, lock time, shutdown and I/O. */
const PASSING = /^(08|25006|25P03|53|55P03|57|58)/;

interface Prepared {
  execute(values: Record<string, unknown>): Promise<unknown>;
}

interface Line {
  client: pg.PoolClient;
  statements: Statements<Prepared>;
}

function run([statement, values]: Bound<Prepared>): Promise<unknown> {
  return statement.execute(values);
}

export async function openPostgresStore(url: string): Promise<Store> {
  const pool = new pg.Pool({ connectionString: url, ...POOL });
  // A connection that breaks also fails its next query, which is where that is handled.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const prepared = new WeakMap<pg.PoolClient, Statements<Prepared>>();

  async function onLine<Value>(work: (line: Line) => Promise<Value>): Promise<Value> {
    const client = await pool.connect().catch((error) => Promise.reject(new StoreUnavailable(sentenceOf(error))));
    if (!prepared.has(client)) prepared.set(client, createStatements(drizzle(client), tables));
    try {
      const value = await work({ client, statements: prepared.get(client)! });
      client.release();
      return value;
    } catch (thrown) {
      // Drizzle's own error would put the query's values into the log.
      const error = (thrown instanceof DrizzleQueryError ? thrown.cause : thrown) as Error;
      const isBroken = await client.query("ROLLBACK").then(
        () => false,
        () => true,
      );
      client.release(isBroken);
      const { code = "" } = error as pg.DatabaseError;
      throw isBroken || PASSING.test(code)
        ? new StoreUnavailable(error.message)
        : Object.assign(new Error(error.message), { code });
    }
  }

  await onLine(({ client }) => bringUpToDate(client)).catch(async (error: Error) => {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new Error(`Cannot use the database ${host}${pathname}: ${error.message}`);
  });

  return {
    read: (...queries) =>
      onLine(async ({ client, statements }) => {
        if (queries.length > 1) await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        const answers: unknown[] = [];
        for (const query of queries) answers.push(await run(statements.select(query)));
        if (queries.length > 1) await client.query("COMMIT");
        return answers as never;
      }),
    commit: (commit) =>
      onLine(async ({ client, statements }) => {
        const names = [...(commit.key ? [commit.key] : []), ...commit.expect.map(({ table, id }) => `${table} ${id}`)];
        await client.query("BEGIN");
        await client.query(LOCK, [names.map((name) => name.replaceAll("\0", "")).sort()]);
        const steps = stepsOf(statements, commit);
        let step = steps.next();
        while (!step.done) step = steps.next(await run(step.value));
        await client.query("COMMIT");
        return step.value;
      }).catch((error) => (CONFLICTS.includes(error.code) ? "conflict" : Promise.reject(error))),
    close: () => pool.end(),
  };
}

async function bringUpToDate(client: pg.PoolClient): Promise<void> {
  const migrationsFolder = `${MIGRATIONS}/postgres`;
  // Processes that start together take turns. The lock goes with the connection if this fails.
  await client.query("SELECT pg_advisory_lock(0)");
  await migrate(drizzle(client), { migrationsFolder, migrationsSchema: "public", migrationsTable: "migrations" });
  const known = readMigrationFiles({ migrationsFolder }).length;
  const format = (await client.query("SELECT FROM migrations")).rows.length;
  await client.query("SELECT pg_advisory_unlock(0)");
  if (format > known) throw new Error(`it is in format ${format}, and this version of Salvo reads up to ${known}`);
}

/** A refused connection to a name with several addresses is an error without a message. */
function sentenceOf(error: NodeJS.ErrnoException): string {
  return error.message || String(error.code);
}
