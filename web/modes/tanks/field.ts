// The field on the stage: its layers, its camera, and what is done in each frame.
import { Container, Graphics, Rectangle, type Texture } from "pixi.js";
import { clamp, type Point } from "../../../src/sim/core/math.ts";
import { TILE } from "../../../src/sim/tanks/terrain.ts";
import { INK } from "../../art/svg.ts";
import { Effects } from "../../battle/effects.ts";
import type { Draw, Easel } from "../../battle/Stage.tsx";
import { BUBBLE, SCORCH, SHELL, tankPicture } from "./art.ts";
import { Figure } from "./figure.ts";
import { Ground } from "./ground.ts";
import { Gun } from "./gun.ts";
import type { Match } from "./match.ts";
import { Pointer } from "./pointer.ts";
import { surroundOf } from "./scenery.ts";

export interface Scene {
  match: Match;
  art: Record<"shell" | "scorch" | "bubble", Texture>;
  layers: Record<"scorches" | "tanks" | "overBushes" | "shells" | "tags", Container>;
  effects: Effects;
  /** Under the tanks. */
  dust: Effects;
}

/** A map that would be smaller than this on the screen scrolls instead, and shows a shell's range all round. */
const LEAST_SCALE = 0.58;
const SIGHT = 840;
const MOST_SCALE = 2.2;
const RIM = 6;

function scaleFor(opening: DOMRect, width: number, height: number): number {
  const fit = Math.min(opening.width / (width + 2 * RIM), opening.height / (height + 2 * RIM));
  return clamp(fit, Math.max(Math.min(opening.width, opening.height) / SIGHT, LEAST_SCALE), MOST_SCALE);
}

/** Along one axis: as near to `wanted` as the camera gets without looking past the map. */
function centreOn(wanted: number, extent: number, seen: number): number {
  return seen >= extent + 2 * RIM - 1 ? extent / 2 : clamp(wanted, seen / 2 - RIM, extent - seen / 2 + RIM);
}

/** `opening` is the part of the page that no panel covers. */
export async function buildField({ app, textures }: Easel, match: Match, opening: () => DOMRect): Promise<Draw> {
  const { tiled, colours } = match.map;
  const [width, height] = [tiled.width * TILE, tiled.height * TILE];
  const sharpness = clamp(Math.ceil(scaleFor(opening(), width, height) * app.renderer.resolution), 2, 4);
  const load = (picture: string): Promise<Texture> => textures.load(picture, sharpness);
  const [shell, scorch, bubble, hulls] = await Promise.all([
    load(SHELL),
    load(SCORCH),
    load(BUBBLE),
    Promise.all(match.contenders.map((look) => Promise.all([0, 1].map((stride) => load(tankPicture(look, stride)))))),
  ]);

  const [effects, dust] = [new Effects(textures), new Effects(textures)];
  const ground = new Ground(textures, effects, colours, sharpness, match.terrain);
  const layers = {
    scorches: new Container(),
    tanks: new Container(),
    overBushes: new Container(),
    shells: new Container(),
    tags: new Container(),
  };
  const rim = new Graphics()
    .roundRect(-RIM / 2, -RIM / 2, width + RIM, height + RIM, RIM)
    .stroke({ color: INK, width: RIM });
  const pointer = new Pointer();
  const world = app.stage.addChild(new Container());
  world.addChild(ground.floor, layers.scorches, dust.view, layers.tanks, ground.canopy, rim);
  world.addChild(layers.overBushes, layers.shells, effects.view, layers.tags, pointer.view);
  app.renderer.background.color = surroundOf(colours);

  const scene = { match, art: { shell, scorch, bubble }, layers, effects, dust };
  let shown: { state: object; figures: Figure[]; guns: Gun[] } | undefined;
  let focus: Point | undefined;

  /** After a rejoin, or a jump in a replay, the state is a new one, and what differs from the old did not just happen. */
  function cast(): NonNullable<typeof shown> {
    for (const layer of Object.values(layers))
      for (const child of layer.removeChildren()) child.destroy({ children: true });
    const figures = match.contenders.map((contender) => new Figure(scene, contender, hulls[contender.seat]!));
    return { state: match.link.state, figures, guns: figures.map((figure) => new Gun(scene, figure)) };
  }

  /** One's own tank, or once that is gone for good, the first that is in sight. */
  function subjectOf(figures: readonly Figure[]): Point | undefined {
    const own = match.me && match.link.state.crews[match.me.seat]!.lives > 0 ? figures[match.me.seat] : undefined;
    return (own ?? figures.find(({ pose }) => pose))?.pose;
  }

  function aimCamera(subject: Point | undefined, frame: DOMRect, seconds: number): void {
    const scale = scaleFor(frame, width, height);
    const wanted = subject ?? focus ?? { x: width / 2, y: height / 2 };
    const ease = 1 - Math.exp(-8 * seconds);
    focus = focus ? { x: focus.x + (wanted.x - focus.x) * ease, y: focus.y + (wanted.y - focus.y) * ease } : wanted;
    const { shake } = effects;
    world.scale = scale;
    world.x = frame.x + frame.width / 2 - centreOn(focus.x, width, frame.width / scale) * scale + shake.x;
    world.y = frame.y + frame.height / 2 - centreOn(focus.y, height, frame.height / scale) * scale + shake.y;
  }

  /** What a part of the page shows of the field. */
  function under({ x, y, width, height }: DOMRect | Rectangle): Rectangle {
    return new Rectangle(x - world.x, y - world.y, width, height).scale(1 / world.scale.x);
  }

  return (seconds) => {
    if (shown?.state !== match.link.state) shown = cast();
    const { figures, guns } = shown;
    for (const figure of figures) figure.update(seconds);
    for (const gun of guns) gun.update(figures);
    const frame = opening();
    aimCamera(subjectOf(figures), frame, seconds);
    ground.update(match.terrain, under(app.screen));
    pointer.update(match.me && figures[match.me.seat], figures, under(frame));
    for (const passing of [effects, dust]) passing.update(seconds);
  };
}
