import type { Word } from "../actions/action.ts";
import { createLanguage, type Language } from "../actions/language.ts";
import { nextRun } from "../actions/runs.ts";
import { compileShellBook } from "../combat/book.ts";
import { compileAdvice } from "../combat/skills.ts";
import type { Emit, Mode, Rules } from "../core/mode.ts";
import { ignore } from "../core/play.ts";
import { NEVER } from "../core/time.ts";
import { nextDequeue } from "../core/wait.ts";
import { nextBotTick, playBot, promptBot } from "./bot.ts";
import { checkArtillery } from "./check.ts";
import { obeyPlayer, obeyQueued } from "./commands.ts";
import { ARTILLERY_EFFECTS } from "./effects.ts";
import { walk } from "./footing.ts";
import { resultOf } from "./result.ts";
import { moveShells, nextLanding } from "./shells.ts";
import { type ArtilleryEvent, ArtilleryStage } from "./stage.ts";
import { type ArtilleryContent, type ArtilleryTables, artilleryTables, SEATS_PER_TEAM, TEAMS } from "./tables.ts";
import { type Ground, surveyGround } from "./terrain.ts";
import { advance, isLoaded } from "./turns.ts";
import { type ArtilleryCommand, type ArtilleryWorld, createWorld } from "./world.ts";

export type ArtilleryRules = Rules<ArtilleryWorld, ArtilleryCommand, ArtilleryEvent>;
export type ArtilleryMode = Mode<ArtilleryTables, ArtilleryWorld, ArtilleryCommand, ArtilleryEvent>;

/** `actions` are an embedder's own words for its trees. */
export function artillery({ actions = [] }: { actions?: readonly Word[] } = {}): ArtilleryMode {
  const language = createLanguage([...ARTILLERY_EFFECTS, ...actions]);
  return {
    id: "artillery",
    version: 1,
    usesPets: true,
    tables: artilleryTables(language),
    check: (content) => checkArtillery(language, content),
    maps: ({ maps }) =>
      Object.fromEntries(
        Object.entries(maps).map(([id, { name, spawns }]) => {
          const seatsPerTeam = Math.min(SEATS_PER_TEAM, ...spawns.map((points) => points.length));
          return [id, { name, formats: { teams: { name: "Teams", teams: TEAMS, seatsPerTeam } } }];
        }),
      ),
    rules: (content) => artilleryRules(language, content),
  };
}

function artilleryRules(language: Language, content: ArtilleryContent): ArtilleryRules {
  const book = compileShellBook(language, content);
  const advice = compileAdvice(language, content.skills);
  const grounds = new Map(Object.entries(content.maps).map(([id, map]) => [id, surveyGround(map.image)]));

  function groundOf(map: string): Ground {
    const ground = grounds.get(map);
    if (!ground) throw new Error(`There is no artillery map "${map}".`);
    return ground;
  }

  function stageOf(world: ArtilleryWorld, emit: Emit<ArtilleryEvent>): ArtilleryStage {
    return new ArtilleryStage(world, content, book, groundOf(world.map), emit);
  }

  return {
    create: (setup) => createWorld(content, groundOf(setup.map), setup),
    apply: (world, seat, command, emit) => obeyPlayer(stageOf(world, emit), world.actors[seat]!, command),
    step(world, emit) {
      const stage = stageOf(world, emit);
      obeyQueued(stage);
      playBot(stage, advice);
      if (world.turn.walking !== 0) walk(stage);
      moveShells(stage);
      advance(stage);
      promptBot(stage);
    },
    nextTick(world) {
      if (world.phase === "over") return NEVER;
      if (world.turn.walking !== 0 || (world.phase === "loading" && isLoaded(world))) return world.tick + 1;
      const { wait } = world.actors[world.turn.seat]!;
      const next = Math.min(world.deadline, nextRun(world), nextBotTick(world), nextDequeue(wait));
      return world.shells.length > 0 ? nextLanding(stageOf(world, ignore), next) : next;
    },
    result: resultOf,
  };
}
