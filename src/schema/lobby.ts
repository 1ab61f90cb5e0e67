import { z } from "zod";
import { COMMON_NOTICES, exchange, id, key } from "./protocol.ts";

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

const profileShape = z.object({
  name: z.string(),
  exp: z.int(),
  gold: z.int(),
  fightingPet: z.string(),
  pets: z.array(z.object({ id: z.string(), species: z.string(), exp: z.int() })),
  items: z.array(z.object({ item: z.string(), count: z.int() })),
});
export type Profile = z.output<typeof profileShape>;

const whereaboutsShape = z.object({ pvp: z.string().nullable(), battle: z.string().nullable() });
export type Whereabouts = z.output<typeof whereaboutsShape>;

export const LOBBY = {
  requests: {
    browse: exchange(
      "One page of the room list. From then on `rooms` brings that page whenever it changes.",
      { mode: id.optional(), page: z.int().min(0).max(100_000).default(0) },
      pageShape,
    ),
    stopBrowsing: exchange("Ends the `rooms` notices.", {}),
    whereabouts: exchange("The ids of the rooms in which this account has a seat.", {}, whereaboutsShape),
    profile: exchange("What this player keeps.", {}, profileShape),
    saves: exchange(
      "This player's saved battles.",
      {},
      z.array(z.object({ mode: z.string(), map: z.string(), savedAt: z.int() })),
    ),
    choosePet: exchange("Chooses the pet that fights.", { key, pet: id }),
    hatch: exchange("Hatches an egg.", { key, item: id }, z.object({ pet: z.string(), species: z.string() })),
  },
  notices: {
    ...COMMON_NOTICES,
    rooms: pageShape,
    content: z.object({ hash: z.string() }).describe("On joining, and whenever the server takes new content"),
  },
};
