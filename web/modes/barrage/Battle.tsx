import "./barrage.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { BarrageWire } from "../../../src/client/index.ts";
import { BattleMenu } from "../../battle/BattleMenu.tsx";
import { Stage } from "../../battle/Stage.tsx";
import { live } from "../../state/live.ts";
import { text } from "../../text/index.ts";
import type { BattleProps } from "../view.ts";
import { Announcement, Skills } from "./Cockpit.tsx";
import { Controls } from "./controls.ts";
import { buildField } from "./field.ts";
import { Minimap } from "./Minimap.tsx";
import { Match } from "./match.ts";
import { KillFeed, Scoreboard, Status } from "./Scores.tsx";

/** The controls show until the first shot, but no longer than this after the start. */
const TEACHING_TICKS = 150;

export function Battle({ link, content, leave }: BattleProps): VNode {
  const match = useMemo(() => new Match(link.as<BarrageWire>(), content), [link, content]);
  const controls = useMemo(() => new Controls(match), [match]);
  useEffect(() => () => match.pilot.dispose(), [match]);
  const { state } = live(match.link);
  const { own } = match.pilot;
  const isPlaying = !link.isWatching && !state.over;
  return (
    <main class="battle barrage">
      <Stage build={(easel) => buildField(easel, match, controls)} />
      {state.planes && (
        <>
          <Status match={match} />
          <div class="side">
            <Scoreboard match={match} />
            <KillFeed match={match} />
          </div>
          {!link.isWatching && <Minimap match={match} />}
          {own && <Skills match={match} controls={controls} />}
          {!state.over && <Announcement match={match} />}
        </>
      )}
      <BattleMenu
        link={link}
        controls={text.barrage}
        isTeaching={isPlaying && own?.ready0 === match.startsAt && link.patchTick < match.startsAt + TEACHING_TICKS}
        onSurrender={leave}
        onLeave={isPlaying ? undefined : leave}
      />
    </main>
  );
}
