// Runs once before the cluster tests. From then on each test's home has a PostgreSQL database instead of a file.
import { setup as buildGame } from "./build-game.ts";
import { startPostgres } from "./daemons.ts";

export async function setup() {
  buildGame();
  const postgres = await startPostgres();
  process.env.SALVO_TEST_POSTGRES = postgres.url;
  return postgres.stop;
}
