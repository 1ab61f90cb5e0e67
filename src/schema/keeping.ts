// The lobby's requests about what a player keeps.
import { z } from "zod";
import { exchange, id, key } from "./protocol.ts";

const profileShape = z.object({
  name: z.string(),
  exp: z.int(),
  gold: z.int(),
  fightingPet: z.string(),
  pets: z.array(z.object({ id: z.string(), species: z.string(), exp: z.int() })),
  items: z.array(z.object({ item: z.string(), count: z.int() })),
});
export type Profile = z.output<typeof profileShape>;

export const KEEPING = {
  requests: {
    profile: exchange("What this player keeps.", {}, profileShape),
    choosePet: exchange("Chooses the pet that fights.", { key, pet: id }),
    hatch: exchange("Hatches an egg.", { key, item: id }, z.object({ pet: z.string(), species: z.string() })),
  },
  notices: {
    stale: z
      .object({ what: z.enum(["profile", "mail"]) })
      .describe("Someone else, or the server, has changed this. Ask for it again"),
  },
};
