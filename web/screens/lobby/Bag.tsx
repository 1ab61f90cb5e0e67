import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  BAG_SLOTS,
  GEAR_SLOTS,
  type Item,
  levelOf,
  MAX_QUANTITY,
  outfitOf,
  type Profile,
  type Session,
  slotsUsed,
  spareOf,
} from "../../../src/client/index.ts";
import { content, fightingPet, profile, refresh } from "../../state/account.ts";
import { kept, useNow } from "../../state/keeping.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Act } from "../../ui/Act.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { HowMany, ItemCard, LevelNeeded } from "../../ui/goods.tsx";
import { Empty } from "../../ui/notices.tsx";
import { Icon, Pet } from "../../ui/pictures.tsx";
import { BattleFigures, Quality } from "./pets/facts.tsx";

const words = text.goods;

const BARE: Record<(typeof GEAR_SLOTS)[number], Item["icon"]> = {
  weapon: "sling",
  hat: "hat",
  armour: "armour",
  boots: "boot",
  ring: "ring",
  amulet: "amulet",
};

export function Bag({ session }: { session: Session }): VNode {
  const [hatched, setHatched] = useState("");
  const [unwanted, setUnwanted] = useState("");
  const { items, pets, exp } = profile.value;
  // What has a button comes first.
  const urgency = ({ item }: { item: string }): number =>
    content.value.items[item]!.hatches ? 0 : content.value.items[item]!.gear ? 1 : 2;
  const stacks = items.filter(spareOf).sort((a, b) => urgency(a) - urgency(b));
  const discarded = stacks.find(({ item }) => item === unwanted);
  const newborn = pets.find(({ id }) => id === hatched);
  const hatch = async (item: string): Promise<void> =>
    setHatched((await kept(session, session.change("hatch", { item }))).pet);

  return (
    <div class="stack scrolls bag">
      <Outfit session={session} />
      <BattleFigures pet={fightingPet()} />
      <small>{words.slotsUsed(slotsUsed(items), BAG_SLOTS)}</small>
      {stacks.length === 0 && (
        <Empty title={words.emptyBag} hint={words.emptyBagHint}>
          <Icon of={{ icon: "egg", colour: "#f4e3b8" }} />
        </Empty>
      )}
      <ul class="goods">
        {stacks.map((stack) => {
          const { item } = stack;
          const { name, hatches, gear } = content.value.items[item]!;
          const notes = [gear && <LevelNeeded level={gear.level} />, <TimeLeft session={session} stack={stack} />];
          return (
            <ItemCard key={item} item={item} count={spareOf(stack)} notes={notes}>
              {hatches && (
                <Act look="primary small" run={() => hatch(item)}>
                  {text.pets.hatch}
                </Act>
              )}
              {gear && !stack.worn && (
                <Act
                  look="go small"
                  disabled={gear.level > levelOf(content.value, exp)}
                  run={() => kept(session, session.change("equip", { item }))}
                >
                  {words.wear}
                </Act>
              )}
              <button type="button" class="plain" title={words.discardOne(name)} onClick={() => setUnwanted(item)}>
                <Glyph name="bin" label={words.discardOne(name)} />
              </button>
            </ItemCard>
          );
        })}
      </ul>
      {discarded && (
        <HowMany
          action={words.discard}
          item={unwanted}
          most={Math.min(spareOf(discarded), MAX_QUANTITY)}
          submit={(count) => kept(session, session.change("discard", { item: unwanted, count }))}
          onClose={() => setUnwanted("")}
        />
      )}
      {newborn && <Newborn pet={newborn} onClose={() => setHatched("")} />}
    </div>
  );
}

function Outfit({ session }: { session: Session }): VNode {
  const outfit = outfitOf(content.value, profile.value.items);
  return (
    <ul class="outfit">
      {GEAR_SLOTS.map((slot) => {
        const stack = profile.value.items.find(({ item }) => item === outfit[slot]);
        const gear = stack && content.value.items[stack.item]!;
        return (
          <li
            key={slot}
            class={gear ? "card" : "card bare"}
            style={{ "--tint": gear?.colour }}
            aria-label={words.slots[slot]}
          >
            <Icon of={gear ?? { icon: BARE[slot], colour: "#ffffff" }} />
            <b>{gear?.name ?? words.slots[slot]}</b>
            {stack && <TimeLeft session={session} stack={stack} />}
            {stack && (
              <Act look="small" run={() => kept(session, session.change("unequip", { item: stack.item }))}>
                {words.takeOff}
              </Act>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function TimeLeft({ session, stack }: { session: Session; stack: Profile["items"][number] }): VNode | null {
  const left = (stack.expiresAt ?? Infinity) - useNow();
  const hasRunOut = left < -1000;
  useEffect(() => void (hasRunOut && refresh(session).catch(complain)), [hasRunOut]);
  return stack.expiresAt === null ? null : <span class="chip honour">{words.timeLeft(left)}</span>;
}

function Newborn({ pet, onClose }: { pet: Profile["pets"][number]; onClose(): void }): VNode {
  const species = content.value.pets[pet.species]!;
  return (
    <Dialog title={text.pets.hatched(species.name)} onClose={onClose}>
      <div class="spotlight">
        <Pet species={species} />
      </div>
      <p>
        <Quality pet={pet} /> {species.description}
      </p>
      <button type="button" class="button primary" onClick={onClose}>
        {text.pets.welcome}
      </button>
    </Dialog>
  );
}
