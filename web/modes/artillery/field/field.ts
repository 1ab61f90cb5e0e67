// The battlefield. Each frame is drawn from the state alone, so a tab that was hidden or reloaded is right at once.
import { Container } from "pixi.js";
import { muzzleOf } from "../../../../src/sim/artillery/flight.ts";
import { isChoosing } from "../../../../src/sim/artillery/turns.ts";
import type { Point } from "../../../../src/sim/index.ts";
import { shellPicture } from "../../../art/shells.ts";
import { Effects } from "../../../battle/effects.ts";
import type { Draw, Easel } from "../../../battle/Stage.tsx";
import { loadImage } from "../../../battle/textures.ts";
import type { Match } from "../match.ts";
import { type Pilot, send } from "../pilot.ts";
import { createBackdrop } from "./backdrop.ts";
import type { Camera } from "./camera.ts";
import { playEvents } from "./events.ts";
import { Figure, loadMoods } from "./figure.ts";
import { Ground } from "./ground.ts";
import { Shells } from "./shells.ts";
import { Sight } from "./sight.ts";
import { Water } from "./water.ts";

export async function buildField(
  { app, textures, signal }: Easel,
  match: Match,
  pilot: Pilot | undefined,
  camera: Camera,
): Promise<Draw> {
  const { link, content, tables, map } = match;
  let loaded = 0;
  function report(percent: number): void {
    loaded = percent;
    if (pilot && match.state.phase === "loading" && link.status === "open") send(link.request("load", { percent }));
  }

  report(30);
  const [picture, backdrop] = await Promise.all([
    loadImage(match.pictureOf(map.image.file)),
    createBackdrop(map.sky, textures),
  ]);
  report(70);
  const figures = await Promise.all(
    [...match.state.fighters].map(async (fighter, seat) => {
      const moods = await loadMoods(content.pets[fighter.pet]!, textures, app.renderer.resolution);
      return new Figure(fighter, match.nameOf(seat), moods);
    }),
  );
  const looks = await Promise.all(
    Object.entries(tables.shells).map(async ([id, kind]) => [id, await textures.load(shellPicture(kind))] as const),
  );

  const effects = new Effects(textures);
  const ground = new Ground(picture, map.image, textures);
  const water = new Water(map.image.width, match.state.water, textures);
  const shells = new Shells(match, ground.terrain, Object.fromEntries(looks), effects);
  const sight = new Sight();
  const world = new Container();
  world.addChild(ground.view, ...figures.map(({ view }) => view), shells.view, water.view);
  world.addChild(...figures.map(({ tag }) => tag), sight.view, effects.view);
  app.stage.addChild(backdrop.view, world);
  signal.throwIfAborted();
  report(100);

  const stops = [
    playEvents(match, figures, effects, camera),
    // Each rejoin brings one, and the last report may have been lost with the socket.
    link.on("briefing", () => report(loaded)),
  ];
  for (const stop of stops) signal.addEventListener("abort", stop);

  let scene = "";
  let subject: Point = figures[Math.max(match.seat, 0)]!.view;

  function aimCamera(seconds: number): void {
    const { state } = match;
    const inFlight = shells.positions;
    const now = `${state.turns} ${inFlight.length > 0}`;
    if (now !== scene) camera.letGo();
    scene = now;
    // After a shot it stays where that landed, until the next turn opens.
    if (inFlight[0]) subject = { x: inFlight[0].x, y: inFlight[0].y };
    else if (isChoosing(state)) subject = figures[state.active]!.view;
    const living = figures.filter((_, seat) => state.fighters[seat]!.health > 0).map(({ view }) => view);
    camera.screen = app.screen;
    camera.follow(subject, [...living, ...inFlight], seconds);
    const [origin, shake] = [camera.toScreen({ x: 0, y: 0 }), effects.shake];
    world.position.set(origin.x + shake.x / 3, origin.y + shake.y);
    world.scale.set(camera.zoom);
  }

  return (seconds) => {
    const { state, seat } = match;
    ground.dig(state.craters);
    shells.draw();
    aimCamera(seconds);
    const { zoom } = camera;
    state.fighters.forEach((fighter, index) => {
      const angle = pilot && index === seat ? pilot.angle : fighter.angle / 10;
      figures[index]!.draw(fighter, { angle, isActive: index === state.active && isChoosing(state), zoom }, seconds);
    });
    sight.view.visible = pilot !== undefined && match.me.health > 0 && isChoosing(state);
    sight.view.alpha = match.isMyTurn ? 1 : 0.4;
    if (pilot) sight.draw(muzzleOf(figures[seat]!.view), pilot.angle, pilot.power.value, zoom);
    water.draw(state.water, seconds);
    backdrop.draw(camera, state.wind, seconds);
    effects.update(seconds);
  };
}
