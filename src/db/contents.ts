// Saves and journals name their content by hash, and the Store keeps that content for as long as one of them does.
import type { Content } from "../progress/content.ts";
import type { Store } from "./store.ts";

export async function keepContent(
  store: Store,
  { content: { hash }, archive }: { content: Content; archive(): Promise<Uint8Array> },
): Promise<void> {
  const [kept] = await store.read({ table: "contents", where: { hash }, distinct: "hash" });
  if (kept.length > 0) return;
  await store.commit({ expect: [], changes: [{ table: "contents", put: { hash, archive: await archive() } }] });
}

export async function readArchive(store: Store, hash: string): Promise<Uint8Array> {
  const [[content]] = await store.read({ table: "contents", where: { hash } });
  if (!content) throw new Error(`The database has lost the content ${hash}.`);
  return content.archive;
}

/** At start, while no battle can be opening. */
export async function forgetUnusedContent(store: Store): Promise<void> {
  const [kept, ...users] = await store.read(
    { table: "contents", distinct: "hash" },
    { table: "saves", distinct: "contentHash" },
    { table: "journals", distinct: "contentHash" },
  );
  const used = new Set(users.flat().map((user) => user.contentHash));
  const changes = kept
    .filter(({ hash }) => !used.has(hash))
    .map(({ hash }) => ({ table: "contents" as const, remove: { hash } }));
  if (changes.length > 0) await store.commit({ expect: [], changes });
}
