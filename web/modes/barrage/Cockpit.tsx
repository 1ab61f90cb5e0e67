// One's own plane: its skills and power-ups, and the choice of plane while it waits to fly.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { buffsOf, readyOf } from "../../../src/schema/barrage.ts";
import { clamp } from "../../../src/sim/core/math.ts";
import { TICKS_PER_SECOND, ticksOf } from "../../../src/sim/core/time.ts";
import { HoldButton } from "../../battle/HoldButton.tsx";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Icon } from "../../ui/pictures.tsx";
import { planePicture } from "./art.ts";
import type { Controls } from "./controls.ts";
import type { Match } from "./match.ts";

const words = text.barrage;
const GO_TICKS = 20;

export function Skills({ match, controls }: { match: Match; controls: Controls }): VNode | null {
  live(match.link);
  const { pilot, tables } = match;
  const { own } = pilot;
  if (!own) return null;
  const readyAt = pilot.realtime.body?.readyAt ?? readyOf(own);
  return (
    <footer class="cockpit">
      <ul class="chips">
        {buffsOf(own).map((id) => (
          <li key={id} class="chip" title={tables.buffs[id]!.description}>
            <Icon of={tables.buffs[id]!} />
            {tables.buffs[id]!.name}
          </li>
        ))}
      </ul>
      <div class="skills">
        {tables.planes[own.loadout]!.skills.map((id, slot) => {
          const skill = tables.skills[id]!;
          const left = readyAt[slot]! - pilot.tick;
          return (
            <HoldButton
              key={slot}
              class={left > 0 ? "skill cooling" : "skill"}
              aria-label={skill.name}
              title={`${skill.name}: ${skill.description}`}
              onPress={() => controls.hold(slot, true)}
              onRelease={() => controls.hold(slot, false)}
            >
              <Icon of={skill} />
              <span class="cooldown" style={{ "--left": clamp(left / Math.max(ticksOf(skill.cooldown), 1), 0, 1) }}>
                {left > TICKS_PER_SECOND && Math.ceil(left / TICKS_PER_SECOND)}
              </span>
              <kbd>{words.skillKeys[slot]}</kbd>
            </HoldButton>
          );
        })}
      </div>
    </footer>
  );
}

function Hangar({ match, wanted }: { match: Match; wanted: string }): VNode {
  const { link, tables, seat } = match;
  const planes = useMemo(
    () =>
      Object.entries(tables.planes).map(([id, plane]) => ({
        ...plane,
        id,
        picture: planePicture(plane.hull, match.colourOf(seat)),
      })),
    [match],
  );
  return (
    <ul class="hangar" aria-label={words.choose}>
      {planes.map(({ id, name, description, picture }) => (
        <li key={id}>
          <button
            type="button"
            class="card"
            aria-label={name}
            aria-pressed={id === wanted}
            onClick={() => link.request("loadout", { plane: id }).catch(complain)}
          >
            <img src={picture} alt="" draggable={false} />
            <b>{name}</b>
            <small>{description}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Announcement({ match }: { match: Match }): VNode | null {
  const { patchTick } = live(match.link);
  const { own } = match.pilot;
  const secondsTo = (tick: number): number => Math.max(Math.ceil((tick - patchTick) / TICKS_PER_SECOND), 1);
  const isEarly = patchTick < match.startsAt;
  const isDown = own !== undefined && !own.alive;
  if (patchTick === 0 || (!isDown && patchTick > match.startsAt + GO_TICKS)) return null;
  const banner = isDown
    ? words.backIn(secondsTo(own.respawnAt))
    : isEarly
      ? String(secondsTo(match.startsAt))
      : words.go;
  return (
    <>
      <p class="banner" role="status" key={banner}>
        {banner}
      </p>
      {own && (isEarly || isDown) && <Hangar match={match} wanted={own.wanted} />}
    </>
  );
}
