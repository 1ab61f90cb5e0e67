// The environment, checked. An empty value counts as unset.
import { isIPv6 } from "node:net";
import { z } from "zod";
import { isPostgres } from "../db/open.ts";

function list<Item extends z.ZodType<string, string>>(item: Item) {
  const split = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  return z.string().transform(split).pipe(z.array(item)).default([]);
}

function amount(help: string, least: number, most = Number.MAX_SAFE_INTEGER) {
  const number = z.number().min(least, help).max(most, help);
  return z.string().trim().regex(/^\d+$/, help).transform(Number).pipe(number);
}

const origin = z
  .url({ protocol: /^https?$/, error: "must list origins such as https://example.com" })
  .transform((address) => new URL(address).origin);
const subnet = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must list IP addresses or subnets");

const settingsShape = z
  .object({
    PORT: amount("must be a whole number from 0 to 65535", 0, 65_535).default(2567),
    HOST: z.string().trim().default("127.0.0.1"),
    DATABASE_URL: z
      .string()
      .refine(
        (url) => (isPostgres(url) ? URL.canParse(url) : !url.includes("://") && url !== ":memory:"),
        "must be the path of a SQLite file, or a postgres:// address",
      )
      .default("salvo.db"),
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be an address such as redis://127.0.0.1:6379" }).optional(),
    PUBLIC_ADDRESS: z
      .string()
      .trim()
      // Clients use the scheme by which they came.
      .overwrite((address) => address.replace(/^(http|ws)s?:\/\/|\/+$/gi, ""))
      .refine(
        (address) => /^[^\s?#@]+$/.test(address) && !address.includes("//") && URL.canParse(`ws://${address}`),
        "must be a host with any port and path, such as game.example.com/a",
      )
      .optional(),
    DATA_DIR: z.string().optional(),
    ADMIN_PASSWORD: z.string().optional(),
    ALLOWED_ORIGINS: list(origin),
    TRUSTED_PROXIES: list(subnet),
    MAX_ROOMS: amount("must be a whole number from 1", 1).optional(),
    MAX_LOAD: amount("must be a percentage from 1 to 100", 1, 100).optional(),
    REPLAY_DAYS: amount("must be a whole number", 0).optional(),
    REPLAY_MEGABYTES: amount("must be a whole number", 0).optional(),
    LOG_LEVEL: z
      .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
      .default("info"),
  })
  .refine(({ REDIS_URL, PUBLIC_ADDRESS }) => !REDIS_URL || PUBLIC_ADDRESS, {
    path: ["REDIS_URL"],
    error: "needs PUBLIC_ADDRESS, the address at which clients reach this very process",
  })
  .refine(({ REDIS_URL, DATABASE_URL }) => !REDIS_URL || isPostgres(DATABASE_URL), {
    path: ["REDIS_URL"],
    error: "needs a postgres:// DATABASE_URL, since processes cannot share a SQLite file",
  })
  .refine(({ REDIS_URL, PUBLIC_ADDRESS }) => REDIS_URL || !PUBLIC_ADDRESS, {
    path: ["PUBLIC_ADDRESS"],
    error: "is only for a cluster, and needs REDIS_URL",
  });

export type Settings = z.output<typeof settingsShape>;

export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const parsed = settingsShape.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== "")));
  if (parsed.success) return parsed.data;
  // The values are left out, since a URL can hold a password.
  throw new Error(
    [...new Set(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`))].join("; "),
  );
}

export function isEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Where this machine reaches a server that listens on `host`. */
export function addressOf(host: string, port: number): string {
  const name = isEverywhere(host) ? "127.0.0.1" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}
