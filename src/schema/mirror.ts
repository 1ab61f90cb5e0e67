// Copies plain data into Schema objects. A setter ignores the value that it already has, so only changes are sent.
import type { ArraySchema, Schema } from "@colyseus/schema";

export function mirrorList<Item, Mirror extends Schema>(
  mirrors: ArraySchema<Mirror>,
  items: readonly Item[],
  Mirror: new () => Mirror,
  copy: (mirror: Mirror, item: Item) => void,
): void {
  // Each look at a Schema array goes through a proxy, so there are as few as can be.
  let { length } = mirrors;
  for (; length > items.length; length--) mirrors.pop();
  for (; length < items.length; length++) mirrors.push(new Mirror());
  if (length > 0) mirrors.forEach((mirror, index) => void copy(mirror, items[index]!));
}
