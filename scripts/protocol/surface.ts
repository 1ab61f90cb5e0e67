// Everything that src/schema declares, in the order of the reference.
import { z } from "zod";
import { API } from "../../src/schema/accounts.ts";
import { ADMIN_API } from "../../src/schema/admin.ts";
import { BATTLE } from "../../src/schema/battle.ts";
import { LOBBY } from "../../src/schema/lobby.ts";
import { shippedModes } from "../../src/schema/modes.ts";
import { type Exchanges, PROTOCOL_VERSION } from "../../src/schema/protocol.ts";
import { joinOptionsShape, PVP, roomSettingsShape } from "../../src/schema/pvp.ts";
import { QUEUE, questShape } from "../../src/schema/queue.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface Part {
  /** Starts the names of its JSON Schemas. A room's or mode's state is in the file of this name. */
  id: string;
  title: string;
  /** By the method of matchmaking that takes them. */
  options?: Record<string, z.ZodType>;
  requests: Exchanges;
  notices?: Record<string, z.ZodType>;
  /** Set for a mode. */
  refusals?: Readonly<Record<string, string>>;
}

export const PARTS: Part[] = [
  { id: "api", title: "Accounts: `POST /api/NAME`", requests: API },
  { id: "lobby", title: "The room `lobby`", ...LOBBY },
  { id: "pvp", title: "The room `pvp`", options: { create: roomSettingsShape, joinById: joinOptionsShape }, ...PVP },
  { id: "queue", title: "The room `queue`", options: { joinOrCreate: questShape }, ...QUEUE },
  { id: "battle", title: "The room `battle`", options: { joinById: joinOptionsShape }, ...BATTLE },
  ...shippedModes().map(({ mode: { id }, commands, refusals }) => ({
    id,
    title: `A battle of \`${id}\``,
    requests: commands,
    refusals,
  })),
  { id: "admin", title: "Admins: `POST /admin/NAME`", requests: ADMIN_API },
];

/** What a client sends is an `input`, in which a field with a default may be left out. */
export function jsonSchemaOf(shape: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(shape, {
    io,
    target: "draft-7",
    override({ jsonSchema }) {
      // A later server may add fields to what it sends.
      if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return schema;
}

/** One file, with a definition for each message. */
export function jsonSchemas(): string {
  const definitions: Record<string, JsonSchema> = {};
  for (const { id, options = {}, requests, notices = {} } of PARTS) {
    for (const [name, shape] of Object.entries(options))
      definitions[`${id}.${name}.options`] = jsonSchemaOf(shape, "input");
    for (const [name, { about, payload, reply }] of Object.entries(requests)) {
      definitions[`${id}.${name}.payload`] = { description: about, ...jsonSchemaOf(payload, "input") };
      definitions[`${id}.${name}.reply`] = jsonSchemaOf(reply, "output");
    }
    for (const [name, shape] of Object.entries(notices))
      definitions[`${id}.${name}.notice`] = jsonSchemaOf(shape, "output");
  }
  const title = `The messages of Salvo's protocol, version ${PROTOCOL_VERSION}`;
  return `${JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", title, definitions }, null, 2)}\n`;
}
