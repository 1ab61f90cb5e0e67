// A token names an account and one of its logins. The account's row says which logins still count.
import { createSecretKey, randomBytes } from "node:crypto";
import { JWT } from "@colyseus/auth/JWT";
import type { Request } from "express";
import type { Identity } from "../db/accounts.ts";
import type { Keeper } from "../db/keeper.ts";
import { readSecret, storeSecret } from "../db/secrets.ts";
import type { Login } from "../schema/accounts.ts";
import { Refusal } from "../schema/refusals.ts";

/** A guest has no password to fall back on, so their token lasts far longer. */
const LIFETIMES = { guest: "400 days", registered: "30 days" } as const;

export interface Bearer {
  id: string;
  login: number;
}

export async function loadSigningKey(keeper: Keeper): Promise<void> {
  await storeSecret(keeper, "signingKey", randomBytes(32).toString("hex"));
  JWT.settings.secret = createSecretKey((await readSecret(keeper, "signingKey"))!, "hex");
}

export async function issue({ id, name, login, guest }: Identity): Promise<Login> {
  const token = await JWT.sign({ login }, { subject: id, expiresIn: LIFETIMES[guest ? "guest" : "registered"] });
  return { token, playerId: id, name, guest };
}

export async function bearerOf(request: Request): Promise<Bearer> {
  const token = /^Bearer (.+)$/i.exec(request.get("authorization") ?? "")?.[1] ?? "";
  const { sub, login } = await JWT.verify<{ sub: string; login: number }>(token).catch(() => {
    throw new Refusal("signed_out");
  });
  return { id: sub, login };
}
