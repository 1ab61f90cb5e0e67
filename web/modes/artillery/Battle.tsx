import "./artillery.css";
import "./dashboard.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ArtilleryWire } from "../../../src/client/index.ts";
import { BattleMenu } from "../../battle/BattleMenu.tsx";
import { type Draw, type Easel, Stage } from "../../battle/Stage.tsx";
import { play } from "../../sound/speaker.ts";
import { live } from "../../state/live.ts";
import { text } from "../../text/index.ts";
import type { BattleProps } from "../view.ts";
import { Camera } from "./field/camera.ts";
import { buildField } from "./field/field.ts";
import { Dashboard } from "./hud/Dashboard.tsx";
import { Gauges } from "./hud/Gauges.tsx";
import { Lineup } from "./hud/Lineup.tsx";
import { Roster } from "./hud/Roster.tsx";
import { bindGestures, bindKeys } from "./input.ts";
import { Match } from "./match.ts";
import { Pilot, send } from "./pilot.ts";

/** Below this level, the controls show until the player's first shot. */
const SEASONED_LEVEL = 5;

export function Battle({ link, content, pictureOf, leave }: BattleProps): VNode {
  const match = useMemo(() => new Match(link.as<ArtilleryWire>(), content, pictureOf), [link, content]);
  const { state, briefing } = live(match.link);
  const pilot = useMemo(() => (link.isWatching ? undefined : new Pilot(match)), [match]);
  const camera = useMemo(() => new Camera(match.map.image), [match]);
  const dashboard = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!pilot) return;
    const life = new AbortController();
    pilot.start(life.signal);
    bindKeys(match, pilot, life.signal);
    const panel = dashboard.current!;
    const observer = new ResizeObserver(() => {
      camera.covered = innerHeight - panel.offsetTop;
      panel.parentElement!.style.setProperty("--covered", `${camera.covered}px`);
    });
    observer.observe(panel);
    return () => {
      life.abort();
      observer.disconnect();
    };
  }, [match, pilot, camera]);

  useEffect(() => void (match.mayMove && play("turn")), [match.mayMove]);

  async function build(easel: Easel): Promise<Draw> {
    const draw = await buildField(easel, match, pilot, camera);
    bindGestures(easel.app.canvas, match, pilot, camera, easel.signal);
    return draw;
  }

  const isOut = !pilot || match.me.health === 0 || state.phase === "over";
  const isNew = !isOut && briefing.entrants[briefing.seat]!.level < SEASONED_LEVEL;
  return (
    <main class="battle artillery">
      <Stage build={build} />
      <Roster match={match} />
      <Gauges match={match} />
      {pilot && <Dashboard match={match} pilot={pilot} panel={dashboard} />}
      {state.phase === "loading" && <Lineup match={match} />}
      <BattleMenu
        link={link}
        controls={text.artillery}
        isTeaching={isNew && state.phase !== "loading" && pilot.lastPower.value === undefined}
        onSurrender={() => send(match.link.request("surrender"))}
        onLeave={isOut ? leave : undefined}
      />
    </main>
  );
}
