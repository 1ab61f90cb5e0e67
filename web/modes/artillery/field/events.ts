// How each of the battle's passing events looks. Nothing that lasts is drawn here.

import type { ArtilleryEvent, Point } from "../../../../src/sim/index.ts";
import { WHITE } from "../../../art/svg.ts";
import type { Effects } from "../../../battle/effects.ts";
import { play } from "../../../sound/speaker.ts";
import { text } from "../../../text/index.ts";
import type { Match } from "../match.ts";
import type { Camera } from "./camera.ts";
import { FIGURE_HEIGHT, type Figure } from "./figure.ts";
import { WATER } from "./water.ts";

const { callouts } = text.artillery;
const [GOLD, RED, GREEN, VIOLET] = ["#ffd23c", "#ff8372", "#8bf59a", "#c3a6ff"];

/** Words that come within this time of each other stack up. */
const CROWDED_MS = 250;

/** Goes on until the function that it answers with is called. */
export function playEvents(match: Match, figures: Figure[], effects: Effects, camera: Camera): () => void {
  const stacks = figures.map(() => ({ at: 0, height: 0 }));

  function say(seat: number, words: string, colour: string, size = 16): void {
    const { x, y } = figures[seat]!.view;
    const stack = stacks[seat]!;
    const scaled = size * Math.max(1, 0.9 / (camera.zoom || 1));
    if (performance.now() - stack.at > CROWDED_MS || stack.height > scaled * 4) stack.height = 0;
    const aside = (Math.random() - 0.5) * scaled;
    effects.say({ x: x + aside, y: y - FIGURE_HEIGHT - 6 - stack.height }, words, colour, scaled);
    Object.assign(stack, { at: performance.now(), height: stack.height + scaled });
  }

  function sparkle(seat: number, colour: string): void {
    const { x, y } = figures[seat]!.view;
    play("sparkle");
    effects.scatter(12, 70, { x, y: y - FIGURE_HEIGHT / 2, shape: "star", colour, size: 15, vy: -40, seconds: 0.8 });
  }

  function burst(at: Point, kind: string): void {
    const { colour, blast, damage, crater } = match.tables.shells[kind]!;
    const radius = damage > 0 ? Math.min(Math.max(blast * 0.8, 20), 110) : 18;
    effects.explode(at, radius, colour);
    effects.scatter(Math.min(crater.radiusX / 2, 20), 190, {
      ...at,
      shape: "chip",
      colour: "#7a5545",
      size: 8,
      endSize: 4,
      vy: -170,
      gravity: 750,
      seconds: 0.9,
    });
    effects.tremble(radius / 3);
  }

  function show(event: ArtilleryEvent): void {
    switch (event.type) {
      case "impact":
        burst({ x: event.x, y: event.y }, event.kind);
        break;
      case "hurt":
        figures[event.seat]!.wince();
        play("hurt");
        say(event.seat, text.battle.loss(event.amount), event.crit ? GOLD : RED, event.crit ? 30 : 24);
        if (event.crit) say(event.seat, callouts.crit, GOLD);
        break;
      case "heal":
        sparkle(event.seat, GREEN);
        say(event.seat, text.battle.gain(event.amount), GREEN, 22);
        break;
      case "cast": {
        const { name, colour, target } = match.tables.skills[event.skill]!;
        if (target !== "aim") sparkle(event.seat, colour);
        say(event.seat, name, WHITE, 14);
        break;
      }
      case "warp":
        sparkle(event.seat, VIOLET);
        break;
      case "fall": {
        const splash = { x: figures[event.seat]!.view.x, y: match.state.water };
        effects.scatter(24, 150, { ...splash, colour: WATER, size: 14, vy: -260, gravity: 700, seconds: 1 });
        play("splash");
        say(event.seat, callouts.fall, WHITE, 20);
        break;
      }
      default:
        say(event.seat, callouts[event.type], GOLD);
    }
  }

  const buffsNow = (): string[][] => match.state.fighters.map(({ buffs }) => buffs.map(({ id }) => id));
  let [buffs, state] = [buffsNow(), match.state];
  function nameNewBuffs(): void {
    // What differs in a new state did not just happen.
    const before = state === match.state ? buffs : buffsNow();
    [buffs, state] = [buffsNow(), match.state];
    buffs.forEach((ids, seat) => {
      for (const id of ids)
        if (!before[seat]!.includes(id)) say(seat, match.tables.buffs[id]!.name, match.tables.buffs[id]!.colour);
    });
  }

  const stopEvents = match.link.on("events", (events) => events.forEach(show));
  const stopBuffs = match.link.onChange(nameNewBuffs);
  return () => {
    stopEvents();
    stopBuffs();
  };
}
