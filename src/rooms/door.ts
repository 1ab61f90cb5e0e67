// The only ways into a room. A client's options are read here, and never reach a room as they came.
import { matchMaker } from "@colyseus/core";
import { z } from "zod";
import { PROTOCOL_VERSION, parsePayload } from "../schema/protocol.ts";
import { joinOptionsShape, roomSettingsShape } from "../schema/pvp.ts";
import { Refusal, type RefusalData } from "../schema/refusals.ts";
import type { PvpPlan } from "./PvpRoom.ts";
import type { Entry, SeatedRoom } from "./SeatedRoom.ts";
import { seatOf } from "./visitors.ts";

const versionShape = z.object({ protocol: z.literal(PROTOCOL_VERSION, "wrong_version") });
const reconnectShape = z.object({ reconnectionToken: z.string().max(64) });

/** `method` and `target` are those of Colyseus's `POST /matchmake/:method/:target`. */
export async function reserveSeat(
  caller: Pick<Entry, "visitor" | "address">,
  method: string,
  target: string,
  options: unknown,
): Promise<matchMaker.ISeatReservation> {
  const { visitor } = caller;
  if (method === "reconnect") return reconnect(target, options);
  parsePayload(versionShape, options);
  if (method === "joinById") return join(target, { ...caller, ...parsePayload(joinOptionsShape, options) });
  if (method === "joinOrCreate" && target === "lobby") {
    return matchMaker.joinOrCreate("lobby", { ...caller, test: visitor.test });
  }
  if (method === "create" && target === "pvp")
    return create({ owner: visitor, settings: parsePayload(roomSettingsShape, options) }, caller);
  throw new Refusal("not_allowed", 'A client may joinOrCreate "lobby", create "pvp", or joinById.');
}

async function reconnect(roomId: string, options: unknown): Promise<matchMaker.ISeatReservation> {
  return matchMaker.reconnect(roomId, parsePayload(reconnectShape, options)).catch(() => {
    throw new Refusal("not_seated");
  });
}

async function create(plan: PvpPlan, entry: Entry): Promise<matchMaker.ISeatReservation> {
  if (await seatOf("battle", plan.owner.id)) throw new Refusal("in_battle");
  const room = await matchMaker.createRoom("pvp", plan).catch((error: Error & { code: string }) => {
    // Colyseus wraps what `onCreate` throws, and keeps its code.
    throw typeof error.code === "string" ? new Refusal(error.code, error.message) : error;
  });
  return join(room.roomId, entry);
}

async function join(roomId: string, entry: Entry): Promise<matchMaker.ISeatReservation> {
  const { id, test } = entry.visitor;
  const room = (await matchMaker.findRoomsByIds([roomId])).get(roomId);
  if (!room || (room.name === "lobby" && room.metadata.test !== test)) throw new Refusal("no_such_room");
  if (room.name === "pvp" && (await seatOf("battle", id)) && (await seatOf("pvp", id)) !== roomId) {
    throw new Refusal("in_battle");
  }
  if (entry.watch && room.name !== "battle") throw new Refusal("not_allowed", "Only a battle can be watched.");
  if (entry.watch && (await seatOf("battle", id))) throw new Refusal("in_battle");
  const refusal: RefusalData | null = await matchMaker.remoteRoomCall<SeatedRoom<never>>(roomId, "admit", [entry]);
  if (refusal) throw new Refusal(refusal.code, refusal.message);
  return matchMaker.reserveSeatFor(room, entry).catch(() => {
    throw new Refusal("too_fast");
  });
}
