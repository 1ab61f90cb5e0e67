// Load in every mode at once, with battles that last seconds.
import "../../loadtest/sockets.ts";
import { LoadTest } from "../../loadtest/load-test.ts";
import { loadScenario } from "../../loadtest/scenario.ts";
import { shippedModes } from "../../src/schema/modes.ts";

export const MODE_IDS = shippedModes().map(({ mode }) => mode.id);

export function brisk(home, battleMs = 8000) {
  // The flood ends a duel in which both sides keep missing.
  const rules = { aimMs: 4000, chargeMs: 2000, pauseMs: 100, "water.afterTurns": 2, "water.risePerTurn": 2048 };
  const paths = Object.entries(rules).map(([path, value]) => [`artillery.rules.${path}`, value]);
  home.set("artillery.yaml", Object.fromEntries(paths));
  home.set("tanks/rules.yaml", { "tanks.rules.countdownMs": 100, "tanks.rules.versusMs": battleMs });
  home.set("barrage/rules.yaml", { "barrage.rules.startMs": 100, "barrage.rules.battleMs": battleMs });
}

/** A load test for each mode, ready to run. The server's bots fill the rooms. */
export function loadEveryMode(plan, adapt = (scenario) => scenario) {
  return Promise.all(
    MODE_IDS.map(async (id) => LoadTest.prepare({ scenario: adapt(await loadScenario(id)), ...plan })),
  );
}
