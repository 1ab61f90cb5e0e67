// The word filter: obscenity's English, which sees through "sh1t" and "shiiit", and the designer's own words.
import {
  asteriskCensorStrategy,
  DataSet,
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  TextCensor,
} from "obscenity";
import type { Content } from "../content.ts";

type Words = Pick<Content, "chat">;

const masker = new TextCensor().setStrategy(asteriskCensorStrategy());
const matchers = new WeakMap<Content["chat"], RegExpMatcher>();

/** The text with asterisks for its rude words. */
export function censor({ chat }: Words, text: string): string {
  if (!matchers.has(chat)) matchers.set(chat, matcherOf(chat));
  // Invisible characters would hide a word. They also join emoji, so a clean text keeps them.
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const matches = matchers.get(chat)!.getAllMatches(visible);
  return matches.length === 0 ? text : masker.applyTo(visible, matches);
}

export function isRude(content: Words, text: string): boolean {
  return censor(content, text) !== text;
}

function matcherOf({ blocked, allowed }: Content["chat"]): RegExpMatcher {
  const words = new DataSet().addAll(englishDataset);
  for (const word of new Set(blocked.flatMap(casesOf).map(asMatched))) {
    words.addPhrase((phrase) => phrase.addPattern(parseRawPattern(word.replace(/[[\]?|\\]/g, "\\$&"))));
  }
  const { blacklistedTerms, whitelistedTerms = [] } = words.build();
  return new RegExpMatcher({
    blacklistedTerms,
    whitelistedTerms: [...whitelistedTerms, ...allowed.flatMap(casesOf)],
    ...englishRecommendedTransformers,
  });
}

/** The matcher folds only the case of ASCII letters. */
function casesOf(word: string): string[] {
  const [first = "", ...rest] = word.toLowerCase();
  return [word.toLowerCase(), word.toUpperCase(), first.toUpperCase() + rest.join("")];
}

/** A text is simplified before it is searched, so a word must be too: "muppet" is looked for as "mupet". */
function asMatched(word: string): string {
  let points = [...word].map((letter) => letter.codePointAt(0)!);
  for (const step of englishRecommendedBlacklistMatcherTransformers) {
    const transformer = "factory" in step ? step.factory() : step;
    points = points.flatMap((point) => transformer.transform(point) ?? []);
  }
  return String.fromCodePoint(...points);
}
