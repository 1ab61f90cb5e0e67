// The bottom of the screen: everything with which the player plays a turn.
import type { Ref, VNode } from "preact";
import { MAX_ANGER, MAX_STRENGTH } from "../../../../src/sim/combat/actor.ts";
import { isAimed } from "../../../../src/sim/combat/skills.ts";
import { HoldButton } from "../../../battle/HoldButton.tsx";
import { live } from "../../../state/live.ts";
import { text } from "../../../text/index.ts";
import { Glyph } from "../../../ui/Glyph.tsx";
import { Meter } from "../../../ui/Meter.tsx";
import type { Match } from "../match.ts";
import type { Hold, Pilot } from "../pilot.ts";
import { Slots } from "./Slots.tsx";

const words = text.artillery;

const PAD = ["left", "right", "up", "down"] as const;

export function Dashboard({ match, pilot, panel }: { match: Match; pilot: Pilot; panel: Ref<HTMLElement> }): VNode {
  const { phase } = live(match.link).state;
  const { me, picked, isMyTurn } = match;
  const holding = (hold: Hold): { onPress(): void; onRelease(isLost: boolean): void } => ({
    onPress: () => pilot.press(hold),
    onRelease: (isLost) => pilot.release(hold, isLost),
  });
  const vitals = [
    ["health", me.health, me.maxHealth],
    ["strength", me.strength, MAX_STRENGTH],
    ["anger", me.anger, MAX_ANGER],
  ] as const;
  return (
    <section class={isMyTurn ? "dashboard panel mine" : "dashboard panel"} ref={panel}>
      {me.health === 0 && phase !== "over" && <p class="absence plate">{words.fallen}</p>}
      {me.health > 0 && me.standIn && (
        <p class="absence plate">
          {words.standIn}
          <button type="button" class="button small primary" onClick={() => pilot.tellAngle()}>
            {words.takeOver}
          </button>
        </p>
      )}
      <div class="pad">
        {PAD.map((hold) => (
          <HoldButton key={hold} class="button round" aria-label={words.pad[hold]} {...holding(hold)}>
            <Glyph name={hold} />
          </HoldButton>
        ))}
      </div>
      <div class="vitals">
        {vitals.map(([kind, value, most]) => (
          <Meter key={kind} kind={kind} label={words[kind]} value={value} most={most}>
            <span>{words[kind]}</span>
            <span>{value}</span>
          </Meter>
        ))}
      </div>
      <Slots match={match} pilot={pilot} />
      <p class="picked facts">
        <b>{picked.name}</b>
        <span>{picked.description}</span>
      </p>
      <Power pilot={pilot} />
      <div class="triggers">
        <HoldButton
          class="button primary fire"
          aria-label={isAimed(picked) ? words.fire : words.cast}
          aria-disabled={!isMyTurn}
          {...holding("fire")}
        >
          {isAimed(picked) ? (
            <>
              {words.fire}
              <small>{words.hold}</small>
            </>
          ) : (
            words.cast
          )}
        </HoldButton>
        <button type="button" class="button small" disabled={!isMyTurn} onClick={() => pilot.pass()}>
          {words.pass}
        </button>
      </div>
    </section>
  );
}

function Power({ pilot }: { pilot: Pilot }): VNode {
  const [power, last] = [pilot.power.value, pilot.lastPower.value];
  return (
    <div class="shot">
      <output aria-label={words.angle} aria-live="off">
        {words.degrees(pilot.elevation.value)}
      </output>
      <div
        class="power"
        role="progressbar"
        aria-label={words.power}
        aria-valuenow={power}
        style={{ "--share": power / 100 }}
      >
        {last !== undefined && <i title={words.lastPower} style={{ left: `${last}%` }} />}
        <b>
          {words.power} {power > 0 && Math.round(power)}
        </b>
      </div>
    </div>
  );
}
