// The admin's password: the one that is set, or else one that was made at the first start and is kept as a hash.
import { createHash, randomBytes } from "node:crypto";
import basicAuth from "basic-auth";
import type { RequestHandler } from "express";
import type { Keeper } from "../db/keeper.ts";
import { readSecret, storeSecret } from "../db/secrets.ts";
import { throttle } from "../rooms/refusing.ts";
import type { Services } from "../rooms/services.ts";
import { Refusal } from "../schema/refusals.ts";
import { addressOf } from "./address.ts";
import { hashPassword, isPassword } from "./passwords.ts";

/** Answers with the new password, which is not kept anywhere; or undefined if one exists and may not be replaced. */
export async function makeAdminPassword(keeper: Keeper, { replace = false } = {}): Promise<string | undefined> {
  if (!replace && (await readSecret(keeper, "adminPasswordHash"))) return undefined;
  const password = randomBytes(12).toString("hex");
  return (await storeSecret(keeper, "adminPasswordHash", await hashPassword(password), { replace }))
    ? password
    : undefined;
}

export function requireAdmin({ commons, keeper }: Services, setPassword: string | undefined): RequestHandler {
  const setHash = setPassword === undefined ? undefined : hashPassword(setPassword);
  const guesses = commons.limiter("adminGuesses", { points: 20, duration: 300 });
  // The monitor asks every few seconds, which is too often for a slow hash.
  let lastProof = "";

  return async (request, response, next) => {
    const login = basicAuth(request);
    if (login) {
      const hash = await (setHash ?? readSecret(keeper, "adminPasswordHash"));
      const proof = createHash("sha256").update(`${hash} ${login.name}:${login.pass}`).digest("hex");
      await throttle(guesses, addressOf(request), proof === lastProof ? 0 : 1);
      if (proof === lastProof) return next();
      if ((await isPassword(login.pass, hash)) && login.name === "admin") {
        lastProof = proof;
        await guesses.reward(addressOf(request));
        return next();
      }
    }
    response.set("www-authenticate", 'Basic realm="Salvo admin", charset="UTF-8"');
    throw new Refusal("wrong_login", 'This needs the user "admin" and the admin password.');
  };
}
