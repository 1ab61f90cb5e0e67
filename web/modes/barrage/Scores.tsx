// How the battle stands: the clock, the scoreboard and the latest kills.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lastTick } from "../../../src/sim/barrage/world.ts";
import { clamp } from "../../../src/sim/core/math.ts";
import { TICKS_PER_SECOND } from "../../../src/sim/core/time.ts";
import { live } from "../../state/live.ts";
import { clockOf } from "../../text/duration.ts";
import { text } from "../../text/index.ts";
import { TeamMark } from "../../ui/pictures.tsx";
import type { Match } from "./match.ts";

const words = text.barrage;
const HURRY_SECONDS = 20;
const FEED_LINES = 4;

export function Status({ match }: { match: Match }): VNode {
  const { state, patchTick } = live(match.link);
  const { tables, hasTeams, startsAt } = match;
  const end = lastTick(tables);
  const seconds = Math.ceil((end - clamp(patchTick, startsAt, end)) / TICKS_PER_SECOND);
  const total = (team: number): VNode | false =>
    hasTeams && (
      <span class="plate total">
        <TeamMark team={team} />
        {state.scores[team] ?? 0}
      </span>
    );
  return (
    <header class="status">
      {total(0)}
      <span class={seconds <= HURRY_SECONDS ? "plate clock hurry" : "plate clock"}>
        <b role="timer" aria-label={words.timeLeft}>
          {clockOf(seconds)}
        </b>
        <small>{words.goal(tables.rules.goal[hasTeams ? "teams" : "solo"])}</small>
      </span>
      {total(1)}
    </header>
  );
}

function Who({ match, seat }: { match: Match; seat: number }): VNode {
  return <bdi style={{ color: match.colourOf(seat) }}>{match.nameOf(seat)}</bdi>;
}

export function Scoreboard({ match }: { match: Match }): VNode {
  live(match.link);
  const rows = match.seats.map((seat) => ({ seat, plane: match.pilot.planeOf(seat)! }));
  rows.sort((a, b) => b.plane.score - a.plane.score || a.seat - b.seat);
  return (
    <ol class="scoreboard plate" aria-label={words.scoreboard}>
      {rows.map(({ seat, plane }) => (
        <li key={seat} aria-current={seat === match.seat}>
          {match.hasTeams && <TeamMark team={plane.team} />}
          <Who match={match} seat={seat} />
          {plane.away && <span class="chip">{words.away}</span>}
          <b>{plane.score}</b>
        </li>
      ))}
    </ol>
  );
}

export function KillFeed({ match }: { match: Match }): VNode {
  const [kills, setKills] = useState<{ id: number; seat: number; by: number }[]>([]);
  useEffect(() => {
    let id = 0;
    return match.link.on("events", (events) => {
      const fresh = events.flatMap((event) => (event.type === "kill" ? { ...event, id: id++ } : []));
      setKills((before) => [...before, ...fresh].slice(-FEED_LINES));
    });
  }, [match]);
  return (
    <ol class="kill-feed" aria-label={words.feed}>
      {kills.map(({ id, seat, by }) => (
        <li key={id} class="plate">
          <Who match={match} seat={by} />
          <span>{by === seat ? words.burnedUp : words.shotDown}</span>
          {by !== seat && <Who match={match} seat={seat} />}
        </li>
      ))}
    </ol>
  );
}
