import type { VNode } from "preact";
import type { FighterState } from "../../../../src/client/index.ts";
import { live } from "../../../state/live.ts";
import { text } from "../../../text/index.ts";
import { Glyph } from "../../../ui/Glyph.tsx";
import { Meter } from "../../../ui/Meter.tsx";
import { Icon, Pet, TeamMark } from "../../../ui/pictures.tsx";
import type { Match } from "../match.ts";

const words = text.artillery;

/** Everyone, in the order in which they play: now, later in this round, in the next, and no more. */
export function Roster({ match }: { match: Match }): VNode {
  const { fighters, active, queue, phase } = live(match.link).state;
  const playing = phase === "pause" ? [] : [active];
  const isAlive = (seat: number): boolean => fighters[seat]!.health > 0;
  const order = [...new Set([...playing, ...queue, ...[...fighters].keys()])];
  order.sort((a, b) => Number(isAlive(b)) - Number(isAlive(a)));
  return (
    <ol class="roster" aria-label={words.order}>
      {order.map((seat) => {
        const { team, pet, health, maxHealth, buffs, connected, standIn } = fighters[seat]!;
        return (
          <li key={seat} class={isAlive(seat) ? "" : "fallen"} data-team={team} aria-current={playing.includes(seat)}>
            <Pet species={match.content.pets[pet]} mood={isAlive(seat) ? "calm" : "down"} />
            <div class="plate">
              <p>
                <TeamMark team={team} />
                <bdi>{match.nameOf(seat)}</bdi>
                {seat === match.seat && <span class="chip honour">{text.you}</span>}
                {!connected && <span class="chip anger">{text.room.away}</span>}
                {(standIn || match.link.briefing.entrants[seat]!.bot) && <Glyph name="bot" label={text.bot} />}
              </p>
              <Meter kind="health" label={words.health} value={health} most={maxHealth}>
                {health}
              </Meter>
            </div>
            <div class="buffs">
              {buffs.map((buff) => (
                <Buff key={buff.id} match={match} {...buff.toJSON()} />
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

type BuffProps = { match: Match } & ReturnType<FighterState["buffs"][number]["toJSON"]>;

function Buff({ match, id, rounds, triggers }: BuffProps): VNode {
  const buff = match.tables.buffs[id]!;
  return (
    <button
      type="button"
      class={buff.debuff ? "buff harmful" : "buff"}
      aria-label={`${buff.name}: ${buff.description}`}
    >
      <Icon of={buff} />
      {rounds + triggers > 0 && <b class="tally">{rounds || triggers}</b>}
      <span class="tip panel facts">
        <b>{buff.name}</b>
        <span>{buff.description}</span>
        <span class="chips">
          {rounds > 0 && <span class="chip">{words.turnsLeft(rounds)}</span>}
          {triggers > 0 && <span class="chip">{words.triggersLeft(triggers)}</span>}
        </span>
      </span>
    </button>
  );
}
