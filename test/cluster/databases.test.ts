// SQLite and PostgreSQL hold the same.
import { join } from "node:path";
import Database from "better-sqlite3";
import { getTableColumns, getTableName } from "drizzle-orm";
import { afterAll, afterEach, expect, it } from "vitest";
import { createAdmin, Salvo } from "../../src/client/index.ts";
import { openStore } from "../../src/db/open.ts";
import * as tables from "../../src/db/tables.ts";
import { psql } from "../support/daemons.ts";
import { byTurn, closeSessions, connect, fight, unhurried } from "../support/players.ts";
import { ADMIN_PASSWORD, createHome, salvo, startServer } from "../support/server.ts";

const home = createHome();
const file = join(home.dir, "salvo.db");
let server;
afterEach(closeSessions);
afterAll(() => server?.stop());

const TYPES = { text: "text", bigint: "integer", boolean: "integer", "double precision": "real", bytea: "blob" };

it("has the same tables, columns, keys and indexes in both after their migrations, and those are the code's", async () => {
  for (const database of [file, home.database]) await (await openStore(database)).close();
  const sqlite = new Database(file);
  const lite = (query) => sqlite.prepare(query).pluck().all().sort();
  const postgres = (query) => psql(home.database, query).split("\n").sort();
  const own = "sqlite_schema t, pragma_%(t.name) c WHERE t.type = 'table' AND t.name NOT LIKE '%migrations'";
  const of = (pragma) => own.replace("%", pragma);

  const columns = lite(
    `SELECT t.name || '.' || c.name || ' ' || lower(c.type) || ' ' || c."notnull" FROM ${of("table_info")}`,
  );
  const declared = Object.values(tables).flatMap((table) =>
    Object.values(getTableColumns(table)).map(
      (column) => `${getTableName(table)}.${column.name} ${column.getSQLType()} ${+column.notNull}`,
    ),
  );
  expect(columns).toEqual(declared.sort());
  expect(
    postgres(`SELECT table_name || '.' || column_name, data_type, (is_nullable = 'NO')::int FROM information_schema.columns
      WHERE table_schema = 'public' AND table_name <> 'migrations'`)
      .map((line) => line.replace(/\|(.*)\|/, (_, type) => ` ${TYPES[type]} `))
      .sort(),
  ).toEqual(columns);

  const indexes = lite(
    `SELECT t.name || ' ' || c."unique" || ' ' || (SELECT group_concat(name) FROM pragma_index_info(c.name)) FROM ${of("index_list")}`,
  );
  expect(
    postgres(`SELECT t.relname || ' ' || indisunique::int || ' ' || (SELECT string_agg(attname, ',' ORDER BY attnum) FROM pg_attribute WHERE attrelid = indexrelid)
      FROM pg_index JOIN pg_class t ON t.oid = indrelid WHERE relnamespace = 'public'::regnamespace AND relname <> 'migrations'`),
  ).toEqual(indexes);

  const references = lite(
    `SELECT t.name || '.' || c."from" || ' ' || c."table" || ' ' || (c.on_delete = 'CASCADE') FROM ${of("foreign_key_list")}`,
  );
  expect(
    postgres(`SELECT conrelid::regclass || '.' || attname || ' ' || confrelid::regclass || ' ' || (confdeltype = 'c')::int
      FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1] WHERE contype = 'f'`),
  ).toEqual(references);
  expect(Math.min(columns.length, indexes.length, references.length)).toBeGreaterThan(20);
  sqlite.close();
});

it("moves a game from SQLite to PostgreSQL whole: logins, holdings, replays and a battle that is still on", async () => {
  server = await startServer({ home, edit: unhurried, env: { DATABASE_URL: file } });
  const { address } = server;
  const account = { name: "Путник 旅人", password: "correct horse" };
  const players = [await connect(address, await new Salvo(address).register(account)), await connect(address)];
  const [finished, loser] = await fight(players);
  await loser.request("surrender");
  await finished.until(() => finished.report);
  const [mover, waiter] = byTurn(await fight(players));
  const [profile, replay] = await Promise.all([players[0].profile(), players[0].salvo.replayFile(finished.roomId)]);

  const copy = () => salvo(home, ["copy-to-postgres", file]);
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining("another Salvo server is using it") });
  await server.kill("SIGTERM");
  // A copy that does not read the same is not kept.
  psql(
    home.database,
    `CREATE FUNCTION skim() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN new.gold = 0; RETURN new; END';
    CREATE TRIGGER skim BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION skim()`,
  );
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining("The copy of players differs") });
  psql(home.database, "DROP TRIGGER skim ON players");
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Copied and compared \d+ rows/) });
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining("not empty") });

  server = await startServer({ home, env: { PORT: new URL(address).port } });
  await players[0].session.lobby.until(() => true);
  expect(await players[0].profile()).toEqual(profile);
  expect(await players[0].salvo.replayFile(finished.roomId)).toEqual(replay);
  await waiter.until(() => waiter.pause);
  await waiter.request("surrender");
  await mover.until(() => mover.report);
  const audit = await createAdmin(address, ADMIN_PASSWORD)("testAudit", { battles: [finished.roomId, mover.roomId] });
  expect(audit).toEqual({ paidOnce: 2, faults: [] });
  expect((await new Salvo(address).signIn(account)).playerId).toBe(players[0].id);
});
