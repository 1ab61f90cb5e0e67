// The canvas of a battle: a Pixi application that fills its parent and lives as long as this component.
// Despite its name, this import is what lets Pixi run under a content security policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { Application } from "pixi.js";
import type { VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { sentenceOf } from "../state/toasts.ts";
import { text } from "../text/index.ts";
import { StageFailure } from "./failure.ts";
import { Textures } from "./textures.ts";

export interface Easel {
  app: Application;
  textures: Textures;
  /** Aborts when the stage goes. Hand it to listeners. */
  signal: AbortSignal;
}

/** Draws one frame. `seconds` since the last one is capped, so it suits animation, and is no clock. */
export type Draw = (seconds: number) => void;

/** Without a graphics card, every frame is taken from the time that the page has for keys and patches. */
const SOFTWARE_FPS = 30;

/** Where WebGL is emulated, Pixi's 2D canvas is many times faster. So a view must do without shaders of its own. */
function isSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl");
  const about = gl?.getExtension("WEBGL_debug_renderer_info");
  const renderer = about ? String(gl?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return !gl || /swiftshader|llvmpipe|basic render/i.test(renderer);
}

async function run(
  host: HTMLElement,
  build: (easel: Easel) => Promise<Draw> | Draw,
  signal: AbortSignal,
): Promise<void> {
  const app = new Application();
  const textures = new Textures();
  const isSlow = isSoftware();
  await Promise.all([
    app.init({
      resizeTo: host,
      preference: isSlow ? "canvas" : "webgl",
      resolution: isSlow ? 1 : Math.min(devicePixelRatio, 2),
      autoDensity: true,
      antialias: true,
      autoStart: false,
      eventFeatures: { click: false, move: false, globalMove: false, wheel: false },
    }),
    // Text in a canvas does not wait for its font.
    document.fonts.ready,
  ]);
  try {
    const draw = await build({ app, textures, signal });
    if (signal.aborted) return;
    if (isSlow) app.ticker.maxFPS = SOFTWARE_FPS;
    host.append(app.canvas);
    app.resize();
    await new Promise((resolve, reject) => {
      signal.addEventListener("abort", resolve);
      app.ticker.add(({ deltaMS }) => {
        try {
          draw(deltaMS / 1000);
        } catch (error) {
          reject(error);
        }
      });
      app.start();
    });
  } finally {
    app.destroy({ removeView: true, releaseGlobalResources: true }, { children: true });
    textures.destroy();
  }
}

/** `build` runs once: it fills `app.stage`, and answers with what to do each frame. */
export function Stage({ build }: { build(easel: Easel): Promise<Draw> | Draw }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState("");
  const fail = useContext(StageFailure) ?? ((error) => setFailure(sentenceOf(error)));
  useEffect(() => {
    const life = new AbortController();
    run(host.current!, build, life.signal).catch((error) => {
      if (!life.signal.aborted) fail(error);
    });
    return () => life.abort();
  }, []);
  return (
    <div
      class="stage"
      ref={host}
      role="application"
      aria-label={text.battle.field}
      onContextMenu={(event) => event.preventDefault()}
    >
      {failure && (
        <p class="refusal" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
