// From a journal in the Store to a replay file.
import { openArchive } from "../content/library.ts";
import { readArchive } from "../db/contents.ts";
import { readJournal } from "../db/journals.ts";
import type { Store } from "../db/store.ts";
import { read } from "../schema/journal.ts";
import { Refusal } from "../schema/refusals.ts";
import { writeReplay } from "../schema/replay.ts";
import type { Head } from "./journal.ts";

/** An unfinished battle's would give away its seed, so only an admin may have it. */
export async function exportReplay(store: Store, id: string, { unfinished = false } = {}): Promise<Uint8Array> {
  const [[replay]] = await store.read({ table: "replays", where: { id } });
  const stored = (replay || unfinished) && (await readJournal(store, id));
  if (!stored || stored.pages.length === 0) throw new Refusal("no_such_replay");
  const beginning = read<Head>(stored.journal.head);
  return writeReplay({
    beginning,
    ending: replay ? read(replay.ending) : null,
    pages: stored.pages.map(({ data }) => data),
    ...(await openArchive(await readArchive(store, beginning.content))),
  });
}
