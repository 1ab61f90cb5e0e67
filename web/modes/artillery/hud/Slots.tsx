// The player's skills and items. One that cannot be used is dimmed and not disabled, so that it can still be read.
import type { ComponentChildren, VNode } from "preact";
import type { Item } from "../../../../src/client/index.ts";
import { unaffordable } from "../../../../src/sim/combat/skills.ts";
import { live } from "../../../state/live.ts";
import { text } from "../../../text/index.ts";
import { Icon } from "../../../ui/pictures.tsx";
import { SkillFacts } from "../../../ui/SkillFacts.tsx";
import { DIGITS } from "../input.ts";
import type { Match } from "../match.ts";
import type { Pilot } from "../pilot.ts";

const words = text.artillery;

export function Slots({ match, pilot }: { match: Match; pilot: Pilot }): VNode {
  const { usedItem } = live(match.link).state;
  const { me, tables, content, isMyTurn } = match;
  return (
    <div class="slots">
      <ul aria-label={words.skills}>
        {me.skills.map(({ id, cooldown }, slot) => {
          const skill = tables.skills[id]!;
          const isReady = cooldown === 0 && !unaffordable(skill, me);
          const tip = (
            <>
              <SkillFacts skill={skill} />
              {cooldown > 0 && <small>{words.resting(cooldown)}</small>}
            </>
          );
          return (
            <Slot
              key={id}
              of={skill}
              digit={DIGITS[slot]}
              isReady={isReady}
              isPicked={slot === me.picked}
              tip={tip}
              onUse={() => pilot.pick(slot)}
            >
              {cooldown > 0 && <b class="cooldown">{cooldown}</b>}
              {skill.strength + skill.anger > 0 && (
                <span class={skill.anger > 0 ? "chip anger" : "chip strength"}>{skill.anger || skill.strength}</span>
              )}
            </Slot>
          );
        })}
      </ul>
      <ul class="items" aria-label={words.items}>
        {me.items.map(({ item: id, count }, slot) => {
          const item = content.items[id]!;
          const tip = (
            <span class="facts">
              <b>{item.name}</b>
              <span>{item.description}</span>
              <small>{words.oneItem}</small>
            </span>
          );
          return (
            <Slot
              key={id}
              of={item}
              digit={DIGITS[me.skills.length + slot]}
              isReady={count > 0 && !(isMyTurn && usedItem)}
              tip={tip}
              onUse={() => pilot.use(slot)}
            >
              <span class="chip">{text.times(count)}</span>
            </Slot>
          );
        })}
      </ul>
    </div>
  );
}

interface SlotProps {
  of: Pick<Item, "name" | "icon" | "colour">;
  digit: string | undefined;
  isReady: boolean;
  isPicked?: boolean;
  tip: VNode;
  onUse(): void;
  children: ComponentChildren;
}

function Slot({ of, digit, isReady, isPicked, tip, onUse, children }: SlotProps): VNode {
  return (
    <li>
      <button
        type="button"
        class="slot card"
        style={{ "--tint": of.colour }}
        aria-label={of.name}
        aria-pressed={isPicked}
        aria-disabled={!isReady}
        onClick={onUse}
      >
        <Icon of={of} />
        {digit && <kbd>{digit}</kbd>}
        {children}
      </button>
      <div class="tip panel" role="tooltip">
        {tip}
      </div>
    </li>
  );
}
