// What comes from the server is in English. The catalogue translates the server's own sentences, and the content its own.
import type { Briefing, Content } from "../../src/client/index.ts";
import { lookUp } from "../../src/progress/content.ts";
import { language, text } from "./index.ts";

const SLOT = /\{\d\}/g;
const TRANSLATED_KEYS = ["name", "description"];

/** A catalogue's phrases hold no sign that a pattern would misread, but for the full stop. */
const PATTERNS = Object.entries(text.phrases)
  .filter(([english]) => english.includes("{1}"))
  .map(([english, own]) => [new RegExp(`^${english.replaceAll(".", "\\.").replace(SLOT, "(.+?)")}$`), own] as const);

/** What has no translation stays as it is. */
export function translate(sentence: string, content?: Content): string {
  const word = (english: string): string | undefined =>
    lookUp(content?.translations[language] ?? {}, english) ?? lookUp(text.phrases, english);
  for (const [pattern, own] of word(sentence) ? [] : PATTERNS) {
    const parts = pattern.exec(sentence)?.map((part) => word(part) ?? part);
    if (parts) return own.replace(SLOT, (slot) => parts[Number(slot[1])]!);
  }
  return word(sentence) ?? sentence;
}

const copies = new WeakMap<Content, Content>();

/** With every name and description in the page's language. */
export function translated(content: Content): Content {
  function copy(value: unknown, key: string): unknown {
    if (typeof value === "string") return TRANSLATED_KEYS.includes(key) ? translate(value, content) : value;
    if (Array.isArray(value)) return value.map((entry) => copy(entry, ""));
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, copy(entry, name)]));
  }
  if (!copies.has(content))
    copies.set(content, content.translations[language] ? (copy(content, "") as Content) : content);
  return copies.get(content)!;
}

/** A bot bears the name of its species. Call whenever a briefing may be new. */
export function nameBots({ entrants }: Briefing, content: Content): void {
  for (const entrant of entrants) if (entrant.bot) entrant.name = translate(entrant.name, content);
}
