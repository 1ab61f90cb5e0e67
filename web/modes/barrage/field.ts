// The arena on the stage: its layers, its camera, and what is done in each frame.

import { Container, Rectangle } from "pixi.js";
import type { BarrageEvent } from "../../../src/sim/barrage/stage.ts";
import { clamp, type Point } from "../../../src/sim/core/math.ts";
import { mix, WHITE } from "../../art/svg.ts";
import { Effects } from "../../battle/effects.ts";
import type { Draw, Easel } from "../../battle/Stage.tsx";
import { play } from "../../sound/speaker.ts";
import { text } from "../../text/index.ts";
import { Bullets } from "./bullets.ts";
import type { Controls } from "./controls.ts";
import { Figure } from "./figure.ts";
import type { Match } from "./match.ts";
import { Scenery } from "./scenery.ts";

/** Every screen shows this many square px of the arena, so that a large one is no advantage. */
const SIGHT = 1650 * 950;
/** The camera looks this far past an edge, which keeps a plane there clear of the panels. */
const OVERHANG = 170;
const SPARKS_A_FRAME = 12;

export function buildField({ app, textures, signal }: Easel, match: Match, controls: Controls): Draw {
  const { link, pilot, tables } = match;
  const { width, height, sky } = pilot.arena;
  const [effects, exhaust] = [new Effects(textures), new Effects(textures)];
  const scenery = new Scenery(match, textures, effects);
  const sharpness = clamp(Math.ceil(scaleNow() * app.renderer.resolution), 1, 3);
  const bullets = new Bullets(textures, tables.skins, sharpness, (seat) => match.isOwnSide(seat));
  const scene = { match, textures, exhaust, planes: new Container(), marks: new Container() };
  const world = app.stage.addChild(new Container());
  world.addChild(
    scenery.back,
    exhaust.view,
    bullets.own,
    scene.planes,
    bullets.enemy,
    scenery.front,
    effects.view,
    scene.marks,
  );
  app.renderer.background.color = mix(sky.deep, "#000000", 0.45);

  const figures: Figure[] = [];
  let camera: Point | undefined;
  let sight = new Rectangle();
  let sparks = 0;

  /** One who only watches sees the whole arena. */
  function scaleNow(): number {
    const { screen } = app;
    if (link.isWatching) return Math.min(screen.width / (width + 40), screen.height / (height + 40));
    return Math.sqrt((screen.width * screen.height) / SIGHT);
  }

  function aimCamera(seconds: number): void {
    const scale = scaleNow();
    const [seenX, seenY] = [app.screen.width / scale, app.screen.height / scale];
    const wanted = pilot.positionOf(match.seat) ?? camera ?? { x: width / 2, y: height / 2 };
    const within = (at: number, side: number, seen: number): number =>
      seen >= side + (link.isWatching ? 0 : 2 * OVERHANG)
        ? side / 2
        : clamp(at, seen / 2 - OVERHANG, side - seen / 2 + OVERHANG);
    const goal = { x: within(wanted.x, width, seenX), y: within(wanted.y, height, seenY) };
    const ease = 1 - Math.exp(-9 * seconds);
    camera = camera ? { x: camera.x + (goal.x - camera.x) * ease, y: camera.y + (goal.y - camera.y) * ease } : goal;
    const { shake } = effects;
    sight = new Rectangle(camera.x - seenX / 2 + shake.x, camera.y - seenY / 2 + shake.y, seenX, seenY);
    world.scale = scale;
    world.position.set(-sight.x * scale, -sight.y * scale);
  }

  function show(event: BarrageEvent): void {
    const place = figures[event.seat]?.place;
    if (!place) return;
    if (event.type === "kill") {
      effects.explode(place, 80, match.colourOf(event.seat));
      if (event.seat === match.seat) effects.tremble(36);
      else if (event.by === match.seat) effects.say(place, text.battle.gain(tables.rules.points.kill), "#ffc93c", 40);
    } else if (event.type === "eat") {
      const { name, colour } = tables.foods[event.food]!;
      effects.emit({ ...place, shape: "ring", colour, size: 40, endSize: 170, seconds: 0.4 });
      if (event.seat !== match.seat) return;
      play("sparkle");
      effects.say({ x: place.x, y: place.y - 50 }, name, colour, 26);
    }
  }

  pilot.onCast = () => play("volley");
  pilot.onStruck = ({ flight }, _index, x, y) => {
    if (!sight.contains(x, y) || sparks++ >= SPARKS_A_FRAME) return;
    effects.emit({ x, y, shape: "star", colour: WHITE, size: flight.radius * 4, seconds: 0.25 });
  };
  signal.addEventListener(
    "abort",
    link.on("events", (events) => events.forEach(show)),
  );
  controls.listen(app.canvas, signal);

  return (seconds) => {
    sparks = 0;
    const toArena = ({ x, y }: Point): Point => ({ x: sight.x + x / world.scale.x, y: sight.y + y / world.scale.y });
    if (pilot.frame(performance.now(), controls.read(toArena)) > 0) controls.markSent();
    aimCamera(seconds);
    for (const seat of match.seats) figures[seat] ??= new Figure(scene, seat);
    for (const figure of figures) figure?.update(seconds);
    scenery.update(pilot.tick, camera!);
    bullets.draw(pilot.radar, pilot.tick, sight);
    for (const passing of [effects, exhaust]) passing.update(seconds);
  };
}
