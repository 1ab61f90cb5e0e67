import fc from "fast-check";
import { expect, test } from "vitest";
import { content } from "../../../test/support/sim-progress.ts";
import { holds } from "../../../test/support/sim-property.ts";
import { censor, isRude } from "./words.ts";

const withWords = (blocked, allowed = []) => ({ chat: { ...content.chat, blocked, allowed } });
const own = withWords(["Muppet", "дурак", "笨蛋", "a|b?", "rat"], ["pirate", "Shitake"]);

test.each([
  ["good shot, assassin of Scunthorpe", "good shot, assassin of Scunthorpe"],
  ["oh shit", "oh ****"],
  ["oh SH1T", "oh ****"],
  ["oh sh\u200bit", "oh ****"],
  ["you muppet!", "you *****!"],
  ["you MUUUPP3T", "you *****"],
  ["Дурак и ДУРАК", "***** и *****"],
  ["你是笨蛋吗", "你是**吗"],
  ["a|b? ab", "**** ab"],
  ["a pirate rat", "a pirate ***"],
  ["shitake", "shitake"],
  ["👩‍🚀 <b>", "👩‍🚀 <b>"],
])("%s is shown as %s", (text, shown) => {
  expect(censor(own, text)).toBe(shown);
  expect(isRude(own, text)).toBe(shown !== text);
});

test("whatever word a designer blocks is masked", () => {
  const word = fc.stringMatching(/^[a-zA-Z0-9[\]?|\\.*+(){}^$а-я]{1,8}$/).map((text) => text.toLowerCase());
  holds(word, (text) => expect(censor(withWords([text]), text)).toMatch(/^\*/), 40);
});
