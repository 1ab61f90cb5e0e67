// Twelve tanks, each for itself, driven from the decoded state alone. They never stand and never let go of the trigger.
import { type BattleLink, contentOf, TanksInput, type TanksWire } from "../../src/client/index.ts";
import type { Point } from "../../src/sim/core/math.ts";
import { between, oneOf, type Random } from "../../src/sim/core/random.ts";
import { distanceAhead, distanceAside, type Facing, facingTo, turned } from "../../src/sim/tanks/driving.ts";
import { tanks } from "../../src/sim/tanks/mode.ts";
import { nearest } from "../../src/sim/tanks/sight.ts";
import { HALF_TANK, TANK } from "../../src/sim/tanks/terrain.ts";
import { battleScenario } from "../battles.ts";
import { sendInputs } from "../inputs.ts";

const MODE = tanks();
const ROOM_SIZE = 12;
/** A tank that has not moved for this many inputs is up against something. */
const STUCK_INPUTS = 6;

/** Answers with what sets each input. It makes for the nearest tank in sight, and turns aside when it is stuck. */
export function createDriver(
  battle: BattleLink<TanksWire>,
  random: Random,
): (input: TanksInput, count: number) => void {
  let [turnsAt, movedAt, place] = [0, 0, 0];
  return (input, count) => {
    const seen = battle.state.tanks;
    const me = seen?.get(String(battle.briefing.seat));
    if (!me) return;
    if (me.x + me.y !== place) [movedAt, place] = [count, me.x + me.y];
    const enemy = nearest(
      me,
      [...seen.values()].filter((tank) => tank !== me && tank.alive),
    );
    if (count - movedAt > STUCK_INPUTS || (!enemy && count >= turnsAt)) {
      input.drive = 1 + turned(me.facing, oneOf(random, [1, 3]));
      [turnsAt, movedAt] = [count + between(random, 10, 30), count];
    } else if (enemy && count >= turnsAt) {
      input.drive = 1 + approach(me, enemy);
      turnsAt = count + between(random, 2, 6);
    }
    input.fire = true;
  };
}

/** Closes in until the enemy is near enough to hit, and then gets in line with it. */
function approach(me: Point, enemy: Point): Facing {
  const facing = facingTo(me, enemy);
  const aside = distanceAside(me, facing, enemy);
  const isFar = distanceAhead(me, facing, enemy) > 8 * TANK;
  return isFar || Math.abs(aside) < HALF_TANK ? facing : turned(facing, aside > 0 ? 1 : 3);
}

export default battleScenario<TanksWire>({
  roomSize: ROOM_SIZE,
  settings({ random }, content) {
    const maps = Object.entries(MODE.maps(contentOf(content, MODE)));
    const roomy = maps.filter(([, { formats }]) => (formats.alone?.teams ?? 0) >= ROOM_SIZE);
    if (roomy.length === 0)
      throw new Error(`This scenario needs a tanks map with ${ROOM_SIZE} spawn points for players.`);
    return { mode: MODE.id, map: oneOf(random, roomy)[0], format: "alone" };
  },
  concede: (battle) => battle.request("surrender"),
  async play(bot, battle) {
    await sendInputs(bot, battle, TanksInput, createDriver(battle, bot.random));
    const { kills = 0, shots = 0 } = battle.report?.seats[battle.briefing.seat]?.stats ?? {};
    bot.tally.sample("kills", kills);
    bot.tally.sample("shotsPerTank", shots);
  },
});
