import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelOf, type Session } from "../../../src/client/index.ts";
import { content, fightingPet } from "../../state/account.ts";
import { useAnswer } from "../../state/keeping.ts";
import { battleBot } from "../../state/rooms.ts";
import { circle } from "../../state/social.ts";
import { text } from "../../text/index.ts";
import { WorldChat } from "../../ui/Chat.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Pet } from "../../ui/pictures.tsx";
import { Friends } from "../social/Friends.tsx";
import { QuickMatch } from "../social/QuickMatch.tsx";
import { Ranks } from "../social/Ranks.tsx";
import { Auction } from "../trade/Auction.tsx";
import { Mail } from "../trade/Mail.tsx";
import { Shop } from "../trade/Shop.tsx";
import { Bag } from "./Bag.tsx";
import { Header } from "./Header.tsx";
import { Pets } from "./Pets.tsx";
import { RoomList } from "./RoomList.tsx";
import { Tasks } from "./Tasks.tsx";
import { Watch } from "./Watch.tsx";

const TABS = {
  rooms: RoomList,
  watch: Watch,
  pets: Pets,
  bag: Bag,
  tasks: Tasks,
  shop: Shop,
  auction: Auction,
  mail: Mail,
  friends: Friends,
  ranks: Ranks,
};

export function Lobby({ session }: { session: Session }): VNode {
  const [tab, setTab] = useState<keyof typeof TABS>("rooms");
  const Tab = TABS[tab];
  const pet = fightingPet();
  const species = content.value.pets[pet.species]!;
  const alerts = useAnswer(() => session.lobby.request("alerts"));
  const tabs = {
    ...text.lobby.tabs,
    tasks: text.goods.tab(text.lobby.tabs.tasks, alerts?.tasks),
    mail: text.goods.tab(text.lobby.tabs.mail, alerts?.mail),
    friends: text.social.friends.tab(circle.value.askers.length),
  };
  return (
    <div class="page lobby">
      <Header session={session} />
      <aside>
        <div class="panel">
          <WorldChat lobby={session.lobby} />
        </div>
        <div class="champion">
          <Pet species={species} />
          <div class="panel stack">
            <p>
              <small>{text.lobby.fighter}</small>
              <b>{species.name}</b> <span class="chip">{text.shortLevel(levelOf(content.value, pet.exp))}</span>
            </p>
            <QuickMatch session={session}>
              <button type="button" class="button" onClick={() => battleBot(session)}>
                {text.lobby.quickBattle}
              </button>
            </QuickMatch>
          </div>
        </div>
      </aside>
      <main class="panel stack">
        <Choice options={tabs} value={tab} onChoose={setTab} />
        <Tab session={session} />
      </main>
    </div>
  );
}
