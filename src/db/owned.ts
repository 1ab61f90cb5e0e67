import { randomUUID } from "node:crypto";
import { type Content, lookUp } from "../progress/content.ts";
import type { Store } from "./store.ts";

/** What players own that this content does not define, each in words. */
export async function ownedButMissing(store: Store, content: Content): Promise<string[]> {
  // Commits land in order, so after this empty one, every gain that was on its way can be read.
  await store.commit({ key: `barrier:${randomUUID()}`, expect: [], changes: [], reply: null });
  const [pets, items, escrow] = await store.read(
    { table: "pets", distinct: "species" },
    { table: "items", distinct: "item" },
    { table: "escrow", distinct: "item" },
  );
  const species = pets.map((pet) => pet.species).filter((id) => !lookUp(content.pets, id));
  const goods = [...new Set([...items, ...escrow].map(({ item }) => item))].filter((id) => !lookUp(content.items, id));
  return [...species.map((id) => `the pet "${id}"`), ...goods.map((id) => `the item "${id}"`)];
}
