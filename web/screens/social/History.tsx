import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Fight, LobbyLink } from "../../../src/client/index.ts";
import { mapsOf, viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { showReplay } from "../../state/replay.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { GlyphButton } from "../../ui/Glyph.tsx";
import { Name } from "../../ui/Name.tsx";
import { Empty, Waiting } from "../../ui/notices.tsx";
import { MapPicture, Pet } from "../../ui/pictures.tsx";

const words = text.social.ranks;

const HUES = { win: "good", loss: "anger", draw: "strength" };

export function History({ lobby }: { lobby: LobbyLink }): VNode {
  const [shown, show] = useState<{ fights: Fight[]; more: boolean } | undefined>(undefined);
  function readOn(known: Fight[] = []): void {
    const page = lobby.request("history", { before: known.at(-1)?.endedAt });
    page.then(({ fights, more }) => show({ fights: [...known, ...fights], more }), complain);
  }
  useEffect(readOn, [lobby]);
  if (!shown) return <Waiting label={text.loading} />;
  if (shown.fights.length === 0) {
    return (
      <Empty title={words.noBattles} hint={words.noBattlesHint}>
        <Pet species={Object.values(content.value.pets)[2]} />
      </Empty>
    );
  }
  return (
    <div class="scrolls stack">
      <ul class="list history">
        {shown.fights.map((fight) => (
          <FightRow key={fight.battleId} fight={fight} />
        ))}
      </ul>
      {shown.more && (
        <button type="button" class="plain" onClick={() => readOn(shown.fights)}>
          {words.older}
        </button>
      )}
    </div>
  );
}

function FightRow({ fight }: { fight: Fight }): VNode {
  const { mode, map, outcome, quit, others, bots, ratingChange } = fight;
  const view = viewOf(mode);
  const side = (label: string, isAlly: boolean): VNode | false => {
    const players = others.filter((other) => other.isAlly === isAlly);
    return (
      players.length > 0 && (
        <span>
          {label} {players.map((player, index) => [index > 0 && ", ", <Name key={player.playerId} of={player} />])}
        </span>
      )
    );
  };
  return (
    <li>
      <MapPicture mode={mode} map={map} />
      <span class="facts">
        <b>
          {view?.name ?? mode} · {(view && mapsOf(view, content.value)[map]?.name) ?? map}
        </b>
        <span class="company">
          {side(words.allies, true)}
          {side(words.foes, false)}
          {bots > 0 && <span>{words.bots(bots)}</span>}
          <span>{words.when(fight.endedAt)}</span>
        </span>
      </span>
      <span class="chips">
        {ratingChange !== null && (
          <span class="chip honour">
            {words.rating} {words.change(ratingChange)}
          </span>
        )}
        <span class="chip exp">{words.exp(fight.exp)}</span>
        <span class={`chip ${HUES[outcome]}`}>{quit ? words.quit : words.outcomes[outcome]}</span>
      </span>
      <GlyphButton name="play" label={text.watching.watchReplay} onClick={() => showReplay(fight.battleId)} />
    </li>
  );
}
