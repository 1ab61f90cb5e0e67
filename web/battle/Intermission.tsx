// Over a battle that came back after a restart: the wait for its players, and then the countdown.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BattleLink } from "../../src/client/index.ts";
import { text } from "../text/index.ts";
import { Waiting } from "../ui/notices.tsx";

const words = text.battle;

function noticeOf({ pause, status }: BattleLink): number | "waiting" | undefined {
  if (!pause || status !== "open") return undefined;
  return pause.resumesAt === undefined
    ? "waiting"
    : Math.max(Math.ceil((pause.resumesAt - performance.now()) / 1000), 1);
}

export function Intermission({ link }: { link: BattleLink }): VNode | null {
  const [notice, setNotice] = useState(() => noticeOf(link));
  useEffect(() => {
    const timer = setInterval(() => setNotice(noticeOf(link)), 100);
    return () => clearInterval(timer);
  }, [link]);
  if (notice === undefined) return null;
  return (
    <div class="intermission">
      <div class="panel stack" role="status">
        <h2>{words.restarted}</h2>
        {notice === "waiting" ? (
          <Waiting label={words.awaitingPlayers} />
        ) : (
          <p>
            {words.resumesIn} <b key={notice}>{notice}</b>
          </p>
        )}
      </div>
    </div>
  );
}
