import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveBattle, LobbyLink, Session } from "../../../src/client/index.ts";
import { mapsOf, viewOf } from "../../modes/index.ts";
import { content } from "../../state/account.ts";
import { showReplay } from "../../state/replay.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { Empty, Waiting } from "../../ui/notices.tsx";
import { MapPicture, Pet } from "../../ui/pictures.tsx";
import { MODE_NAMES } from "../room/dialogs.tsx";

const words = text.watching;

const ASK_EVERY_MS = 3000;

function useLiveBattles(lobby: LobbyLink, mode: string): LiveBattle[] | undefined {
  const [battles, setBattles] = useState<LiveBattle[] | undefined>(undefined);
  useEffect(() => {
    // A drop is shown elsewhere, and the next turn asks again.
    const ask = (): unknown => lobby.request("liveBattles", mode ? { mode } : {}).then(setBattles, () => {});
    const timer = setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
    ask();
    return () => clearInterval(timer);
  }, [lobby, mode]);
  return battles;
}

export function Watch({ session }: { session: Session }): VNode {
  const [mode, setMode] = useState("");
  const battles = useLiveBattles(session.lobby, mode);
  return (
    <>
      <div class="toolbar">
        <Choice<string> options={{ "": text.lobby.allModes, ...MODE_NAMES }} value={mode} onChoose={setMode} />
        <OpenFile />
      </div>
      {!battles && <Waiting label={text.loading} />}
      {battles?.length === 0 && (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Pet species={Object.values(content.value.pets).at(-2)} />
        </Empty>
      )}
      {battles && battles.length > 0 && (
        <ul class="rooms scrolls">
          {battles.map((battle) => (
            <li key={battle.id}>
              <BattleCard battle={battle} onWatch={() => session.watch(battle.id).catch(complain)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function OpenFile(): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current!.click()}>
        <Glyph name="play" />
        {words.openFile}
      </button>
      <input ref={input} type="file" accept=".salvo" hidden onChange={() => showReplay(input.current!.files?.[0])} />
    </>
  );
}

function BattleCard({ battle, onWatch }: { battle: LiveBattle; onWatch(): void }): VNode {
  const { mode, map } = battle;
  const view = viewOf(mode);
  const entrants = battle.entrants.toSorted((a, b) => a.team - b.team);
  return (
    <button type="button" class="card listing" disabled={!view} onClick={onWatch}>
      <MapPicture mode={mode} map={map} />
      <span class="facts">
        <b>
          {view?.name ?? mode} · {(view && mapsOf(view, content.value)[map]?.name) ?? map}
        </b>
        <span class="contenders">
          {entrants.map(({ name, team }, index) => [
            index > 0 && (team === entrants[index - 1]!.team ? ", " : words.versus),
            <bdi key={index}>{name}</bdi>,
          ])}
        </span>
        <span class="chips">
          <span class="chip">
            <Glyph name="person" />
            {entrants.length}
          </span>
          <span class="chip anger">{words.live}</span>
        </span>
      </span>
    </button>
  );
}
