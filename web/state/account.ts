// Who is playing, and their connection to the server.
import { batch, signal } from "@preact/signals";
import { type Content, type Login, type Profile, Refusal, Salvo, type Session } from "../../src/client/index.ts";
import { translated } from "../text/translate.ts";
import { storage } from "./storage.ts";
import { complain, sentenceOf } from "./toasts.ts";

const TOKEN_KEY = "salvo.token";

export const salvo = new Salvo(location.origin);

export type Stage =
  | { name: "starting" }
  | { name: "failed"; sentence: string }
  | { name: "signedOut" }
  | { name: "playing"; session: Session };

export const stage = signal<Stage>({ name: "starting" });

// Each is set before a screen that reads it is shown, and is never unset.
export const content = signal<Content>(undefined as never);
export const login = signal<Login>(undefined as never);
export const profile = signal<Profile>(undefined as never);

export async function contentAt(hash: string): Promise<Content> {
  return translated(await salvo.content(hash));
}

function remember(fresh: Login): void {
  storage()?.setItem(TOKEN_KEY, fresh.token);
  login.value = fresh;
}

function forget(): void {
  storage()?.removeItem(TOKEN_KEY);
  salvo.login = undefined;
  stage.value = { name: "signedOut" };
}

/** Goes on from the kept token, if there is one. This takes over from any other login. */
export async function start(): Promise<void> {
  stage.value = { name: "starting" };
  try {
    content.value = await contentAt((await salvo.about()).content);
    const token = storage()?.getItem(TOKEN_KEY) ?? salvo.login?.token;
    if (token) await enter(await salvo.resume(token));
    else stage.value = { name: "signedOut" };
  } catch (error) {
    // Only the server's word discards a token: for a guest, it is the only key to the account.
    if (error instanceof Refusal && error.code === "signed_out") forget();
    else stage.value = { name: "failed", sentence: sentenceOf(error) };
  }
}

/** Connects a fresh login. `opening` runs before the first screen is shown. */
export async function enter(fresh: Login, opening?: (session: Session) => void): Promise<void> {
  remember(fresh);
  let session: Session | undefined;
  try {
    session = await salvo.connect();
    await refresh(session);
    follow(session, opening);
  } catch (error) {
    session?.close();
    stage.value = { name: "failed", sentence: sentenceOf(error) };
  }
}

function follow(session: Session, opening?: (session: Session) => void): void {
  // The notice also comes after each rejoin, when the profile may be stale too.
  session.lobby.on("content", () => void refresh(session).catch(complain));
  session.lobby.on("stale", () => void refresh(session).catch(complain));
  opening?.(session);
  stage.value = { name: "playing", session };
}

/** Reads the profile again, together with the content that explains it. */
export async function refresh({ lobby }: Session): Promise<void> {
  const kept = await lobby.request("profile");
  const current = await contentAt(lobby.latest.content!.hash);
  batch(() => {
    profile.value = kept;
    content.value = current;
  });
}

export async function registerGuest(session: Session, account: { name: string; password: string }): Promise<void> {
  remember(await salvo.register(account));
  await refresh(session);
}

export async function signOut(session: Session): Promise<void> {
  await salvo.signOut();
  forget();
  session.close();
}

export async function deleteAccount(session: Session, password?: string): Promise<void> {
  await salvo.deleteAccount(password);
  forget();
  session.close();
}

export function fightingPet(): Profile["pets"][number] {
  const { pets, fightingPet: id } = profile.value;
  return pets.find((pet) => pet.id === id)!;
}
