// People between battles: they listen to the world, look around, and now and then say something.
import { oneOf, weighted } from "../../src/sim/core/random.ts";
import type { Bot } from "../bot.ts";
import type { Scenario } from "../scenario.ts";

type Pastime = [name: string, weight: number, act: (bot: Bot, playerId: string) => Promise<unknown>];

/** The other may have left at the deadline, and the dice may make one bot a chatterbox. */
const FAIR = ["unreachable", "too_fast"];

function anyMode({ random, content }: Bot): string {
  return oneOf(random, Object.keys(content.modes));
}

const PASTIMES: Pastime[] = [
  ["browse", 30, (bot) => bot.session.lobby.request("browse", { mode: anyMode(bot) })],
  ["profile", 15, ({ session }) => session.lobby.request("profile")],
  ["leaderboard", 10, (bot) => bot.session.lobby.request("leaderboard", { mode: anyMode(bot) })],
  ["history", 8, ({ session }) => session.lobby.request("history")],
  ["liveBattles", 8, ({ session }) => session.lobby.request("liveBattles")],
  ["friends", 10, ({ session }) => session.lobby.request("friends")],
  ["whisper", 12, ({ session }, playerId) => session.lobby.request("whisper", { playerId, text: "One more battle?" })],
  ["sayToWorld", 2, ({ session }) => session.lobby.request("sayToWorld", { text: "Anyone for a duel on the dunes?" })],
  ["befriend", 4, ({ session }, playerId) => session.change("befriend", { playerId })],
  ["unfriend", 1, ({ session }, playerId) => session.change("unfriend", { playerId })],
];

async function linger(bot: Bot, party: readonly Bot[], deadline: AbortSignal): Promise<void> {
  const { session, random, tally } = bot;
  const others = party.filter((other) => other !== bot).map(({ salvo }) => salvo.login!.playerId);
  const pastimes = PASTIMES.filter(([, , act]) => others.length > 0 || act.length < 2);
  session.lobby.on("world", (lines) => tally.count("linesHeard", lines.length));
  await session.lobby.request("listen");
  while (!deadline.aborted) {
    const [name, , act] = weighted(random, pastimes, ([, weight]) => weight);
    const done = bot.timed(act(bot, oneOf(random, others))).then(() => tally.count(name));
    await bot.attempt(done, (code) => FAIR.includes(code));
    await bot.pause(2000, 8000);
  }
}

export default {
  partySize: 4,
  play: async (party, deadline) => void (await Promise.all(party.map((bot) => linger(bot, party, deadline)))),
} satisfies Scenario;
