// Runs in Chromium: the game's own bullet layer, fed by its own radar, with 2,000 bullets all in sight.
import "pixi.js/unsafe-eval";
import { Application, Container, Rectangle } from "pixi.js";
import { Radar } from "../src/client/barrage/radar.ts";
import { BarrageState, barrageWire } from "../src/schema/barrage.ts";
import { NO_FATHER } from "../src/sim/barrage/flight.ts";
import { Textures } from "../web/battle/textures.ts";
import { Bullets } from "../web/modes/barrage/bullets.ts";

const WARM_UP_FRAMES = 40;
const FRAMES = 100;
const ROLES = ["pellet", "outer-petal", "scale", "left-whirl", "swell"];
const RING = 40;

/** Answers with the median of the milliseconds that a frame spends in placing the bullets and in Pixi's rendering. */
export async function measure(content, count, preference) {
  const wire = barrageWire();
  const { flights, roles } = wire.mode.armoury(content);
  const [map, arena] = Object.entries(content.maps)[0];
  const entrants = [0, 1].map((team) => ({ name: "", team, level: 1 }));
  const world = wire.mode.rules(content).create({ map, format: "solo", seed: "", wind: 0, entrants });
  world.volleys = Array.from({ length: count / RING }, (_, slot) => ({
    ...{ seat: slot % 8, role: roles.get(ROLES[slot % ROLES.length]), bullets: RING, arc: 360, angle: slot, tick: 0 },
    ...{ x: 600 + ((slot * 277) % 1360), y: 600 + ((slot * 131) % 400), father: NO_FATHER, struck: [0, 0] },
  }));
  const state = new BarrageState();
  wire.project(world, state);
  const radar = new Radar(flights, arena, () => undefined);
  radar.read(state);

  const app = new Application();
  await app.init({ width: 1280, height: 800, preference, autoStart: false });
  document.body.replaceChildren(app.canvas);
  const bullets = new Bullets(new Textures(), content.skins, 1, (seat) => seat === 0);
  app.stage.addChild(new Container({ scale: 1280 / arena.width, children: [bullets.own, bullets.enemy] }));
  const sight = new Rectangle(0, 0, arena.width, arena.height);

  const times = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const before = performance.now();
    bullets.draw(radar, 10 + frame / 4, sight);
    app.render();
    times.push(performance.now() - before);
  }
  const batches = [...bullets.own.children, ...bullets.enemy.children];
  const drawn = batches.reduce((sum, { particleChildren }) => sum + particleChildren.length, 0);
  if (drawn !== count || app.renderer.name !== preference)
    throw new Error(`${app.renderer.name} drew ${drawn} bullets.`);
  return times.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[FRAMES / 2];
}
