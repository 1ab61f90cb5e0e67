// The top of the screen: both timers, the wind, and whose turn it is.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isChoosing } from "../../../../src/sim/artillery/turns.ts";
import { clamp } from "../../../../src/sim/core/math.ts";
import { TICKS_PER_SECOND } from "../../../../src/sim/index.ts";
import { live } from "../../../state/live.ts";
import { text } from "../../../text/index.ts";
import { translate } from "../../../text/translate.ts";
import type { Match } from "../match.ts";

const words = text.artillery;

const URGENT_SECONDS = 3;
const BANNER_TICKS = 36;

/** No patch comes while a battle waits, so what counts down draws itself again. */
function useTick({ link }: Match): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 200);
    return () => clearInterval(timer);
  }, []);
  return live(link).tick;
}

export function Gauges({ match }: { match: Match }): VNode {
  const tick = useTick(match);
  const { state, tables, link } = match;
  const { aimMs, chargeMs, water } = tables.rules;

  function timer(phase: "aim" | "charge", ms: number): VNode {
    const isRunning = state.phase === phase;
    const seconds = isRunning ? clamp((state.deadline - tick) / TICKS_PER_SECOND, 0, ms / 1000) : ms / 1000;
    const mood = isRunning ? (seconds <= URGENT_SECONDS ? "running urgent" : "running") : "";
    return (
      <div
        class={`timer ${mood}`}
        role="timer"
        aria-label={words.timers[phase]}
        style={{ "--share": (seconds * 1000) / ms }}
      >
        <b>{Math.ceil(seconds)}</b>
        <span>{words.timers[phase]}</span>
      </div>
    );
  }

  return (
    <>
      <header class="gauges">
        <div class="plate">
          {timer("aim", aimMs)}
          <div class="weather">
            <Wind wind={state.wind} range={state.windRange} />
            <span>
              {words.round(state.round)} · {translate(link.briefing.weather, match.content)}
            </span>
          </div>
          {timer("charge", chargeMs)}
        </div>
        <p role="status" class="chips">
          {isChoosing(state) && (
            <span class={match.isMyTurn ? "chip honour" : "chip"}>
              {match.isMyTurn ? words.yourTurn : words.turnOf(match.nameOf(state.active))}
            </span>
          )}
          {state.turns > water.afterTurns && <span class="chip strength">{words.waterRises}</span>}
        </p>
      </header>
      {match.mayMove && tick - state.since < BANNER_TICKS && (
        <p class="banner" aria-hidden>
          {words.yourTurn}
        </p>
      )}
    </>
  );
}

/** The bar reaches its end at the strongest wind of this weather. */
function Wind({ wind, range }: { wind: number; range: number }): VNode {
  return (
    <div class="wind" role="img" aria-label={words.windReading(wind)}>
      <b>
        {words.wind} {Math.abs(wind)}
      </b>
      <div>{wind !== 0 && <i class={wind < 0 ? "left" : ""} style={{ "--share": Math.abs(wind) / range }} />}</div>
    </div>
  );
}
