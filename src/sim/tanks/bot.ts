// A bot in a player's seat. It has a player's controls and knows what a player sees: it hunts the nearest enemy,
// shoots its way through bricks, and steps aside from shells.
import { isAlive } from "../combat/actor.ts";
import { between, chance, fraction, shuffled } from "../core/random.ts";
import { NEVER, ticksOf } from "../core/time.ts";
import { pullTrigger } from "./controls.ts";
import { ahead, distanceAside, turned } from "./driving.ts";
import { flown, toTank, toWall } from "./flight.ts";
import { followRoute, hasArrived, headFor, rethink, takeAim } from "./pilot.ts";
import type { Bounds } from "./routes.ts";
import { inPlainSight, nearest } from "./sight.ts";
import type { TanksStage } from "./stage.ts";
import { BRICK, covers, fits, HALF_TANK, STOPS_SHELLS, STOPS_TANKS, TANK, TILE } from "./terrain.ts";
import { type Field, type Player, playersOf, type Shell, type Tank } from "./world.ts";

/** How many px around itself a bot plans. */
const HORIZON = 48 * TILE;
/** A bot notices a shell this many ticks after it was fired. */
const NOTICE_TICKS = 4;
/** How long a bot that can get no nearer to its enemy tries its luck elsewhere. */
const ROAM_TICKS = 90;

export function botBounds(bot: Tank): Bounds {
  return { centre: bot, radius: HORIZON, walls: STOPS_TANKS & ~(1 << BRICK) };
}

export function playBots(stage: TanksStage): void {
  const { world, content } = stage;
  const bots = playersOf(world).filter((player) => player.bot && isAlive(player));
  const seen = bots.length > 0 ? inPlainSight(world, world.actors) : [];
  for (const bot of bots) {
    const { reactionMs, dodge } = content.rules.bots[bot.bot!];
    const enemies = seen.filter(({ team }) => team !== bot.team);
    const threat = threatTo(stage, bot);
    if (threat && chance(world.botRandom, dodge)) sidestep(stage, bot, threat);
    const reaction = (): number => ticksOf(reactionMs * (0.5 + fraction(world.botRandom)));
    if (world.tick < bot.dodgesUntil) followRoute(world, bot);
    else if (!takeAim(stage, bot, enemies, reaction)) hunt(world, bot, enemies);
  }
}

function hunt(field: Field, bot: Player, enemies: readonly Tank[]): void {
  const enemy = nearest(bot, enemies);
  if (hasArrived(bot) && bot.pilot.goal) roam(field, bot);
  else if (enemy && field.tick >= bot.roamsUntil) headFor(field, bot, enemy);
  else if (!bot.pilot.goal) roam(field, bot);
  if (!followRoute(field, bot)) return;
  const { x, y } = ahead(bot, bot.facing, 1);
  if (covers(field, x, y, HALF_TANK, 1 << BRICK)) pullTrigger(bot);
}

function roam(field: Field, bot: Player): void {
  const { botRandom, width, height } = field;
  bot.roamsUntil = field.tick + ROAM_TICKS;
  headFor(field, bot, { x: between(botRandom, 1, width - 1) * TILE, y: between(botRandom, 1, height - 1) * TILE });
  rethink(field, bot);
}

/** An enemy's shell that it notices in this tick, and that would hit it. */
function threatTo({ world }: TanksStage, bot: Player): Shell | undefined {
  for (const { shell, team } of world.actors) {
    if (!shell || team === bot.team || shell.tick + NOTICE_TICKS !== world.tick) continue;
    const touch = toTank(shell, bot);
    if (touch < NEVER && toWall(world, shell, touch, STOPS_SHELLS) >= touch) return shell;
  }
}

/** Leaves the shell's lane by the nearer side that is free, and stays out until the shell has passed. */
function sidestep({ world, arsenal }: TanksStage, bot: Player, shell: Shell): void {
  const [, kind] = arsenal.shells[shell.kind]!;
  const offset = distanceAside(shell, shell.facing, bot);
  const ways = shuffled(world.botRandom, [1, -1]).sort((a, b) => (b - a) * offset);
  const refuge = ways
    .map((side) => ahead(bot, turned(shell.facing, side), TANK - side * offset))
    .find(({ x, y }) => fits(world, x, y));
  if (!refuge) return;
  const distance = toTank(shell, bot) + TANK - flown(kind, shell, world.tick);
  bot.dodgesUntil = world.tick + Math.ceil(distance / kind.speed);
  bot.pilot.route = [refuge];
  bot.pilot.planAt = bot.dodgesUntil;
  bot.pilot.fireAt = NEVER;
}
