// The content of the social side: chat, friends, quick match, ratings and the calendar.
import { z } from "zod";
import { label, type Shapes, settings, whole } from "../../sim/core/tables.ts";

const words = z.array(z.string().trim().normalize().min(1).max(40)).max(2000).default([]);

const rate = z.strictObject({ times: whole(1, 1000), perMs: whole(1000, 3_600_000) });

const chatShape = z.strictObject({
  rate: rate.describe("How often a player may speak, invite or ask for friendship, all told"),
  worldRate: rate.describe("How often a player may speak to the world"),
  reportRate: rate.describe("How often a player may report a line"),
  farLines: whole(1, 100).describe("The most lines from other lobbies that a lobby hears in one packet"),
  blocked: words.describe("Masked wherever they stand, besides the English that is built in, and refused in names"),
  allowed: words.describe("Never masked, whatever they contain"),
});

const relationsShape = z.strictObject({
  friends: whole(1, 1000).describe("The most friends, counting those asked; also the most who may wait for an answer"),
  blacklist: whole(1, 1000).describe("The most players on a blacklist"),
});

const gap = z.strictObject({
  atFirst: z.number().min(0).max(100_000),
  perSecond: z.number().min(0).max(100_000).describe("Added while a player waits"),
});

const quickMatchShape = z.strictObject({
  teamSizes: z.array(whole(1, 8)).min(1).max(8).describe("The players a side that may be asked for"),
  ratingGap: gap.describe("How far apart two ratings may be"),
  levelGap: gap.describe("How far apart two levels may be"),
  botsAfterMs: whole(0, 3_600_000).describe("The wait after which bots are offered"),
});

function calendarShape({ ref }: Shapes) {
  const season = z.strictObject({
    name: label,
    weathers: z
      .array(z.strictObject({ weather: ref("weathers"), weight: whole(1, 1000) }))
      .max(100)
      .default([])
      .describe("Weights that replace these weathers' own"),
  });
  return z.strictObject({
    beganMs: whole(0, Number.MAX_SAFE_INTEGER).describe("When year 1 began, in milliseconds since 1970"),
    daysPerSeason: whole(1, 1000),
    seasons: z.array(season).min(1).max(24),
  });
}

export const SOCIAL_TABLES = {
  chat: settings(() => chatShape),
  relations: settings(() => relationsShape),
  quickMatch: settings(() => quickMatchShape),
  calendar: settings(calendarShape),
};

export type Gap = z.output<typeof gap>;
