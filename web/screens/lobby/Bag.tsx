import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../src/client/index.ts";
import { content, profile, refresh } from "../../state/account.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Empty } from "../../ui/notices.tsx";
import { Icon, Pet } from "../../ui/pictures.tsx";

const words = text.pets;

export function Bag({ session }: { session: Session }): VNode {
  const [hatched, setHatched] = useState("");
  const [isHatching, setHatching] = useState(false);
  const stacks = profile.value.items.filter(({ count }) => count > 0);
  const newborn = content.value.pets[hatched];

  async function hatch(item: string): Promise<void> {
    setHatching(true);
    try {
      const { species } = await session.change("hatch", { item });
      await refresh(session);
      setHatched(species);
    } catch (error) {
      complain(error);
    }
    setHatching(false);
  }

  return (
    <>
      {stacks.length === 0 && (
        <Empty title={words.emptyBag} hint={words.emptyBagHint}>
          <Icon of={{ icon: "egg", colour: "#f4e3b8" }} />
        </Empty>
      )}
      <ul class="goods scrolls">
        {stacks.map(({ item: id, count }) => {
          const item = content.value.items[id]!;
          return (
            <li key={id} class="card" style={{ "--tint": item.colour }}>
              <Icon of={item} />
              <span class="facts">
                <b>
                  {item.name} <span class="chip">{text.times(count)}</span>
                </b>
                <span>{item.description}</span>
                {item.battle && <small>{words.carry(item.battle.carry)}</small>}
              </span>
              {item.hatches && (
                <button type="button" class="button primary" disabled={isHatching} onClick={() => hatch(id)}>
                  {words.hatch}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {newborn && (
        <Dialog title={words.hatched(newborn.name)} onClose={() => setHatched("")}>
          <div class="spotlight">
            <Pet species={newborn} />
          </div>
          <p>{newborn.description}</p>
          <button type="button" class="button primary" onClick={() => setHatched("")}>
            {words.welcome}
          </button>
        </Dialog>
      )}
    </>
  );
}
