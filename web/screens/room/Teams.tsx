import type { VNode } from "preact";
import type { PvpLink, SeatState } from "../../../src/client/index.ts";
import { ROBOT } from "../../art/robot.ts";
import { content, login } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Glyph, GlyphButton } from "../../ui/Glyph.tsx";
import { Pet, TeamMark } from "../../ui/pictures.tsx";

const words = text.room;

interface TeamsProps {
  link: PvpLink;
  isOwner: boolean;
}

export function Teams({ link, isOwner }: TeamsProps): VNode {
  const seats = [...live(link).state.seats];
  const teams = [...new Set(seats.map((seat) => seat.team))];
  // Teams mean nothing where all play alone, or all together.
  if (teams.length === seats.length || teams.length === 1) {
    return (
      <main class="teams">
        <section class="panel">
          <h2>{words.players}</h2>
          <ul>
            {seats.map((_, index) => (
              <Seat key={index} link={link} isOwner={isOwner} index={index} />
            ))}
          </ul>
        </section>
      </main>
    );
  }
  return (
    <main class="teams">
      {teams.map((team) => (
        <section key={team} class="panel" data-team={team}>
          <h2>
            <TeamMark team={team} />
            {text.team(team)}
          </h2>
          <ul>
            {seats.map(
              (seat, index) => seat.team === team && <Seat key={index} link={link} isOwner={isOwner} index={index} />,
            )}
          </ul>
        </section>
      ))}
    </main>
  );
}

function Seat({ link, isOwner, index }: TeamsProps & { index: number }): VNode {
  const { seats, ownerId, botLevel } = live(link).state;
  const seat = seats[index]!;
  const { holder, playerId } = seat;
  const isMine = playerId === login.value.playerId;
  const put = (next: "nobody" | "locked" | "bot") => (): void =>
    void link.request("setSeat", { seat: index, holder: next }).catch(complain);
  return (
    <li class={`seat ${holder}`} aria-current={isMine}>
      {holder === "player" && <Player seat={seat.toJSON()} owns={playerId === ownerId} />}
      {holder === "bot" && (
        <>
          <img class="pet" src={ROBOT} alt="" />
          <b>{text.bot}</b>
          <span class="chip">{text.botLevels[botLevel]}</span>
        </>
      )}
      {holder === "locked" && (
        <span class="vacancy">
          <Glyph name="lock" />
          {words.locked}
        </span>
      )}
      {holder === "nobody" && (
        <button type="button" class="vacancy" onClick={() => link.request("sit", { seat: index }).catch(complain)}>
          <Glyph name="person" />
          {words.sit}
        </button>
      )}
      {isOwner && !isMine && (
        <div class="tools">
          {holder === "nobody" && <GlyphButton name="bot" label={words.addBot} onClick={put("bot")} />}
          {holder === "nobody" && <GlyphButton name="lock" label={words.lock} onClick={put("locked")} />}
          {holder === "locked" && <GlyphButton name="unlock" label={words.unlock} onClick={put("nobody")} />}
          {holder === "bot" && <GlyphButton name="cross" label={words.removeBot} onClick={put("nobody")} />}
          {holder === "player" && (
            <GlyphButton
              name="cross"
              label={words.kick(seat.name)}
              onClick={() => link.request("kick", { playerId }).catch(complain)}
            />
          )}
        </div>
      )}
    </li>
  );
}

function Player({ seat, owns }: { seat: ReturnType<SeatState["toJSON"]>; owns: boolean }): VNode {
  return (
    <>
      <Pet species={content.value.pets[seat.pet]} />
      <b>
        <bdi>{seat.name}</bdi>
      </b>
      <span class="chips">
        <span class="chip">{text.shortLevel(seat.level)}</span>
        {!seat.connected ? (
          <span class="chip anger">{words.away}</span>
        ) : owns ? (
          <span class="chip honour">
            <Glyph name="crown" />
            {words.owner}
          </span>
        ) : (
          <span class={seat.ready ? "chip good" : "chip"}>{seat.ready ? words.ready : words.notReady}</span>
        )}
      </span>
    </>
  );
}
