import { expect, test } from "vitest";
import { count } from "../../../test/support/counts.ts";
import { Grid, NO_GROUP } from "./grid.ts";
import { between, createRandom } from "./random.ts";

test("a query finds exactly the boxes that a comparison with each would, once, also off the field", () => {
  const random = createRandom("grid");
  const grid = new Grid(64);
  for (let round = 0; round < count(10, 500); round++) {
    grid.reset(between(random, 1, 900), between(random, 1, 900));
    const boxes = [];
    for (let id = 0; id < 200; id++) {
      const [left, top] = [between(random, -20, 90) * 10, between(random, -20, 90) * 10];
      const [right, bottom] = [left + between(random, 0, 20) * 10, top + between(random, 0, 20) * 10];
      const group = between(random, NO_GROUP, 2);
      const expected = boxes
        .filter((box) => box.left <= right && box.right >= left && box.top <= bottom && box.bottom >= top)
        .filter((box) => group === NO_GROUP || box.group !== group);
      const found = grid.query(left, top, right, bottom, group);
      expect([...grid.found.slice(0, found).sort()]).toEqual(expected.map((box) => box.id));
      grid.add(id, left, top, right, bottom, group);
      boxes.push({ id, left, top, right, bottom, group });
    }
  }
});
