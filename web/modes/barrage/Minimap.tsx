import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { oval, WHITE } from "../../art/svg.ts";
import { live } from "../../state/live.ts";
import { text } from "../../text/index.ts";
import { fill, paintChart } from "./art.ts";
import type { Match } from "./match.ts";

const LONG_SIDE = 320;

export function Minimap({ match }: { match: Match }): VNode {
  const { state, ping } = live(match.link);
  const { pilot } = match;
  const { arena } = pilot;
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = LONG_SIDE / Math.max(arena.width, arena.height);
  const size = { width: Math.round(arena.width * scale), height: Math.round(arena.height * scale) };

  const chart = useMemo(() => {
    const sheet = Object.assign(document.createElement("canvas"), size);
    const pen = sheet.getContext("2d")!;
    pen.scale(scale, scale);
    paintChart(pen, arena, [...state.blocks]);
    return sheet;
  }, [[...state.blocks].map(Math.sign).join("")]);

  useEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    pen.drawImage(chart, 0, 0);
    for (const { x, y } of state.food.values()) fill(pen, oval(x * scale, y * scale, 3), "#8ef0a0");
    for (const seat of match.seats) {
      const place = pilot.positionOf(seat);
      if (!place) continue;
      if (seat === match.seat) fill(pen, oval(place.x * scale, place.y * scale, 11), WHITE);
      fill(pen, oval(place.x * scale, place.y * scale, 7), match.colourOf(seat), 2);
    }
  });

  return (
    <figure class="minimap">
      <canvas ref={canvas} {...size} role="img" aria-label={text.barrage.minimap} />
      {ping > 0 && <figcaption>{text.barrage.ping(Math.max(Math.round(ping), 1))}</figcaption>}
    </figure>
  );
}
