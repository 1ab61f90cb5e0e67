// Every word that the game shows, apart from content. The language is fixed for the life of a page.
import { storage } from "../state/storage.ts";
import { en } from "./en/index.ts";
import { zh } from "./zh/index.ts";

const KEY = "salvo.language";

export const CATALOGUES = { en, zh };
export type Language = keyof typeof CATALOGUES;

const wanted = [storage()?.getItem(KEY) ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]!);

export const language = (wanted.find((tag) => Object.hasOwn(CATALOGUES, tag)) ?? "en") as Language;
export const text = CATALOGUES[language];

/** The reload loses nothing, since seats belong to accounts. */
export function chooseLanguage(chosen: Language): void {
  storage()?.setItem(KEY, chosen);
  location.reload();
}
