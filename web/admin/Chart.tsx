import "uplot/dist/uPlot.min.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";

const HEIGHT = 170;
const COLOURS = ["#6a3df0", "#c2570c"];
const NUMBER = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

interface ChartProps {
  title: string;
  times: number[];
  /** Values by label, one for each time. */
  lines: Record<string, number[]>;
}

export function Chart({ title, times, lines }: ChartProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot | undefined>(undefined);
  useEffect(() => {
    const series = Object.keys(lines).map((label, index) => ({
      label,
      stroke: COLOURS[index],
      width: 2,
      dash: [8, 4 * index],
    }));
    const chart = new UPlot(
      {
        width: frame.current!.clientWidth,
        height: HEIGHT,
        ms: 1,
        padding: [12, 32, 0, 0],
        series: [{ label: "Time", value: "{HH}:{mm}:{ss}" }, ...series],
        scales: { y: { range: (_chart, _least, most) => [0, 1.1 * most || 1] } },
        axes: [
          { space: 80, size: 30, values: "{HH}:{mm}:{ss}" },
          { values: (_chart, marks) => marks.map(NUMBER.format) },
        ],
        cursor: { sync: { key: "figures" }, drag: { x: false } },
      },
      [[]],
      frame.current!,
    );
    plot.current = chart;
    const watcher = new ResizeObserver(() => chart.setSize({ width: frame.current!.clientWidth, height: HEIGHT }));
    watcher.observe(frame.current!);
    return () => {
      watcher.disconnect();
      chart.destroy();
    };
  }, []);
  useEffect(() => plot.current!.setData([times, ...Object.values(lines)]), [times, lines]);

  const latest = Object.values(lines)[0]!.at(-1);
  return (
    <figure class="panel">
      <figcaption class="toolbar">
        <h3>{title}</h3>
        <b>{latest === undefined ? "" : NUMBER.format(latest)}</b>
      </figcaption>
      <div ref={frame} />
    </figure>
  );
}
