// Duels, played from the decoded state alone, at the pace and with the aim of a fair human player.
import { type ArtilleryWire, type BattleLink, contentOf, craterOf, type FighterState } from "../../src/client/index.ts";
import { aimAt } from "../../src/sim/artillery/aim.ts";
import { BODY_HEIGHT } from "../../src/sim/artillery/flight.ts";
import { artillery } from "../../src/sim/artillery/mode.ts";
import type { ArtilleryContent } from "../../src/sim/artillery/tables.ts";
import { floorBelow, surveyGround, type Terrain } from "../../src/sim/artillery/terrain.ts";
import { isChoosing } from "../../src/sim/artillery/turns.ts";
import { unaffordable } from "../../src/sim/combat/skills.ts";
import { between, chance, oneOf } from "../../src/sim/core/random.ts";
import { battleScenario } from "../battles.ts";
import type { Bot } from "../bot.ts";

type Battle = BattleLink<ArtilleryWire>;

const MODE = artillery();
/** What a command is told when its turn ended while it was on its way. */
const TOO_LATE = ["not_your_turn", "fallen", "battle_over"];
/** In px. */
const SCATTER = 50;
const STROLL = 40;

export default battleScenario<ArtilleryWire>({
  roomSize: 2,
  settings: ({ random }, content) => ({
    mode: MODE.id,
    map: oneOf(random, Object.keys(contentOf(content, MODE).maps)),
  }),
  concede: (battle) => battle.request("surrender"),

  async play(bot, battle, content) {
    const tables = contentOf(content, MODE);
    const ground = surveyGround(tables.maps[battle.briefing.map]!.image);
    const isMyTurn = (): boolean => isChoosing(battle.state) && battle.state.active === battle.briefing.seat;
    const load = (): Promise<unknown> => bot.timed(battle.request("load", { percent: 100 }));
    await bot.attempt(bot.insist(load), (code) => code === "battle_over");
    // A restart may have taken it back.
    battle.on("pause", ({ resumesInMs }) => {
      if (resumesInMs !== null && battle.state.phase === "loading") void load().catch(() => {});
    });
    while (!battle.report) {
      await battle.until(() => battle.report || isMyTurn());
      if (battle.report) break;
      const { turns, craters } = battle.state;
      // After a restart the turn may have to be taken again.
      const { room } = battle;
      const isOver = (): boolean => !isMyTurn() || battle.state.turns !== turns || battle.room !== room;
      const turn = takeTurn(bot, battle, tables, { ground, craters: craters.map(craterOf) });
      await bot.attempt(turn, (code) => TOO_LATE.includes(code) && isOver());
      await battle.until(isOver);
    }
  },
});

async function takeTurn(bot: Bot, battle: Battle, tables: ArtilleryContent, terrain: Terrain): Promise<void> {
  const { random, tally } = bot;
  const { physics, aimMs, chargeMs } = tables.rules;
  const me = (): FighterState => battle.state.fighters[battle.briefing.seat]!;
  const canPay = (skill: string): boolean => !unaffordable(tables.skills[skill]!, me());
  // People hurry when the timers are short.
  const beats = (least: number, most: number): Promise<void> => bot.pause((least * aimMs) / 100, (most * aimMs) / 100);

  const fireAsAimed = (): Promise<unknown> => battle.request("fire", { angle: me().angle / 10, power: 50 });
  if (battle.state.phase === "charge") return void (await fireAsAimed());

  await beats(4, 12);
  const direction = oneOf(random, [-1, 1] as const);
  const isLevel = Math.abs(floorBelow(terrain, me().x + direction * STROLL, me().y - STROLL) - me().y) < STROLL;
  if (chance(random, 25) && isLevel && me().strength > 0) {
    await bot.timed(battle.request("walk", { direction }));
    await beats(2, 5);
    await bot.timed(battle.request("walk", { direction: 0 }));
    tally.count("walks");
  }

  const usable = me().items.filter(({ item, count }) => count > 0 && canPay(bot.content.items[item]!.battle!.skill));
  if (usable.length > 0 && chance(random, 20)) {
    await bot.timed(battle.request("use", { item: oneOf(random, usable).item }));
    tally.count("itemsUsed");
  }

  // A skill that is aimed at the ground moves its caster, and these bots only aim at the enemy.
  const skills = me().skills.filter(
    ({ id, cooldown }) => !cooldown && canPay(id) && tables.skills[id]!.target !== "ground",
  );
  if (skills.length > 1 && chance(random, 65)) {
    await bot.timed(battle.request("pick", { skill: oneOf(random, skills.slice(1)).id }));
    tally.count("skillsPicked");
  }

  const enemy = battle.state.fighters.find(({ team, health }) => team !== me().team && health > 0) ?? me();
  const mark = { x: enemy.x + between(random, -SCATTER, SCATTER), y: enemy.y - BODY_HEIGHT / 3 };
  const { angle, power } = aimAt({ terrain, physics, wind: battle.state.wind, shooter: me(), allies: [] }, mark);
  // The barrel turns in steps, as under a held key.
  for (const share of [0.3, 0.5, 0.7, 1]) {
    await bot.timed(battle.request("aim", { angle: angle * share + (me().angle / 10) * (1 - share) }));
    await beats(1, 2);
  }

  await bot.timed(battle.request("charge"));
  const holdMs = ((power / 100) * chargeMs) / 3;
  await bot.pause(holdMs, holdMs + 50);
  await bot.timed(battle.request("fire", { angle, power }));
  tally.count("shots");
}
