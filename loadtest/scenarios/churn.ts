// Nobody stays: parties meet in a room, lose connections, reload, part, and sign in again. Seats must follow them.
import { Refusal } from "../../src/client/index.ts";
import { oneOf } from "../../src/sim/core/random.ts";
import type { Bot } from "../bot.ts";
import type { Scenario } from "../scenario.ts";

const MISHAPS: Record<string, (bot: Bot, roomId: string) => Promise<unknown>> = {
  async dropsInRoom(bot) {
    const room = bot.session.room!;
    const socket = room.room;
    bot.drop(room);
    await room.until(() => room.room !== socket);
  },
  async reloads(bot) {
    bot.close();
    await bot.signIn();
  },
  async hops({ session }, roomId) {
    await session.leaveRoom();
    await session.joinRoom(roomId);
  },
};

/** The host stays, so the room does too. */
async function visit(guest: Bot, roomId: string): Promise<void> {
  const [name, mishap] = oneOf(guest.random, Object.entries(MISHAPS));
  await guest.session.joinRoom(roomId);
  await guest.pause(200, 1000);
  await mishap(guest, roomId);
  const { room } = guest.session;
  if (room?.roomId !== roomId) throw new Refusal("lost_seat", `A client had no seat after one of its ${name}.`);
  await guest.timed(room.request("ready", { ready: true }));
  const seats = room.state.seats.filter(({ playerId }) => playerId === guest.salvo.login!.playerId).length;
  if (seats !== 1) throw new Refusal("wrong_seats", `A client had ${seats} seats after one of its ${name}.`);
  guest.tally.count(name);
  await guest.pause(200, 1000);
}

async function goAndReturn(bot: Bot): Promise<void> {
  await bot.leave();
  bot.close();
  await bot.pause(200, 1000);
  await bot.signIn();
  if (bot.session.room) throw new Refusal("kept_seat", "A client that had left its room was put back in it.");
  bot.tally.count("returns");
}

export default {
  partySize: 3,
  async play(party, deadline) {
    while (!deadline.aborted) {
      const host = oneOf(party[0]!.random, party);
      const { roomId } = await host.session.createRoom();
      host.tally.count("rooms");
      await Promise.all(party.filter((bot) => bot !== host).map((guest) => visit(guest, roomId)));
      await Promise.all(party.map(goAndReturn));
    }
  },
} satisfies Scenario;
