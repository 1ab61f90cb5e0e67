import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Leaderboard, LobbyLink, Session } from "../../../src/client/index.ts";
import { MODES } from "../../modes/index.ts";
import { content, login } from "../../state/account.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Name } from "../../ui/Name.tsx";
import { Empty, Waiting } from "../../ui/notices.tsx";
import { Pet } from "../../ui/pictures.tsx";
import { MODE_NAMES } from "../room/dialogs.tsx";
import { History } from "./History.tsx";

const words = text.social.ranks;

export function Ranks({ session: { lobby } }: { session: Session }): VNode {
  const [view, setView] = useState<keyof typeof words.views>("board");
  const [mode, setMode] = useState(MODES[0]!.mode.id);
  return (
    <>
      <div class="toolbar">
        <Choice options={words.views} value={view} onChoose={setView} />
        {view === "board" && <Choice options={MODE_NAMES} value={mode} onChoose={setMode} />}
      </div>
      {view === "board" ? <Board key={mode} lobby={lobby} mode={mode} /> : <History lobby={lobby} />}
    </>
  );
}

function Board({ lobby, mode }: { lobby: LobbyLink; mode: string }): VNode {
  const [board, setBoard] = useState<Leaderboard | undefined>(undefined);
  useEffect(() => void lobby.request("leaderboard", { mode }).then(setBoard, complain), [lobby, mode]);
  if (!board) return <Waiting label={text.loading} />;
  const { leaders, own } = board;
  const place = leaders.findIndex(({ playerId }) => playerId === login.value.playerId) + 1;
  const figures = [
    [words.ownRating, own.rating],
    [words.place, place || words.unplaced],
    [words.battles, own.battles],
    [words.wins, own.wins],
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {leaders.length === 0 ? (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Pet species={Object.values(content.value.pets)[1]} />
        </Empty>
      ) : (
        <div class="scrolls">
          <table class="leaders">
            <thead>
              <tr>
                <th>{text.results.player}</th>
                <th>{words.battles}</th>
                <th>{words.wins}</th>
                <th>{words.rating}</th>
              </tr>
            </thead>
            <tbody>
              {leaders.map((leader, index) => (
                <tr key={leader.playerId} aria-current={index + 1 === place}>
                  <th>
                    <span class="place">{index + 1}</span> <Name of={leader} />{" "}
                    <span class="chip">{text.shortLevel(leader.level)}</span>
                  </th>
                  <td>{leader.battles}</td>
                  <td>{leader.wins}</td>
                  <td>
                    <b>{leader.rating}</b>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}
