// What journals and recording add to the server's CPU and to its disk. The same battles are measured with and without.
import { loadScenario } from "../../loadtest/scenario.ts";
import { type Figure, type Size, summarise } from "../benchmark.ts";
import { built } from "../built.ts";
import { salvoCrowd } from "../crowds.ts";
import { measureUsage, read, startProbed, waitUntilPlaying } from "../probed.ts";

const { openSqliteStore } = await built<typeof import("../../src/db/sqlite/store.ts")>("db/sqlite/store");

const ROOMS = { artillery: 300, barrage: 12, tanks: 12 };
const WARM_UP_SECONDS = 12;
const PAIRS = 5;

async function journalBytes(database: string): Promise<number> {
  const store = await openSqliteStore(database, { exclusive: false });
  const [pages] = await store.read({ table: "pages" }).finally(() => store.close());
  return pages.reduce((sum, { data }) => sum + data.length, 0);
}

export default async function journal({ seconds = 4 }: Size): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [mode, rooms] of Object.entries(ROOMS)) {
    const server = await startProbed("salvo");
    const crowd = await salvoCrowd(await loadScenario(mode), { target: server, rooms, seed: "journal" });
    await waitUntilPlaying(crowd, rooms);
    await measureUsage(server, crowd, WARM_UP_SECONDS / 2);
    const before = await journalBytes(server.database);
    const { battleSeconds } = await measureUsage(server, crowd, WARM_UP_SECONDS / 2);
    const kilobytes = ((await journalBytes(server.database)) - before) / 1000;

    const shares: number[] = [];
    const cpuThenToggle = async (): Promise<number> => {
      // The last pages are still on their way.
      await measureUsage(server, crowd, 1);
      const { cpuMs } = await measureUsage(server, crowd, seconds);
      await read(server, "toggleJournals");
      return cpuMs;
    };
    while (shares.length < PAIRS) shares.push(100 * ((await cpuThenToggle()) / (await cpuThenToggle()) - 1));
    if (crowd.tally.errors > 0) throw new Error("The bots' run failed.");
    crowd.vanish();
    server.stop();
    figures.push(
      { ...summarise(`${mode}: CPU added`, "%", shares), atMost: 10 },
      { name: `${mode}: disk`, value: (60 * kilobytes) / battleSeconds, unit: "KB a minute" },
    );
  }
  return figures;
}
