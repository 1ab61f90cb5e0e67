import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelOf, type Session } from "../../../src/client/index.ts";
import { content, fightingPet } from "../../state/account.ts";
import { battleBot } from "../../state/rooms.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Pet } from "../../ui/pictures.tsx";
import { Bag } from "./Bag.tsx";
import { Header } from "./Header.tsx";
import { Pets } from "./Pets.tsx";
import { RoomList } from "./RoomList.tsx";

const TABS = { rooms: RoomList, pets: Pets, bag: Bag };

export function Lobby({ session }: { session: Session }): VNode {
  const [tab, setTab] = useState<keyof typeof TABS>("rooms");
  const Tab = TABS[tab];
  const pet = fightingPet();
  const species = content.value.pets[pet.species]!;
  return (
    <div class="page lobby">
      <Header session={session} />
      <aside class="champion">
        <Pet species={species} />
        <div class="panel stack">
          <p>
            <small>{text.lobby.fighter}</small>
            <b>{species.name}</b> <span class="chip">{text.shortLevel(levelOf(content.value, pet.exp))}</span>
          </p>
          <button type="button" class="button primary large" onClick={() => battleBot(session)}>
            {text.lobby.quickBattle}
          </button>
        </div>
      </aside>
      <main class="panel stack">
        <Choice options={text.lobby.tabs} value={tab} onChoose={setTab} />
        <Tab session={session} />
      </main>
    </div>
  );
}
