import { randomUUID } from "node:crypto";
import { type Content, lookUp } from "../progress/content.ts";
import type { Store } from "./store.ts";

/** What players own that this content does not define, each in words. */
export async function ownedButMissing(store: Store, content: Content): Promise<string[]> {
  // Commits land in order, so after this empty one, every gain that was on its way can be read.
  await store.commit({ key: `barrier:${randomUUID()}`, expect: [], changes: [], reply: null });
  const [pets, learners, ...stacks] = await store.read(
    { table: "pets", distinct: "species" },
    { table: "pets", distinct: "talents" },
    { table: "items", distinct: "item" },
    { table: "escrow", distinct: "item" },
    { table: "attachments", distinct: "item" },
    { table: "lots", distinct: "item" },
  );
  const missing = (kind: string, table: Readonly<Record<string, unknown>>, ids: string[]): string[] =>
    [...new Set(ids)].filter((id) => !lookUp(table, id)).map((id) => `the ${kind} "${id}"`);
  return [
    ...missing(
      "pet",
      content.pets,
      pets.map(({ species }) => species),
    ),
    ...missing(
      "talent",
      content.talents,
      learners.flatMap(({ talents }) => talents),
    ),
    ...missing(
      "item",
      content.items,
      stacks.flat().map(({ item }) => item),
    ),
  ];
}
