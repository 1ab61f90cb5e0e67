// Small inline SVG charts. Their widths are percentages, so they stretch with the page and their text does not.
import { html, type Markup } from "./markup.ts";
import type { Report } from "./report.ts";
import type { WinRate } from "./statistics.ts";

const HISTOGRAM_HEIGHT = 140;
const MOST_LABELS = 12;

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** A dot and its interval on a scale from 0 to 100%, coloured once the whole interval is off 50%. */
export function intervalChart({ rate, low, high }: WinRate): Markup {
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

export function histogramChart({ binSeconds, counts }: Report["histogram"]): Markup {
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
