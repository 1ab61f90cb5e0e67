// An admin's commands. All work beside a running server.
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { logged } from "../db/admin-log.ts";
import type { Keeper } from "../db/keeper.ts";
import { isPostgres } from "../db/open.ts";
import { existingDatabase, withDatabase } from "./database.ts";
import { addressOf, readSettings } from "./settings.ts";

function withLog<Value>(action: string, work: (keeper: Keeper) => Promise<Value>): Promise<Value> {
  const deed = { address: "command line", action, details: {} };
  return withDatabase((keeper) => logged(keeper.store, deed, () => work(keeper)));
}

export function addAdmin(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite database, also while a server uses it, and check the copy")
    .argument("<file>")
    .action(async (file: string) => {
      const database = existingDatabase();
      if (isPostgres(database))
        throw new Error('This copies only SQLite. For PostgreSQL: pg_dump --format=custom --file=FILE "$DATABASE_URL"');
      const bytes = (await import("../db/sqlite/backup.ts")).backUp(database, file);
      console.log(`Copied ${database} to ${file} (${(bytes / 1e6).toFixed(1)} MB), and checked the copy.`);
    });

  program
    .command("admin-password")
    .description("make a new admin password and print it")
    .action(async () => {
      const { makeAdminPassword } = await import("../http/admin-login.ts");
      console.log(await withLog("newAdminPassword", (keeper) => makeAdminPassword(keeper, { replace: true })));
      if (readSettings().ADMIN_PASSWORD)
        console.error("ADMIN_PASSWORD is set, and counts instead of this one while it is.");
    });

  program
    .command("purge-test-accounts")
    .description("remove the accounts that load tests made, and their battles")
    .action(async () => {
      const { purgeTestAccounts } = await import("../db/test-accounts.ts");
      console.log(`Removed ${await withLog("purgeTestAccounts", purgeTestAccounts)} test accounts.`);
    });

  program
    .command("audit")
    .description("check that every player holds just what the ledger says; exits with 1 if not")
    .action(async () => {
      const { auditLedger } = await import("../db/audit.ts");
      const { players, faulty, faults } = await withDatabase(({ store }) => auditLedger(store));
      for (const fault of faults) console.error(fault);
      if (faulty > 0) throw new Error(`The books of ${players} players have ${faulty} faults.`);
      console.log(`The books of ${players} players balance.`);
    });

  program
    .command("copy-to-postgres")
    .description(
      "copy the SQLite database of a stopped server into the empty PostgreSQL one at DATABASE_URL, and check the copy",
    )
    .argument("<file>")
    .action(async (file: string) => {
      const { DATABASE_URL } = readSettings();
      if (!isPostgres(DATABASE_URL)) throw new Error("Set DATABASE_URL to the postgres:// address to copy to.");
      if (!existsSync(file)) throw new Error(`There is no database at ${file}.`);
      const counts = Object.values(await (await import("../db/postgres/copy.ts")).copyToPostgres(file, DATABASE_URL));
      console.log(`Copied and compared ${counts.reduce((sum, rows) => sum + rows)} rows in ${counts.length} tables.`);
    });

  program
    .command("reload")
    .description("make a running server read its content folder again; needs ADMIN_PASSWORD")
    .option("--endpoint <url>", "the server, if not the one at HOST and PORT")
    .action(async ({ endpoint }: { endpoint?: string }) => {
      const { HOST, PORT, ADMIN_PASSWORD } = readSettings();
      if (!ADMIN_PASSWORD) throw new Error("Set ADMIN_PASSWORD to the server's admin password.");
      const { createAdmin } = await import("../client/admin.ts");
      const { hash, changed } = await createAdmin(endpoint ?? addressOf(HOST, PORT), ADMIN_PASSWORD)("reloadContent");
      console.log(
        changed ? `New battles now play by content ${hash}.` : `Nothing has changed: the content is still ${hash}.`,
      );
    });
}
