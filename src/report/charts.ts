// Small inline SVG charts. Their widths are percentages, so they stretch with the page and their text does not.
import { html, type Markup } from "./markup.ts";
import type { Estimate } from "./section.ts";

const HISTOGRAM_HEIGHT = 140;
const MOST_LABELS = 12;
const PLOT_HEIGHT = 120;

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** A dot and its interval on a scale from 0 to 100%, coloured once the whole interval is off 50%. */
export function intervalChart({ rate, low, high }: Estimate): Markup {
  if (rate === null) return html``;
  const verdict = low > 0.5 ? "strong" : high < 0.5 ? "weak" : "even";
  return html`<svg class="${verdict}" height="16" aria-hidden="true">
<rect class="track" y="3" width="100%" height="10"/><rect class="band" x="40%" y="3" width="20%" height="10"/>
<line class="middle" x1="50%" x2="50%" y2="16"/>
<rect x="${percent(low)}" y="7" width="${percent(high - low)}" height="2"/><circle cx="${percent(rate)}" cy="8" r="3.5"/>
</svg>`;
}

export function barChart(share: number): Markup {
  return html`<svg height="16" aria-hidden="true"><rect y="3" width="${percent(share)}" height="10" rx="2"/></svg>`;
}

export function histogramChart({ binSeconds, counts }: { binSeconds: number; counts: number[] }): Markup {
  const tallest = Math.max(...counts);
  const labelEvery = Math.ceil(counts.length / MOST_LABELS);
  const bars = counts.map((count, bin) => {
    const x = percent(bin / counts.length);
    const height = Math.ceil((count / tallest) * HISTOGRAM_HEIGHT);
    const from = bin * binSeconds;
    return html`<rect x="${x}" y="${HISTOGRAM_HEIGHT - height}" width="${percent(0.9 / counts.length)}" height="${height}">
<title>${from} to ${from + binSeconds} s: ${count} battles</title></rect>
${bin % labelEvery === 0 ? html`<text x="${x}" y="${HISTOGRAM_HEIGHT + 16}">${from}</text>` : ""}`;
  });
  return html`<svg height="${HISTOGRAM_HEIGHT + 24}" role="img" aria-label="Battles by length">${bars}</svg>`;
}

export interface Series {
  name: string;
  /** One for each of the chart's times. Null leaves a gap. */
  values: readonly (number | null)[];
}

/** The least of 1, 2, 4, 5, 10, 20 and so on that `value` does not pass. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return power * [1, 2, 4, 5, 10].find((factor) => factor * power >= value)!;
}

/** Up to three series over time, on one scale from 0. */
export function lineChart(title: string, seconds: readonly number[], series: readonly Series[]): Markup {
  const top = roundUp(Math.max(...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const end = Math.max(seconds.at(-1) ?? 0, 1);
  const yOf = (value: number): string => (PLOT_HEIGHT * (1 - value / top)).toFixed(1);
  const levels = [0, top / 2, top].map(
    (value) => html`<line class="grid" x2="100%" y1="${yOf(value)}" y2="${yOf(value)}"/>
<text x="-6" y="${yOf(value)}" dy="4" text-anchor="end">${value}</text>`,
  );
  const step = roundUp(end / 6);
  const times = Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step).map(
    (time) => html`<text x="${percent(time / end)}" y="${PLOT_HEIGHT + 18}" text-anchor="middle">${time} s</text>`,
  );
  // The stroke of no length after each move shows a point that has no neighbours.
  const trace = ({ values }: Series): string[] =>
    values.map((value, at) => {
      if (value === null) return "";
      return `${typeof values[at - 1] === "number" ? "L" : "M"}${seconds[at]} ${yOf(value)}h0`;
    });
  return html`<figure><figcaption><strong>${title}</strong>
${series.map(({ name }, index) => html`<span class="series${index}">● ${name}</span>`)}</figcaption>
<svg height="${PLOT_HEIGHT + 24}" role="img" aria-label="${title}">${levels}${times}
<svg height="${PLOT_HEIGHT}" viewBox="0 0 ${end} ${PLOT_HEIGHT}" preserveAspectRatio="none">
${series.map((one, index) => html`<path class="series${index}" d="${trace(one)}"/>`)}</svg></svg></figure>\n`;
}
