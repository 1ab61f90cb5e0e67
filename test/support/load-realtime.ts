// A load scenario for a real-time mode with no command to concede, and that mode: each input is a step.
import { schema, t } from "@colyseus/schema";
import { battleScenario } from "../../loadtest/battles.ts";
import { sendInputs } from "../../loadtest/inputs.ts";

const Input = schema({ stride: t.uint8() });
const seat = { outcome: "draw", quit: false, taken: [], spent: {}, stats: {} };

export const march = {
  mode: {
    id: "march",
    version: 1,
    usesPets: false,
    tables: {},
    maps: () => ({ road: { name: "Road", formats: { alone: { name: "Alone", teams: 8, seatsPerTeam: 1 } } } }),
    rules: () => ({
      create: ({ entrants }) => ({ tick: 0, distance: 0, marchers: entrants.length }),
      apply(world, _seat, command) {
        if (command.type === "input") world.distance += command.stride;
      },
      step() {},
      nextTick: ({ tick }) => tick + 1,
      result: ({ tick, distance, marchers }) =>
        distance >= 1000 ? { ticks: tick, seats: Array(marchers).fill(seat) } : undefined,
    }),
  },
  State: schema({ marchers: t.uint8() }),
  commands: {},
  refusals: {},
  patchRate: 20,
  input: { Input, command: ({ stride }) => ({ type: "input", stride }) },
  project: ({ marchers }, state) => Object.assign(state, { marchers }),
};

/** The full room marches to its end once a second battle is on. That one stands still until the deadline. */
export default battleScenario({
  roomSize: 8,
  settings: () => ({ mode: "march" }),
  async play(bot, battle) {
    const isFull = battle.briefing.entrants.every((entrant) => !entrant.bot);
    await sendInputs(bot, battle, Input, (input) => {
      input.stride = isFull && bot.tally.running.size > 1 ? 10 : 0;
      bot.tally.sample("marchers", battle.state.marchers);
    });
  },
});
