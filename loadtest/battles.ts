// The path that battle scenarios share: a party meets in a room, and plays battle after battle until the deadline.
import { addAbortListener } from "node:events";
import {
  type BattleLink,
  type Content,
  type PvpLink,
  Refusal,
  type RoomSettings,
  type SeatState,
  type Wire,
} from "../src/client/index.ts";
import type { Bot } from "./bot.ts";
import type { Scenario } from "./scenario.ts";

export interface Game<M extends Wire = Wire> {
  /** Clients to a room. The server's bots fill a room that has fewer. */
  roomSize: number;
  /** What the owner of a room asks for. */
  settings(owner: Bot, content: Content): RoomSettings;
  /** Plays one battle, until `battle.report` is set or the link closes. */
  play(bot: Bot, battle: BattleLink<M>, content: Content): Promise<void>;
  /** Ends a battle that is still on at the deadline, and the bot stays for its report. Without this it walks out. */
  concede?(battle: BattleLink<M>): Promise<unknown>;
}

export function battleScenario<M extends Wire>(game: Game<M>): Scenario {
  return { partySize: game.roomSize, play: (party, deadline) => playTogether(party, game, deadline) };
}

async function playTogether<M extends Wire>(bots: readonly Bot[], game: Game<M>, deadline: AbortSignal): Promise<void> {
  const owner = bots[0]!;
  let room: PvpLink | undefined;
  const start = async (): Promise<boolean> => {
    // A room does not outlive a restart.
    if (!room || room.status === "closed") room = await openRoom(bots, game);
    await Promise.all(bots.map((bot) => getReady(bot, bot !== owner)));
    if (deadline.aborted) return false;
    await room.request("start");
    return true;
  };
  while (!deadline.aborted) {
    const exps = await Promise.all(bots.map(expOf));
    const since = performance.now();
    const hasStarted = await start().catch(async (error) => {
      const excuses = await Promise.all(bots.map((bot) => bot.wasInterrupted(error, since)));
      if (!excuses.includes(true)) throw error;
      return (await owner.insist(() => owner.session.lobby.request("whereabouts"))).battle !== null;
    });
    if (hasStarted) await Promise.all(bots.map((bot, index) => fight(bot, exps[index]!, game, deadline)));
  }
}

async function openRoom<M extends Wire>(bots: readonly Bot[], game: Game<M>): Promise<PvpLink> {
  const [owner, ...guests] = bots as [Bot, ...Bot[]];
  const room = await owner.session.createRoom(game.settings(owner, owner.content));
  await Promise.all(guests.map(({ session }) => session.joinRoom(room.roomId)));
  await Promise.all(bots.map(({ session }) => session.lobby.request("stopBrowsing")));
  for (let seated = bots.length; seated < game.roomSize; seated++) await addServerBot(room, seated);
  return room;
}

/** Puts it on the smallest team, once the room shows the `seated` who are there already. */
async function addServerBot(room: PvpLink, seated: number): Promise<void> {
  const taken = (): SeatState[] => room.state.seats.filter(({ holder }) => holder === "player" || holder === "bot");
  await room.until(() => taken().length >= seated);
  const teamSize = ({ team }: SeatState): number => taken().filter((seat) => seat.team === team).length;
  const [free] = room.state.seats.filter(({ holder }) => holder === "nobody").sort((a, b) => teamSize(a) - teamSize(b));
  if (free) await room.request("setSeat", { seat: room.state.seats.indexOf(free), holder: "bot" });
}

async function getReady(bot: Bot, isGuest: boolean): Promise<void> {
  const room = bot.session.room!;
  await bot.pause(700, 2000);
  await room.until(() => room.state.battle === "");
  await room.request("chat", { text: "Good luck!" });
  if (isGuest) await room.request("ready", { ready: true });
}

async function fight<M extends Wire>(bot: Bot, exp: number, game: Game<M>, deadline: AbortSignal): Promise<void> {
  const { session, tally } = bot;
  const bytesBefore = bot.meter.bytes;
  const battle = (await session.nextBattle()).as<M>();
  const { battleId, seat, content } = battle.briefing;
  const joinedAt = performance.now();
  let hasWalkedOut = false;

  const play = async (): Promise<void> => {
    await game.play(bot, battle, await bot.insist(() => bot.contentOf(content)));
    await battle.until(() => battle.report);
  };
  const giveUp = async (): Promise<unknown> => {
    await battle.until(() => true);
    hasWalkedOut = !game.concede;
    return game.concede ? game.concede(battle) : session.leaveBattle();
  };
  const alarm = addAbortListener(deadline, () => {
    if (!battle.report) void bot.attempt(bot.insist(giveUp), (code) => code === "battle_over" || code === "fallen");
  });
  tally.running.add(battleId);
  try {
    await play();
  } catch (error) {
    if (error instanceof Refusal && battle.reason?.code === "battle_over") tally.unreported.add(battleId);
    else if (!(hasWalkedOut && error instanceof Refusal)) throw error;
  } finally {
    alarm[Symbol.dispose]();
    tally.running.delete(battleId);
    tally.traffic.inBattles.add(bot.meter.bytes - bytesBefore, performance.now() - joinedAt);
  }

  const { report } = battle;
  tally.ended.set(battleId, report ?? tally.ended.get(battleId));
  if (!report) return;
  await checkPay(bot, exp + report.seats[seat]!.reward!.exp);
  await bot.pause(500, 1500);
  await session.leaveBattle();
}

async function expOf(bot: Bot): Promise<number> {
  const { lobby } = bot.session;
  await lobby.until(() => true);
  return (await bot.insist(() => lobby.request("profile"))).exp;
}

/** The audit reads the ledger. This is the player's side: they have what they were shown. */
async function checkPay(bot: Bot, shown: number): Promise<void> {
  const { salvo, tally } = bot;
  const exp = await expOf(bot);
  if (exp !== shown)
    tally.fail(new Refusal("wrong_exp", `${salvo.login!.name} was shown ${shown} exp and has ${exp}.`));
}
