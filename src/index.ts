// salvo-server: embeds and extends the server.
export { loadContent } from "./content/load.ts";
export { type SalvoServer, type ServerOptions, startServer } from "./http/server.ts";
export type { Wire } from "./schema/battle.ts";
export { shippedModes } from "./schema/modes.ts";
export { exchange } from "./schema/protocol.ts";
