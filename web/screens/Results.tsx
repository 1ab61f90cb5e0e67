import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Briefing, Content, Report } from "../../src/client/index.ts";
import { viewOf } from "../modes/index.ts";
import { play } from "../sound/speaker.ts";
import { fightingPet, profile } from "../state/account.ts";
import { text } from "../text/index.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { ExpMeter } from "../ui/ExpMeter.tsx";
import { Icon, Pet, TeamMark } from "../ui/pictures.tsx";

const words = text.results;

interface ResultsProps {
  briefing: Briefing;
  report: Report;
  content: Content;
  /** The label of the way out. */
  back: string;
  onClose(): void;
  onReplay?(): void;
}

/** For one who only watched. */
function verdictOf({ entrants }: Briefing, { seats }: Report): string {
  const winners = entrants.filter((_, seat) => seats[seat]!.outcome === "win");
  const [first] = winners;
  if (!first) return seats.some(({ outcome }) => outcome === "draw") ? words.outcomes.draw : text.watching.over;
  if (winners.some(({ team }) => team !== first.team)) return text.watching.over;
  return text.watching.wins(winners.length > 1 ? text.team(first.team) : first.name);
}

export function Results({ briefing, report, content, back, onClose, onReplay }: ResultsProps): VNode {
  const own = report.seats[briefing.seat];
  useEffect(() => play(own?.outcome ?? "draw"), []);
  const isPaid = report.seats.some(({ reward }) => reward);
  const { figures } = viewOf(briefing.mode)!;
  return (
    <div class={`results ${own?.outcome ?? "win"}`}>
      <Dialog title={own ? words.outcomes[own.outcome] : verdictOf(briefing, report)} onClose={onClose}>
        {own && (
          <div class="spoils">
            <div class="spotlight">
              <Pet species={content.pets[fightingPet().species]} mood={own.outcome === "loss" ? "hurt" : "calm"} />
            </div>
            {own.reward && <Reward reward={own.reward} content={content} />}
          </div>
        )}
        <table>
          <thead>
            <tr>
              <th>{words.player}</th>
              {figures.map(({ label }) => (
                <th key={label}>{label}</th>
              ))}
              {isPaid && <th>{text.lobby.exp}</th>}
            </tr>
          </thead>
          <tbody>
            {briefing.entrants.map(({ name, team, bot }, seat) => {
              const result = report.seats[seat]!;
              return (
                <tr key={seat} aria-current={seat === briefing.seat}>
                  <th>
                    <TeamMark team={team} /> <bdi>{name}</bdi> {bot && <span class="chip">{text.bot}</span>}
                    {result.quit && <span class="chip anger">{words.quit}</span>}
                  </th>
                  {figures.map(({ label, of }) => (
                    <td key={label}>{of(result.stats)}</td>
                  ))}
                  {isPaid && <td>{result.reward && words.gain(result.reward.exp)}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
        <button type="button" class="button primary large" onClick={onClose}>
          {back}
        </button>
        {onReplay && (
          <button type="button" class="plain" onClick={onReplay}>
            {text.watching.watchReplay}
          </button>
        )}
      </Dialog>
    </div>
  );
}

function Reward({
  reward,
  content,
}: {
  reward: NonNullable<Report["seats"][number]["reward"]>;
  content: Content;
}): VNode {
  const { exp, gold, drops, levels, petLevels, rating } = reward;
  const pet = content.pets[fightingPet().species];
  return (
    <div class="stack">
      <dl class="figures">
        <div>
          <dt>{text.lobby.exp}</dt>
          <dd>{words.gain(exp)}</dd>
        </div>
        <div>
          <dt>{text.lobby.gold}</dt>
          <dd class="gold">{words.gain(gold)}</dd>
        </div>
        {rating && (
          <div>
            <dt>{text.social.ranks.rating}</dt>
            <dd>
              {rating[1]} <small>{text.social.ranks.change(rating[1] - rating[0])}</small>
            </dd>
          </div>
        )}
      </dl>
      <ExpMeter exp={profile.value.exp} />
      <div class="chips">
        {levels[1] > levels[0] && <span class="chip honour">{words.levelUp(levels[1])}</span>}
        {pet && petLevels && petLevels[1] > petLevels[0] && (
          <span class="chip honour">{words.petLevelUp(pet.name, petLevels[1])}</span>
        )}
        {drops.map((id, index) => (
          <span key={index} class="chip">
            <Icon of={content.items[id]!} />
            {content.items[id]!.name}
          </span>
        ))}
      </div>
    </div>
  );
}
