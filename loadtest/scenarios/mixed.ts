// An evening on a real server. Most wait, chat, shop or play artillery, and a few play the real-time modes.
import type { Share } from "../scenario.ts";
import artillery from "./artillery.ts";
import barrage from "./barrage.ts";
import churn from "./churn.ts";
import economy from "./economy.ts";
import lobby from "./lobby.ts";
import tanks from "./tanks.ts";

export default [
  { scenario: artillery, weight: 30 },
  { scenario: lobby, weight: 42 },
  // By themselves these two are stress tests, at many times a person's pace.
  { scenario: economy, weight: 12, leisure: 15 },
  { scenario: churn, weight: 6, leisure: 6 },
  { scenario: barrage, weight: 5 },
  { scenario: tanks, weight: 5 },
] satisfies Share[];
