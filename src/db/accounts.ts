// Making accounts and counting their logins. Passwords arrive here already hashed.
import { randomUUID } from "node:crypto";
import type { Content } from "../progress/content.ts";
import { createPlayer } from "../progress/pets.ts";
import { type Keeper, type Outcome, occasion } from "./keeper.ts";
import type { Account } from "./reading.ts";

export interface Credentials {
  name: string;
  nameKey: string;
  passwordHash: string | null;
}

/** What a token is made from. */
export interface Identity {
  id: string;
  name: string;
  login: number;
  guest: boolean;
}

function identityOf({ id, login, passwordHash }: Account, name: string): Identity {
  return { id, name, login, guest: passwordHash === null };
}

export function createAccount(
  keeper: Keeper,
  content: () => Content,
  { name, nameKey, passwordHash }: Credentials,
  { species, test = false }: { species?: string; test?: boolean },
): Promise<Outcome<Identity, "name_taken" | "not_a_starter">> {
  const id = randomUUID();
  return keeper.change<Identity, "name_taken" | "not_a_starter">(`create:${id}`, [id], async (reading) => {
    if (await reading.accountNamed(nameKey)) return { refusal: "name_taken" };
    const start = occasion(content(), "start");
    const player = createPlayer({ id, name, species }, start);
    if ("refusal" in player) return player;
    const account = { id, version: 0, nameKey, passwordHash, login: 1, validFrom: 1, test, createdAt: start.now };
    reading.note("accounts", id);
    reading.note("players", id);
    return { changes: [{ table: "accounts", put: account }, ...player.changes], reply: identityOf(account, name) };
  });
}

type Amendment<Refusal> = { refusal: Refusal } | (Partial<Account> & { name?: string });

function amend<Refusal extends string = never>(
  keeper: Keeper,
  id: string,
  amendment: (account: Account) => Amendment<Refusal> | Promise<Amendment<Refusal>>,
): Promise<Outcome<Identity, Refusal | "signed_out">> {
  return keeper.change<Identity, Refusal | "signed_out">(`account:${randomUUID()}`, [id], async (reading) => {
    const [before, player] = await Promise.all([reading.record("accounts", id), reading.record("players", id)]);
    if (!before || !player) return { refusal: "signed_out" };
    const fields = await amendment(before);
    if ("refusal" in fields) return fields;
    const { name = player.name, ...rest } = fields;
    const account = { ...before, ...rest };
    return {
      changes: [
        { table: "accounts", put: account },
        { table: "players", put: { ...player, name } },
      ],
      reply: identityOf(account, name),
    };
  });
}

/** `since` is the login of the token that asks; a password needs none. */
export function logIn(
  keeper: Keeper,
  id: string,
  since = Number.POSITIVE_INFINITY,
): Promise<Outcome<Identity, "signed_out">> {
  return amend<"signed_out">(keeper, id, ({ login, validFrom }) =>
    since < validFrom ? { refusal: "signed_out" } : { login: login + 1 },
  );
}

export function revokeTokens(keeper: Keeper, id: string): Promise<Outcome<Identity, "signed_out">> {
  return amend(keeper, id, revoked);
}

/** The live login goes on; older tokens, which stood in for a password, are revoked. */
export function registerGuest(
  keeper: Keeper,
  id: string,
  credentials: Credentials,
): Promise<Outcome<Identity, "signed_out" | "name_taken" | "already_registered">> {
  return amend<"name_taken" | "already_registered">(keeper, id, async ({ passwordHash, login }) => {
    if (passwordHash !== null) return { refusal: "already_registered" };
    if (await isAnothers(keeper, credentials.nameKey, id)) return { refusal: "name_taken" };
    return { ...credentials, validFrom: login };
  });
}

/** `checked` is the hash that the player has just proved to know. */
export function changePassword(
  keeper: Keeper,
  id: string,
  checked: string,
  passwordHash: string,
): Promise<Outcome<Identity, "signed_out">> {
  return amend<"signed_out">(keeper, id, (account) =>
    account.passwordHash === checked ? { passwordHash, ...revoked(account) } : { refusal: "signed_out" },
  );
}

export function rename(
  keeper: Keeper,
  id: string,
  names: Omit<Credentials, "passwordHash">,
): Promise<Outcome<Identity, "signed_out" | "name_taken">> {
  return amend<"name_taken">(keeper, id, async () =>
    (await isAnothers(keeper, names.nameKey, id)) ? { refusal: "name_taken" } : names,
  );
}

export function resetPassword(
  keeper: Keeper,
  id: string,
  passwordHash: string,
): Promise<Outcome<Identity, "signed_out" | "not_registered">> {
  return amend<"not_registered">(keeper, id, (account) =>
    account.passwordHash === null ? { refusal: "not_registered" } : { passwordHash, ...revoked(account) },
  );
}

function revoked({ login }: Account): Partial<Account> {
  return { login: login + 1, validFrom: login + 1 };
}

async function isAnothers(keeper: Keeper, nameKey: string, id: string): Promise<boolean> {
  const namesake = await keeper.read().accountNamed(nameKey);
  return namesake !== undefined && namesake.id !== id;
}
