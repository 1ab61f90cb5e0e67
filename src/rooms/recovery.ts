// Brings running battles back from their journals: the last checkpoint, and then the commands since.
import { readArchive } from "../db/contents.ts";
import { readJournal } from "../db/journals.ts";
import { StoreUnavailable } from "../db/store.ts";
import { JOURNAL_FORMAT, ordersOf, type Page, read } from "../schema/journal.ts";
import { decodeWorld } from "../sim/core/codec.ts";
import { playOn, startingWorld } from "../sim/core/play.ts";
import type { Checkpoint, Head } from "./journal.ts";
import { openRoom } from "./launch.ts";
import { playersOf } from "./roster.ts";
import type { Services } from "./services.ts";

/** A battle that was brought back this often without getting any further may be what kills the process. */
export const MAX_TRIES = 5;

/** Answers with how many came back. */
export async function recoverBattles(services: Services, ids: readonly string[]): Promise<number> {
  const { courier, paymaster, log } = services;
  const attempt = async (battle: string): Promise<boolean> => {
    const obstacle = await recover(services, battle).catch((err) => {
      if (err instanceof StoreUnavailable) throw err;
      log.error({ err, battle }, "a battle could not be brought back, and was set aside");
      return "failed" as const;
    });
    if (obstacle) await paymaster.callOff(battle, obstacle, await seatedIn(services, battle));
    return !obstacle;
  };
  const verdicts = await Promise.all(
    ids.map((id) => courier.deliver(`the recovery of battle ${id}`, () => attempt(id))),
  );
  return verdicts.filter(Boolean).length;
}

/** Only the checkpoint names those who dropped in. If it is torn, the first entrants still get their letters. */
async function seatedIn({ keeper }: Services, id: string): Promise<string[]> {
  const [[checkpoint]] = await keeper.store.read({ table: "checkpoints", where: { id } });
  try {
    return playersOf(read<Checkpoint>(checkpoint!.data).places);
  } catch {
    return [];
  }
}

async function recover(services: Services, id: string): Promise<"outdated" | undefined> {
  const { library, wires } = services;
  const { store } = services.keeper;
  const [[checkpoint]] = await store.read({ table: "checkpoints", where: { id } });
  const stored = checkpoint && (await readJournal(store, id, checkpoint.page));
  if (!stored) throw new Error("It has no journal.");
  const head = read<Head>(stored.journal.head);
  if (head.format !== JOURNAL_FORMAT || head.rules !== wires.get(head.mode)?.mode.version) return "outdated";
  if (checkpoint.tries >= MAX_TRIES) throw new Error(`It was brought back ${MAX_TRIES} times and got no further.`);
  if (stored.pages.some(({ page }, index) => page !== checkpoint.page + index)) throw new Error("A page is missing.");

  const edition = await library.restore(head.content, (hash) => readArchive(store, hash));
  const rules = edition.rules.get(head.mode)!;
  const { world: saved, places } = read<Checkpoint>(checkpoint.data);
  const world = saved ? decodeWorld(saved) : startingWorld(rules, head);
  const pages = stored.pages.map(({ data }) => read<Page>(data));
  playOn(rules, world, ordersOf(pages), pages.at(-1)?.tick ?? world.tick);

  const size = stored.pages.reduce((sum, { data }) => sum + data.length, checkpoint.size);
  const bookmark = { page: checkpoint.page + pages.length, size, tries: checkpoint.tries };
  await openRoom({ head, edition, world, places, bookmark, isRecovered: true });
}
