// The only ways into a room. A client's options are read here, and never reach a room as they came.
import { matchMaker } from "@colyseus/core";
import { z } from "zod";
import { stance } from "../db/relations.ts";
import { readTally } from "../db/standings.ts";
import { PROTOCOL_VERSION, parsePayload } from "../schema/protocol.ts";
import { joinOptionsShape, roomSettingsShape } from "../schema/pvp.ts";
import { type Quest, questShape } from "../schema/queue.ts";
import { Refusal, type RefusalData } from "../schema/refusals.ts";
import type { PvpPlan } from "./PvpRoom.ts";
import { type QueueEntry, venuesFor } from "./QueueRoom.ts";
import { statusOf } from "./register.ts";
import type { Entry, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { seatOf } from "./visitors.ts";

const versionShape = z.object({ protocol: z.literal(PROTOCOL_VERSION, "wrong_version") });
const reconnectShape = z.object({ reconnectionToken: z.string().max(64) });

/** What one who comes back to a battle is told when its room is not there. */
const WITHOUT_A_ROOM = {
  running: "battle_moving",
  settled: "battle_over",
  saved: "battle_saved",
  called_off: "battle_called_off",
  failed: "battle_failed",
} as const;

/** `method` and `target` are those of Colyseus's `POST /matchmake/:method/:target`. */
export async function reserveSeat(
  services: Services,
  caller: Entry,
  method: string,
  target: string,
  options: unknown,
): Promise<matchMaker.ISeatReservation> {
  const { visitor } = caller;
  if (method === "reconnect") return reconnect(target, options);
  parsePayload(versionShape, options);
  if (caller.address) await services.capacity.checkAddress(caller.address);
  if (method === "joinById") return join(services, target, { ...caller, ...parsePayload(joinOptionsShape, options) });
  if (method === "joinOrCreate" && target === "lobby") {
    // One of this process, so that players are spread as the proxy spreads their requests.
    return joinAny("lobby", { test: visitor.test, host: matchMaker.processId }, caller);
  }
  if (method === "joinOrCreate" && target === "queue")
    return enqueue(services, caller, parsePayload(questShape, options));
  if (method === "create" && target === "pvp")
    return create(services, { owner: visitor, settings: parsePayload(roomSettingsShape, options) }, caller);
  throw new Refusal("not_allowed", 'A client may joinOrCreate "lobby" or "queue", create "pvp", or joinById.');
}

async function reconnect(roomId: string, options: unknown): Promise<matchMaker.ISeatReservation> {
  return matchMaker.reconnect(roomId, parsePayload(reconnectShape, options)).catch(() => {
    throw new Refusal("not_seated");
  });
}

/** By kind and filter: the room that took the last player. */
const lastJoined = new Map<string, string>();

/** Colyseus's own search reads the listing of every room, so it is asked only when the last room is full or gone. */
async function joinAny(name: string, filter: object, entry: Entry): Promise<matchMaker.ISeatReservation> {
  const kind = JSON.stringify([name, filter]);
  const [last] = (await matchMaker.findRoomsByIds([lastJoined.get(kind) ?? ""])).values();
  const shortcut = last && !last.locked && (await matchMaker.reserveSeatFor(last, entry).catch(() => undefined));
  const seat = shortcut || (await matchMaker.joinOrCreate(name, { ...entry, ...filter }));
  lastJoined.set(kind, seat.roomId);
  return seat;
}

async function enqueue(
  services: Services,
  { visitor, address }: Entry,
  quest: Required<Quest>,
): Promise<matchMaker.ISeatReservation> {
  venuesFor(services, quest);
  if (await seatOf(services.keeper, "battle", visitor.id)) throw new Refusal("in_battle");
  const { rating } = await readTally(services.keeper.store, visitor.id, quest.mode);
  const entry: QueueEntry = { visitor, address, rating };
  return joinAny("queue", { ...quest, test: visitor.test }, entry);
}

async function create(services: Services, plan: PvpPlan, caller: Entry): Promise<matchMaker.ISeatReservation> {
  if (await seatOf(services.keeper, "battle", plan.owner.id)) throw new Refusal("in_battle");
  const room = await matchMaker.createRoom("pvp", plan).catch((error: Error & { code: string }) => {
    // Colyseus wraps what `onCreate` throws, and keeps its code.
    throw typeof error.code === "string" ? new Refusal(error.code, error.message) : error;
  });
  return join(services, room.roomId, caller);
}

async function join(services: Services, roomId: string, entry: Entry): Promise<matchMaker.ISeatReservation> {
  const { keeper } = services;
  const { id, test } = entry.visitor;
  const room = (await matchMaker.findRoomsByIds([roomId])).get(roomId);
  const status = room ? undefined : await statusOf(keeper.store, roomId);
  if (status) throw new Refusal(WITHOUT_A_ROOM[status]);
  if (!room || (room.name === "lobby" && room.metadata.test !== test)) throw new Refusal("no_such_room");
  if (room.name === "pvp" && (await seatOf(services.keeper, "pvp", id)) !== roomId) {
    if (await seatOf(services.keeper, "battle", id)) throw new Refusal("in_battle");
    if ((await stance(keeper.store, room.metadata.ownerId, id)) === "blocked") throw new Refusal("unwelcome");
  }
  if (entry.watch && room.name !== "battle") throw new Refusal("not_allowed", "Only a battle can be watched.");
  if (entry.watch && (await seatOf(services.keeper, "battle", id))) throw new Refusal("in_battle");
  const refusal: RefusalData | null = await matchMaker
    .remoteRoomCall<SeatedRoom<never>>(roomId, "admit", [entry])
    .catch(() => new Refusal("unanswered"));
  if (refusal) throw new Refusal(refusal.code, refusal.message);
  return matchMaker.reserveSeatFor(room, entry).catch(() => {
    throw new Refusal("too_fast");
  });
}
