import type { VNode } from "preact";
import type { Skill } from "../../src/sim/combat/tables.ts";
import { text } from "../text/index.ts";

export function SkillFacts({ skill: { name, description, strength, anger, cooldown } }: { skill: Skill }): VNode {
  return (
    <span class="facts">
      <b>{name}</b>
      <span>{description}</span>
      <span class="chips">
        {strength + anger === 0 && <span class="chip good">{text.pets.free}</span>}
        {strength > 0 && <span class="chip strength">{text.pets.strength(strength)}</span>}
        {anger > 0 && <span class="chip anger">{text.pets.anger(anger)}</span>}
        {cooldown > 0 && <span class="chip">{text.pets.cooldown(cooldown)}</span>}
      </span>
    </span>
  );
}
