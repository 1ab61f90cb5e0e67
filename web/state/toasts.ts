import { signal } from "@preact/signals";
import { Refusal } from "../../src/schema/refusals.ts";
import { play } from "../sound/speaker.ts";
import { text } from "../text/index.ts";
import { translate } from "../text/translate.ts";

const SHOWN_MS = 4000;

export const toast = signal<{ message: string; isBad: boolean } | undefined>();

export function announce(message: string, isBad = false): void {
  const shown = { message, isBad };
  toast.value = shown;
  play(isBad ? "refused" : "good");
  setTimeout(() => {
    if (toast.value === shown) toast.value = undefined;
  }, SHOWN_MS);
}

/** Anything but a refusal is a fault of ours, and also goes to the console. */
export function sentenceOf(error: unknown): string {
  if (error instanceof Refusal) return translate(error.message);
  console.error(error);
  return text.unexpected;
}

export function complain(error: unknown): void {
  announce(sentenceOf(error), true);
}
