// salvo-server/client: talks to a Salvo server from a browser or from Node.
export { type Content, contentOf } from "../progress/content.ts";
export { venuesOf } from "../progress/social/matching.ts";
export type { Species } from "../progress/tables.ts";
export type { Login } from "../schema/accounts.ts";
export {
  type ArtilleryState,
  type ArtilleryWire,
  craterOf,
  type FighterState,
  launchOf,
  type ShellState,
} from "../schema/artillery.ts";
export {
  BARRAGE_GRADUAL,
  BarrageInput,
  type BarrageState,
  type BarrageWire,
  type PlaneState,
} from "../schema/barrage.ts";
export type { Briefing, EventOf, Report, Wire } from "../schema/battle.ts";
export type { ChatLine } from "../schema/chat.ts";
export type { Listing, LiveBattle, RoomPage, Sky } from "../schema/lobby.ts";
export { LIMITS, PROTOCOL_VERSION } from "../schema/protocol.ts";
export type { PvpState, RoomSettings, SeatState } from "../schema/pvp.ts";
export type { Quest } from "../schema/queue.ts";
export { REFUSALS, Refusal, type RefusalCode } from "../schema/refusals.ts";
export type { Circle, Fight, FriendNews, Invitation, Leaderboard, Person, Whisper } from "../schema/social.ts";
export { blastOf, fieldTick, shellOf, shotOf, TanksInput, type TanksState, type TanksWire } from "../schema/tanks.ts";
export { type Admin, createAdmin } from "./admin.ts";
export { Pilot } from "./barrage/pilot.ts";
export { Radar } from "./barrage/radar.ts";
export { BattleLink } from "./battle.ts";
export { inputOf } from "./inputs.ts";
export * from "./keeping.ts";
export { Link, type LinkStatus } from "./link.ts";
export { Realtime, type Steering } from "./realtime.ts";
export { ReplayLink } from "./replay.ts";
export { Salvo } from "./salvo.ts";
export { type LobbyLink, type PvpLink, type QueueLink, Session } from "./session.ts";
export { type OwnTank, tanksSteering, watchTerrain } from "./tanks.ts";
