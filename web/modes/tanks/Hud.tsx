import type { VNode } from "preact";
import { fieldTick } from "../../../src/client/index.ts";
import { TICKS_PER_SECOND } from "../../../src/sim/core/time.ts";
import { live } from "../../state/live.ts";
import { clockOf } from "../../text/duration.ts";
import { text } from "../../text/index.ts";
import { TeamMark } from "../../ui/pictures.tsx";
import { type TankLook, tankPicture } from "./art.ts";
import type { Match } from "./match.ts";

const words = text.tanks;
/** More lives than this are shown as a number. */
const MOST_PIPS = 5;
const HURRY_SECONDS = 20;
const GO_TICKS = 20;

const pictures = new WeakMap<TankLook, string>();

function Miniature({ of }: { of: TankLook }): VNode {
  if (!pictures.has(of)) pictures.set(of, tankPicture(of));
  return <img class="miniature" src={pictures.get(of)} alt="" draggable={false} />;
}

function Lives({ match, seat }: { match: Match; seat: number }): VNode {
  const { lives } = live(match.link).state.crews[seat]!;
  const pips = Array.from({ length: lives > MOST_PIPS ? 1 : lives }, (_, pip) => (
    <Miniature key={pip} of={match.contenders[seat]!} />
  ));
  return (
    <span class="lives" role="img" aria-label={words.lives(lives)}>
      {pips}
      {lives > MOST_PIPS && text.times(lives)}
    </span>
  );
}

export function Status({ match }: { match: Match }): VNode {
  const { state } = live(match.link);
  const { link, me, contenders } = match;
  const seconds = Math.ceil((state.deadline - fieldTick(state, link.patchTick)) / TICKS_PER_SECOND);
  // A robot that is out of sight is alive.
  const robots = contenders.slice(state.crews.length).filter(({ seat }) => match.tankOf(seat)?.alive ?? true);
  return (
    <header class="status">
      <span
        class={seconds <= HURRY_SECONDS ? "plate clock hurry" : "plate clock"}
        role="timer"
        aria-label={words.timeLeft}
      >
        {clockOf(seconds)}
      </span>
      {me && state.crews[me.seat]!.lives > 0 && (
        <span class="plate">
          <Lives match={match} seat={me.seat} />
        </span>
      )}
      {robots.length > 0 && (
        <span class="plate" role="img" aria-label={words.robotsLeft(robots.length)}>
          <Miniature of={robots[0]!} />
          {text.times(robots.length)}
        </span>
      )}
      {me && !match.format.unopposed && <span class="plate">{words.killCount(state.crews[me.seat]!.kills)}</span>}
    </header>
  );
}

export function Standings({ match }: { match: Match }): VNode {
  const { crews } = live(match.link).state;
  const rows = crews.map((crew, seat) => ({ ...match.contenders[seat]!, crew }));
  rows.sort(
    (a, b) => (match.hasTeams ? a.team - b.team : 0) || b.crew.kills - a.crew.kills || b.crew.lives - a.crew.lives,
  );
  return (
    <ol class="standings plate" aria-label={words.standings}>
      {rows.map(({ seat, name, team, crew }) => (
        <li key={seat} class={crew.lives === 0 ? "out" : undefined} aria-current={seat === match.me?.seat}>
          {match.hasTeams && <TeamMark team={team} />}
          <bdi>{name}</bdi>
          {!crew.connected && crew.lives > 0 && <span class="chip">{words.away}</span>}
          <Lives match={match} seat={seat} />
          <b title={words.kills}>{crew.kills}</b>
        </li>
      ))}
    </ol>
  );
}

/** The large words of the moment, and a line under them. */
function announcement(match: Match): [string, string?] | undefined {
  const { link, format, me, contenders } = match;
  const { startsAt, isOver, crews } = link.state;
  const ticks = startsAt - link.patchTick;
  if (isOver) return undefined;
  if (startsAt < 0 || link.patchTick === 0) return ["", text.loading];
  if (ticks > 0 && crews.some(({ connected, lives }) => !connected && lives > 0)) return ["", words.waiting];
  if (ticks > 0) {
    const goal = words.goals[format.unopposed ? "robots" : match.hasTeams ? "teams" : "alone"];
    return [String(Math.ceil(ticks / TICKS_PER_SECOND)), goal];
  }
  if (ticks > -GO_TICKS) return [words.go];
  const tank = me && match.tankOf(me.seat);
  if (!tank || tank.alive) return undefined;
  return crews[me.seat]!.lives > 0 ? ["", words.destroyedBy(contenders[tank.killer]!.name)] : ["", words.out];
}

export function Banner({ match }: { match: Match }): VNode | null {
  live(match.link);
  const [large, small] = announcement(match) ?? [];
  if (large === undefined) return null;
  return (
    <div class={small === words.out ? "announcement aside" : "announcement"} role="status">
      {large && (
        <p class="banner" key={large}>
          {large}
        </p>
      )}
      {small && <p class="plate">{small}</p>}
    </div>
  );
}
