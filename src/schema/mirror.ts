// Copies plain data into Schema objects. A setter ignores the value that it already has, so only changes are sent.
import type { ArraySchema, Schema } from "@colyseus/schema";

export function mirrorList<Item, Mirror extends Schema>(
  mirrors: ArraySchema<Mirror>,
  items: readonly Item[],
  Mirror: new () => Mirror,
  copy: (mirror: Mirror, item: Item) => void,
): void {
  for (let length = mirrors.length; length > items.length; length--) mirrors.pop();
  for (let length = mirrors.length; length < items.length; length++) mirrors.push(new Mirror());
  // Indexing a Schema array goes through a proxy, and `forEach` does not.
  mirrors.forEach((mirror, index) => void copy(mirror, items[index]!));
}
