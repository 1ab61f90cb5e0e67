import "./tanks.css";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { TanksWire } from "../../../src/client/index.ts";
import { BattleMenu } from "../../battle/BattleMenu.tsx";
import { HoldButton } from "../../battle/HoldButton.tsx";
import { type Draw, type Easel, Stage } from "../../battle/Stage.tsx";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import type { BattleProps } from "../view.ts";
import { Controls } from "./controls.ts";
import { buildField } from "./field.ts";
import { Banner, Standings, Status } from "./Hud.tsx";
import { Match } from "./match.ts";

/** The controls show until the first shot, but no longer than this. */
const TEACHING_TICKS = 150;

export function Battle({ link, content, leave }: BattleProps): VNode {
  const match = useMemo(() => new Match(link.as<TanksWire>(), content), [link, content]);
  const controls = useMemo(() => new Controls(), []);
  const opening = useRef<HTMLDivElement>(null);
  const { state } = live(match.link);
  const { me, realtime, format } = match;

  async function build(easel: Easel): Promise<Draw> {
    controls.listen(easel.app.canvas, easel.signal);
    easel.signal.addEventListener("abort", () => realtime.dispose());
    const frame = opening.current!;
    const draw = await buildField(easel, match, () => frame.getBoundingClientRect());
    return (seconds) => {
      if (me && realtime.frame(performance.now(), controls.input) > 0) controls.markSent();
      draw(seconds);
    };
  }

  const isPlaying = me !== undefined && !state.isOver && state.crews[me.seat]!.lives > 0;
  return (
    <main class="battle tanks">
      <Stage build={build} />
      <Status match={match} />
      {state.crews.length > 1 && <Standings match={match} />}
      <div class="opening" ref={opening}>
        <Banner match={match} />
      </div>
      {isPlaying && (
        <HoldButton
          class="button primary trigger"
          onPress={() => controls.press("fire")}
          onRelease={() => controls.release("fire")}
        >
          {text.tanks.fire}
        </HoldButton>
      )}
      <BattleMenu
        link={link}
        controls={text.tanks}
        isTeaching={isPlaying && state.guns[me.seat]!.firedAt === 0 && match.tick < TEACHING_TICKS}
        onSurrender={() => match.link.request("surrender").catch(complain)}
        onLeave={isPlaying ? undefined : leave}
        canSave={isPlaying && format.saves}
      />
    </main>
  );
}
