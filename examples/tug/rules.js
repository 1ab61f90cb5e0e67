// Tug of war: two sides pull one rope, with moves that tug.yaml writes as action trees.
import {
  buffShape,
  cast,
  casterOf,
  compileBook,
  createActor,
  createLanguage,
  createRandom,
  defineEffect,
  entries,
  expireBuffs,
  isStunned,
  oneOf,
  PLAIN_ATTRIBUTES,
  skillShape,
  ticksOf,
  updateRuns,
  z,
} from "salvo-server/sim";

const BOT_THINK_MS = { easy: 900, normal: 450, hard: 150 };
const FORMATS = { duel: { name: "Duel", teams: 2, seatsPerTeam: 1 } };

/** The mode's own action. Team 0 pulls the rope below 0, and team 1 above. */
const pull = defineEffect({
  name: "pull",
  shape: () => z.int().min(-100).max(100).describe("Moves the rope this far towards the caster"),
  apply(distance, scene) {
    scene.stage.world.rope += casterOf(scene).team === 0 ? -distance : distance;
  },
});

const language = createLanguage([pull]);

export const tug = {
  id: "tug",
  version: 1,
  usesPets: false,
  tables: {
    skills: entries((shapes) => skillShape(language.grammar(shapes))),
    buffs: entries((shapes) => buffShape(language.grammar(shapes))),
    maps: entries(() => z.strictObject({ name: z.string(), goal: z.int().min(1).max(1000), ms: z.int().min(1000) })),
  },
  maps: ({ maps }) =>
    Object.fromEntries(Object.entries(maps).map(([id, { name }]) => [id, { name, formats: FORMATS }])),
  rules(content) {
    const book = compileBook(language, content);
    const stageOf = (world, emit) => ({ world, book, emit, wounded() {} });
    return {
      create: (setup) => createWorld(setup, content.maps[setup.map]),
      apply(world, seat, command, emit) {
        if (command.type === "move") return move(stageOf(world, emit), world.actors[seat], command.skill);
        if (command.type === "leave") world.actors[seat].quit = true;
      },
      step: (world, emit) => step(stageOf(world, emit)),
      nextTick: (world) => world.tick + 1,
      result,
    };
  },
};

function createWorld({ seed, entrants }, { goal, ms }) {
  const actors = entrants.map(({ team, level, bot }, seat) => ({
    ...createActor(seat, team, level, PLAIN_ATTRIBUTES),
    bot: bot ?? null,
    readyAt: 0,
    quit: false,
  }));
  return { tick: 0, random: createRandom(seed), actors, runs: [], serial: 0, rope: 0, goal, deadline: ticksOf(ms) };
}

/** Answers with the code of a refusal, or makes the move. */
function move(stage, actor, skill) {
  const { world, book } = stage;
  if (!Object.hasOwn(book.skills, skill)) return "unknown_skill";
  if (isStunned(book, actor)) return "stumbling";
  if (world.tick < actor.readyAt) return "cooling_down";
  actor.readyAt = world.tick + ticksOf(book.skills[skill].cooldown);
  cast(stage, actor, skill, { angle: 0, power: 0 });
}

function step(stage) {
  const { world, book } = stage;
  for (const actor of world.actors) {
    const isDue = actor.bot && world.tick >= actor.readyAt + ticksOf(BOT_THINK_MS[actor.bot]);
    if (isDue) move(stage, actor, oneOf(world.random, Object.keys(book.skills)));
  }
  expireBuffs(stage);
  updateRuns(stage);
}

function result({ tick, actors, rope, goal, deadline }) {
  const quitter = actors.find(({ quit }) => quit);
  if (!quitter && Math.abs(rope) < goal && tick < deadline) return undefined;
  const seats = actors.map(({ team, quit }) => {
    const lead = team === 0 ? 0 - rope : rope;
    const edge = quitter ? (quit ? -1 : 1) : lead;
    const outcome = edge > 0 ? "win" : edge < 0 ? "loss" : "draw";
    return { outcome, quit, taken: [], spoils: Math.max(lead, 0) / goal, spent: {}, stats: { lead } };
  });
  return { ticks: tick, seats };
}
