import { z } from "zod";
import { KEEPING } from "./keeping.ts";
import { COMMON_NOTICES, exchange, id } from "./protocol.ts";
import { FRIENDS, STANDINGS, TALK } from "./social.ts";

export const listingShape = z.object({
  id: z.string(),
  name: z.string(),
  mode: z.string(),
  map: z.string(),
  players: z.int(),
  seats: z.int(),
  hasPassword: z.boolean(),
  playing: z.boolean(),
  joinable: z.boolean().describe("It has a free seat, and is waiting or takes latecomers"),
});
export type Listing = z.output<typeof listingShape>;

const pageShape = z.object({ rooms: z.array(listingShape), page: z.int(), pages: z.int() });
export type RoomPage = z.output<typeof pageShape>;

const liveBattleShape = z.object({
  id: z.string(),
  mode: z.string(),
  map: z.string(),
  entrants: z.array(z.object({ name: z.string(), team: z.int(), level: z.int() })).describe("Those who began it"),
});
export type LiveBattle = z.output<typeof liveBattleShape>;

const whereaboutsShape = z.object({
  pvp: z.string().nullable(),
  queue: z.string().nullable(),
  battle: z.string().nullable(),
});

const skyShape = z.object({
  year: z.int(),
  season: z.int().describe("An index into the content's `calendar.seasons`"),
  day: z.int(),
  hour: z.int(),
  weather: z.string().describe("An id of the content's `weathers`. A battle keeps the one in which it began"),
  forecast: z.string().describe("The next hour's"),
});
export type Sky = z.output<typeof skyShape>;

/** What the room serves by itself. */
export const LOBBY_REQUESTS = {
  browse: exchange(
    "One page of the room list. From then on `rooms` brings that page whenever it changes.",
    { mode: id.optional(), page: z.int().min(0).max(100_000).default(0) },
    pageShape,
  ),
  stopBrowsing: exchange("Ends the `rooms` notices.", {}),
  liveBattles: exchange("The newest battles that anyone may watch.", { mode: id.optional() }, z.array(liveBattleShape)),
  whereabouts: exchange("The ids of the rooms in which this account has a seat.", {}, whereaboutsShape),
  saves: exchange(
    "This player's saved battles.",
    {},
    z.array(z.object({ mode: z.string(), map: z.string(), savedAt: z.int() })),
  ),
};

export const LOBBY = {
  requests: { ...LOBBY_REQUESTS, ...KEEPING.requests, ...TALK.requests, ...FRIENDS.requests, ...STANDINGS.requests },
  notices: {
    ...COMMON_NOTICES,
    ...KEEPING.notices,
    ...TALK.notices,
    ...FRIENDS.notices,
    rooms: pageShape,
    announcement: z
      .object({ id: z.string(), text: z.string() })
      .describe("From the admins: on joining, and when it changes. Both are empty while there is none"),
    sky: skyShape.describe("On joining, and each game hour"),
    content: z.object({ hash: z.string() }).describe("On joining, and whenever the server takes new content"),
  },
};
