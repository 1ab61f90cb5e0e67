// Signing up, in and out, and what else a player may do with their account.
import { randomInt } from "node:crypto";
import type { Request, Router } from "express";
import {
  type Credentials,
  changePassword,
  createAccount,
  type Identity,
  logIn,
  registerGuest,
  revokeTokens,
} from "../db/accounts.ts";
import { deleteAccount, readOwnData } from "../db/privacy.ts";
import type { Account } from "../db/reading.ts";
import { isRude } from "../progress/social/words.ts";
import { announceAuction } from "../rooms/auctioneer.ts";
import { tellFriends } from "../rooms/friends.ts";
import { granted, throttle } from "../rooms/refusing.ts";
import { refuseIfUnder } from "../rooms/sanctions.ts";
import type { Services } from "../rooms/services.ts";
import { checkLogin, readCard, refreshCard, tell } from "../rooms/visitors.ts";
import { API, type Login, nameKey } from "../schema/accounts.ts";
import { PROTOCOL_VERSION } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import { addressOf } from "./address.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { routesFor } from "./routes.ts";
import { bearerOf, issue } from "./tokens.ts";

/** Checked when there is no such account, so that the time taken tells nothing. */
const NOBODYS_HASH = `scrypt$00$${"0".repeat(128)}`;

export function credentialsOf(name: string, passwordHash: string | null = null): Credentials {
  return { name, nameKey: nameKey(name), passwordHash };
}

export function accountRoutes({ commons, keeper, library, wires }: Services): Router {
  const newAccounts = commons.limiter("newAccounts", { points: 60, duration: 600 });
  const guessesByAddress = commons.limiter("guessesByAddress", { points: 50, duration: 300 });
  const guessesByPair = commons.limiter("guessesByPair", { points: 10, duration: 300 });
  // High enough that one address, at ten guesses, cannot lock a player out.
  const guessesByName = commons.limiter("guessesByName", { points: 50, duration: 300 });
  const logins = commons.limiter("logins", { points: 60, duration: 60 });
  const downloads = commons.limiter("downloads", { points: 5, duration: 600 });

  async function takeOver(id: string, since?: number): Promise<Login> {
    await throttle(logins, id);
    const identity = await granted(logIn(keeper, id, since));
    await refuseIfUnder(keeper.store, id, "ban");
    tell(id, { type: "login", login: identity.login, reason: "signed_in_elsewhere" });
    return issue(identity);
  }

  async function guestWithAnyName(species?: string): Promise<Identity> {
    for (;;) {
      const name = `Guest ${randomInt(1_000_000, 10_000_000)}`;
      const outcome = await createAccount(keeper, library.content, credentialsOf(name), { species });
      if ("reply" in outcome) return outcome.reply;
      if (outcome.refusal !== "name_taken") throw new Refusal(outcome.refusal);
    }
  }

  async function liveBearer(request: Request): Promise<Account> {
    const { id, login } = await bearerOf(request);
    return checkLogin(keeper, id, login);
  }

  /** The account of that name, if this is its password. */
  async function prove(request: Request, key: string, password: string): Promise<Account | undefined> {
    const guesses = [
      [guessesByAddress, addressOf(request)],
      [guessesByPair, `${addressOf(request)} ${key}`],
      [guessesByName, key],
    ] as const;
    // Counted before the check, so that guesses sent all at once cannot slip past.
    for (const [limit, who] of guesses) await throttle(limit, who);
    const account = await keeper.read().accountNamed(key);
    const isRight = await isPassword(password, account?.passwordHash ?? NOBODYS_HASH);
    if (!account || !isRight) return undefined;
    for (const [limit, who] of guesses) await limit.reward(who);
    return account;
  }

  /** A token alone must not be enough to take an account from its owner. */
  async function confirm(request: Request, account: Account, password: string): Promise<void> {
    await throttle(logins, account.id);
    if (!(await prove(request, account.nameKey, password))) throw new Refusal("wrong_current_password");
  }

  function checkName(name: string): void {
    if (isRude(library.content(), name)) throw new Refusal("rude_name");
  }

  return routesFor(API, {
    about: () => ({ protocol: PROTOCOL_VERSION, content: library.content().hash, modes: [...wires.keys()] }),

    async guest(request, { name, pet }) {
      await throttle(newAccounts, addressOf(request));
      if (name === undefined) return issue(await guestWithAnyName(pet));
      checkName(name);
      return issue(await granted(createAccount(keeper, library.content, credentialsOf(name), { species: pet })));
    },

    async register(request, { name, password, pet }) {
      await throttle(newAccounts, addressOf(request));
      checkName(name);
      const guest = request.get("authorization") === undefined ? undefined : (await liveBearer(request)).id;
      const credentials = credentialsOf(name, await hashPassword(password));
      if (!guest) return issue(await granted(createAccount(keeper, library.content, credentials, { species: pet })));
      const identity = await granted(registerGuest(keeper, guest, credentials));
      await refreshCard(keeper, library.content(), guest);
      return issue(identity);
    },

    async signIn(request, { name, password }) {
      const account = await prove(request, nameKey(name), password);
      if (!account) throw new Refusal("wrong_login");
      return takeOver(account.id);
    },

    async resume(request) {
      const { id, login } = await bearerOf(request);
      return takeOver(id, login);
    },

    async signOut(request) {
      const { id } = await liveBearer(request);
      const { login } = await granted(revokeTokens(keeper, id));
      tell(id, { type: "login", login, reason: "signed_out" });
    },

    async changePassword(request, { current, password }) {
      const account = await liveBearer(request);
      if (account.passwordHash === null) throw new Refusal("not_registered");
      await confirm(request, account, current);
      const identity = await granted(
        changePassword(keeper, account.id, account.passwordHash, await hashPassword(password)),
      );
      tell(account.id, { type: "login", login: identity.login, reason: "signed_out" });
      return issue(identity);
    },

    async downloadData(request) {
      const { id } = await liveBearer(request);
      await throttle(downloads, id);
      return { format: 1 as const, tables: await readOwnData(keeper.store, id) };
    },

    async deleteAccount(request, { password = "" }) {
      const account = await liveBearer(request);
      const { id } = account;
      if (account.passwordHash !== null) await confirm(request, account, password);
      const card = await readCard(keeper, library.content(), id);
      const { friends, bidders } = await granted(deleteAccount(keeper, library.content(), id));
      tellFriends(friends, { id, card }, "parted");
      for (const bidder of bidders) tell(bidder, { type: "stale", what: "profile" });
      announceAuction(account.test);
      tell(id, { type: "login", login: Number.MAX_SAFE_INTEGER, reason: "signed_out" });
    },
  });
}
