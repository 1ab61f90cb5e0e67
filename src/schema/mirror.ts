// Copies plain data into Schema objects. A setter ignores the value that it already has, so only changes are sent.
import type { ArraySchema, Schema } from "@colyseus/schema";

export function mirrorList<Item, Mirror extends Schema>(
  mirrors: ArraySchema<Mirror>,
  items: readonly Item[],
  Mirror: new () => Mirror,
  copy: (mirror: Mirror, item: Item) => void,
): void {
  while (mirrors.length > items.length) mirrors.pop();
  for (let index = 0; index < items.length; index++) {
    if (index === mirrors.length) mirrors.push(new Mirror());
    copy(mirrors[index]!, items[index]!);
  }
}
