// salvo-server: embeds and extends the server.
// A mode's state must be made by the very copy of this package that encodes it.
export { type SchemaType, schema, t } from "@colyseus/schema";
export { loadContent } from "./content/load.ts";
export { type SalvoServer, type ServerOptions, startServer } from "./http/server.ts";
export type { Wire } from "./schema/battle.ts";
export { mirrorList } from "./schema/mirror.ts";
export { shippedModes } from "./schema/modes.ts";
export { exchange } from "./schema/protocol.ts";
