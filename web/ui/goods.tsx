// How items and gold are shown, wherever they stand.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Item, levelOf } from "../../src/client/index.ts";
import { content, profile } from "../state/account.ts";
import { text } from "../text/index.ts";
import { Dialog } from "./Dialog.tsx";
import { Field, Form } from "./Form.tsx";
import { Icon } from "./pictures.tsx";

const words = text.goods;

export function Gold({ amount }: { amount: number }): VNode {
  return <b class="gold">{words.amount(amount)}</b>;
}

/** Nothing once the player has reached it. */
export function LevelNeeded({ level }: { level: number }): VNode | null {
  return level > levelOf(content.value, profile.value.exp) ? (
    <span class="chip anger">{words.needsLevel(level)}</span>
  ) : null;
}

function effectsOf({ gear, food, boost, battle, lastsMs }: Item): string[] {
  const adds = Object.entries(gear?.adds ?? {}) as [keyof typeof text.pets.traits, number][];
  return [
    ...adds.map(([trait, amount]) => words.adds(amount, text.pets.traits[trait])),
    food?.happy && words.adds(food.happy, text.pets.happiness),
    food?.exp && words.adds(food.exp, words.petExp),
    boost && words.boost(boost),
    battle && words.carry(battle.carry),
    lastsMs && words.lasts(lastsMs),
  ].filter((effect) => typeof effect === "string");
}

interface ItemCardProps {
  item: string;
  count?: number;
  /** More chips. */
  notes?: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function ItemCard({ item: id, count, notes, children }: ItemCardProps): VNode {
  const item = content.value.items[id]!;
  return (
    <li class="card item" style={{ "--tint": item.colour }}>
      <Icon of={item} />
      <span class="facts">
        <b>
          {item.name} {count !== undefined && <span class="chip">{text.times(count)}</span>}
        </b>
        {item.description && <span>{item.description}</span>}
        <span class="chips">
          {item.gear && <span class="chip">{words.slots[item.gear.slot]}</span>}
          {effectsOf(item).map((effect) => (
            <span key={effect} class="chip good">
              {effect}
            </span>
          ))}
          {notes}
        </span>
      </span>
      {children && <span class="actions">{children}</span>}
    </li>
  );
}

export function Spoils({
  exp = 0,
  gold,
  items,
}: {
  exp?: number;
  gold: number;
  items: readonly { item: string; count: number }[];
}): VNode {
  return (
    <span class="chips">
      {exp > 0 && <span class="chip exp">{words.exp(exp)}</span>}
      {gold > 0 && (
        <span class="chip honour">
          <Gold amount={gold} />
        </span>
      )}
      {items.map(({ item, count }) => (
        <span key={item} class="chip">
          <Icon of={content.value.items[item]!} />
          {content.value.items[item]!.name} {count > 1 && text.times(count)}
        </span>
      ))}
    </span>
  );
}

interface HowManyProps {
  action: string;
  item: string;
  most: number;
  /** Of one, if gold changes hands. */
  price?: number;
  submit(count: number): Promise<unknown>;
  onClose(): void;
}

export function HowMany({ action, item, most, price, submit, onClose }: HowManyProps): VNode {
  const [count, setCount] = useState(1);
  return (
    <Dialog title={action} onClose={onClose}>
      <ul class="goods">
        <ItemCard item={item} />
      </ul>
      <Form submit={() => submit(count).then(onClose)}>
        {most > 1 && (
          <Field
            label={words.howMany(most)}
            type="number"
            required
            min={1}
            max={most}
            defaultValue="1"
            onInput={(event) => setCount(Number(event.currentTarget.value))}
          />
        )}
        <button type="submit" class={`button ${price ? "primary" : "danger"}`}>
          {action} {price && <Gold amount={price * Math.max(Math.floor(count), 0)} />}
        </button>
      </Form>
    </Dialog>
  );
}
