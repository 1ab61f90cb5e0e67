// salvo-server: embeds and extends the server.
export type { Wire } from "./schema/battle.ts";
export { shippedModes } from "./schema/modes.ts";
export { exchange } from "./schema/protocol.ts";
