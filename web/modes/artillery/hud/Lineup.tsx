import type { VNode } from "preact";
import { live } from "../../../state/live.ts";
import { text } from "../../../text/index.ts";
import { Meter } from "../../../ui/Meter.tsx";
import { landscape, Pet, TeamMark } from "../../../ui/pictures.tsx";
import type { Match } from "../match.ts";

const words = text.artillery;

/** Who meets whom, and how far each has loaded. */
export function Lineup({ match }: { match: Match }): VNode {
  const fighters = [...live(match.link).state.fighters];
  const side = (team: number): VNode => (
    <section class="panel stack" data-team={team}>
      <h3>
        <TeamMark team={team} /> {text.team(team)}
      </h3>
      {fighters.map(
        ({ team: own, pet, loaded }, seat) =>
          own === team && (
            <div key={seat} class="entrant">
              <Pet species={match.content.pets[pet]} />
              <div class="facts">
                <b>
                  <bdi>{match.nameOf(seat)}</bdi>{" "}
                  <span class="chip">{text.shortLevel(match.link.briefing.entrants[seat]!.level)}</span>
                </b>
                <Meter kind="health" label={text.loading} value={loaded} most={100}>
                  {words.percent(loaded)}
                </Meter>
              </div>
            </div>
          ),
      )}
    </section>
  );
  return (
    <div class="lineup country" style={landscape(match.map.sky)}>
      <header class="plate">
        <h2>{match.map.name}</h2>
        <p>{match.map.description}</p>
      </header>
      {side(0)}
      <b class="versus">{words.versus}</b>
      {side(1)}
    </div>
  );
}
