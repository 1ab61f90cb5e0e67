// Colyseus as it comes, with the rooms that Salvo is measured against. Nothing in this folder imports from Salvo.
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { ArtilleryRoom } from "./ArtilleryRoom.ts";
import { BarrageRoom } from "./BarrageRoom.ts";
import { FloorRoom } from "./FloorRoom.ts";
import { TanksRoom } from "./TanksRoom.ts";

const transport = new WebSocketTransport();
const rooms = {
  artillery: defineRoom(ArtilleryRoom),
  barrage: defineRoom(BarrageRoom),
  tanks: defineRoom(TanksRoom),
  floor: defineRoom(FloorRoom),
};
await defineServer({ rooms, transport, greet: false }).listen(0, "127.0.0.1");
console.log(`Play: http://127.0.0.1:${(transport.server!.address() as AddressInfo).port}`);
