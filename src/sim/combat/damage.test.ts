import { expect, test } from "vitest";
import answers from "../../../test/answers/damage.json" with { type: "json" };
import { critChance, damageOf } from "./damage.ts";

test.each(answers.hits)("attack $atk, roll $roll, against defence $targetDef: $damage", ({ damage, ...hit }) => {
  expect(damageOf(hit)).toBe(damage);
});

test.each(answers.critChances)("luck $luck, crit $crit, against level $targetLevel: $percent%", (answer) => {
  expect(critChance(answer.luck, answer.crit, answer.targetLevel)).toBeCloseTo(answer.percent, 5);
});
