// The path that every scenario shares: some bots meet in a room, and play battle after battle until the deadline.
import { addAbortListener } from "node:events";
import type { BattleLink, PvpLink, SeatState } from "../src/client/index.ts";
import type { Bot } from "./bot.ts";
import type { Scenario } from "./scenario.ts";
import { isFinished } from "./tally.ts";

export async function playTogether(bots: readonly Bot[], scenario: Scenario, deadline: AbortSignal): Promise<void> {
  const [owner, ...guests] = bots as [Bot, ...Bot[]];
  const room = await owner.session.createRoom(scenario.settings(owner, owner.content));
  await Promise.all(guests.map(({ session }) => session.joinRoom(room.roomId)));
  await Promise.all(bots.map(({ session }) => session.lobby.request("stopBrowsing")));
  for (let seated = bots.length; seated < scenario.roomSize; seated++) await addServerBot(room, seated);

  while (!deadline.aborted) {
    await Promise.all(bots.map((bot) => getReady(bot, bot !== owner)));
    if (deadline.aborted) break;
    await Promise.all([...bots.map((bot) => fight(bot, scenario, deadline)), room.request("start")]);
  }
  await Promise.all(bots.map((bot) => bot.leave()));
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

async function fight(bot: Bot, scenario: Scenario, deadline: AbortSignal): Promise<void> {
  const bytesBefore = bot.meter.bytes;
  const battle = await bot.session.nextBattle();
  const play = async (): Promise<void> => scenario.play(bot, battle, await bot.salvo.content(battle.briefing.content));
  const concede = async (): Promise<unknown> => (await battle.until(() => true)) && scenario.concede(battle);
  const alarm = addAbortListener(deadline, () => {
    if (!battle.report) void bot.attempt(concede(), (code) => code === "battle_over" || code === "fallen");
  });
  await Promise.all([record(bot, battle, bytesBefore), play()]).finally(() => alarm[Symbol.dispose]());
  await bot.pause(500, 1500);
  await bot.session.leaveBattle();
}

async function record(bot: Bot, battle: BattleLink, bytesBefore: number): Promise<void> {
  const { running, reports, traffic } = bot.tally;
  const { battleId, seat } = battle.briefing;
  const joinedAt = performance.now();
  running.add(battleId);
  const report = await battle.until(() => battle.report).finally(() => running.delete(battleId));
  reports.set(battleId, report);
  bot.exp += report.seats[seat]!.reward!.exp;
  if (isFinished(report)) traffic.inFinishedBattles.add(bot.meter.bytes - bytesBefore, performance.now() - joinedAt);
}
