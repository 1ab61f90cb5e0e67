// The admin's requests: each is `POST /admin/NAME` with JSON, behind the admin's HTTP Basic login.
import { z } from "zod";
import { loginShape, playerName } from "./accounts.ts";
import { GOODS_ADMIN_API } from "./keeping.ts";
import { exchange, id, key, line } from "./protocol.ts";

export const ADMIN_LIMITS = {
  perPage: 50,
  reasonLength: 200,
  announcementLength: 300,
  sampleMs: 5000,
  historyMinutes: 60,
} as const;

const time = z.int().describe("Milliseconds since 1970");
const minutes = z.int().min(1).max(10_000_000);

const sampleShape = z.object({
  at: time,
  players: z.int(),
  battles: z.int(),
  stepMs: z.number().describe("The mean pass of the scheduler"),
  longestMs: z.number(),
  overflows: z.int().describe("Since the last sample"),
  sent: z.number().describe("Bytes a second"),
  received: z.number(),
  load: z.number().describe("The percent of its time that the game's thread was busy"),
});
export type Sample = z.output<typeof sampleShape>;

const processShape = z.object({
  id: z.string(),
  address: z.string().optional(),
  status: z.enum(["ok", "full", "draining", "shutting_down", "gone"]),
  content: z.string(),
  samples: z.array(sampleShape).describe("The oldest first"),
});
export type ProcessFigures = z.output<typeof processShape>;

const sanctionShape = z.object({ reason: z.string(), until: time.nullable() });

const dossierShape = z.object({
  id: z.string(),
  name: z.string(),
  level: z.int(),
  exp: z.int(),
  gold: z.int(),
  kind: z.enum(["registered", "guest", "test"]),
  createdAt: time,
  online: z.boolean(),
  ban: sanctionShape.optional(),
  mute: sanctionShape.optional(),
});
export type Dossier = z.output<typeof dossierShape>;

const entry = { asset: z.string().max(200), amount: z.int(), cause: z.string().max(300), at: time };
const entryShape = z.object({ ...entry, standing: z.enum(["reversible", "reversed", "final"]) });
export type LedgerEntry = z.output<typeof entryShape>;

const somebody = z.object({ id: z.string(), name: z.string() });

const reportShape = z.object({
  reporter: somebody,
  accused: somebody,
  lineId: z.string(),
  channel: z.string(),
  reason: z.string(),
  text: z.string().describe("As typed, before the word filter"),
  context: z.array(z.object({ playerId: z.string(), name: z.string(), text: z.string(), at: time })),
  at: time,
  isOpen: z.boolean(),
});
export type ChatReport = z.output<typeof reportShape>;

const logEntryShape = z.object({
  id: z.string(),
  at: time,
  address: z.string(),
  action: z.string(),
  details: z.record(z.string(), z.unknown()),
  player: somebody.optional().describe("Whom it was about, if they still exist"),
  outcome: z.string().describe("`done`, a refusal's code, or `begun` if its end is not known"),
});

/** These change nothing, and are not logged. */
export const ADMIN_VIEWS = {
  figures: exchange(
    "Every process, with a sample of its figures for each five seconds.",
    { minutes: z.int().min(1).max(ADMIN_LIMITS.historyMinutes).default(1) },
    z.array(processShape),
  ),
  findPlayers: exchange(
    "The player with this id, or the first 50 whose names start so.",
    { query: z.string().max(100).default("") },
    z.array(dossierShape),
  ),
  ledger: exchange(
    "About 50 of a player's gains and losses, the newest first.",
    { playerId: id, before: time.optional() },
    z.array(entryShape),
  ),
  reports: exchange(
    "50 reported lines with the chat around them, the newest first.",
    { isOpen: z.boolean().optional(), accusedId: id.optional(), before: time.optional() },
    z.array(reportShape),
  ),
  log: exchange(
    "50 of the admins' actions, the newest first.",
    { before: id.optional().describe("The id of an entry") },
    z.array(logEntryShape),
  ),
  items: exchange("What a gift may hold.", {}, z.array(somebody)),
  announcement: exchange(
    "The announcement that players see now.",
    {},
    z.object({ text: z.string(), until: time }).nullable(),
  ),
  testAudit: exchange(
    "Counts how the given battles were paid, from the ledger.",
    { battles: z.array(id).max(50) },
    z.object({ paidOnce: z.int(), faults: z.array(z.string()) }),
  ),
};

const sanction = {
  playerId: id,
  reason: line(ADMIN_LIMITS.reasonLength).describe("The player is told it"),
  minutes: minutes.optional().describe("For good if left out"),
};

export const MODERATION = {
  ban: exchange("Ends a player's connections, frees their seats, and refuses their sign-ins.", sanction),
  unban: exchange("Lifts a ban.", { playerId: id }),
  mute: exchange("Keeps a player from chat and from writing letters.", sanction),
  unmute: exchange("Lifts a mute.", { playerId: id }),
  rename: exchange("Gives a player another name, with which they then sign in.", { playerId: id, name: playerName }),
  resetPassword: exchange(
    "Gives a registered player a random password, and revokes their tokens.",
    { playerId: id },
    z.object({ password: z.string() }),
  ),
  reverseEntry: exchange("Undoes one entry of a player's ledger, once.", {
    key,
    playerId: id,
    entry: z.strictObject(entry),
  }),
  closeReport: exchange("Marks every report of one line as dealt with.", { playerId: id, lineId: id }),
};

/** Each of these is logged. */
export const ADMIN_ACTIONS = {
  ...MODERATION,
  ...GOODS_ADMIN_API,
  announce: exchange("Shows a text to all who are online or come while it lasts. It replaces the last one.", {
    text: line(ADMIN_LIMITS.announcementLength),
    minutes: minutes.default(10),
  }),
  withdrawAnnouncement: exchange("Ends the announcement early.", {}),
  testAccounts: exchange(
    "Makes accounts for a load test. They never meet real players.",
    { count: z.int().min(1).max(500) },
    z.array(loginShape),
  ),
  drain: exchange("Makes a process take no more rooms or battles. In a cluster its battles move to the others.", {
    on: z.boolean().default(true),
    process: id.optional().describe("The one that gets this request if left out"),
  }),
  reloadContent: exchange(
    "Reads the content folder again. New battles take it, and running ones keep theirs.",
    {},
    z.object({ hash: z.string(), changed: z.boolean() }),
  ),
};

export const ADMIN_API = { ...ADMIN_VIEWS, ...ADMIN_ACTIONS };
