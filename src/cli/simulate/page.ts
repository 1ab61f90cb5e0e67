// A report as one HTML page that needs no script and no network.
import { barChart, histogramChart, intervalChart } from "./charts.ts";
import { html, type Markup } from "./markup.ts";
import type { Report } from "./report.ts";
import { type Cell, cellText, headline, lengthSection, type Section, sectionsOf } from "./sections.ts";

const STYLE = html`<style>
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif; }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2.5rem 0 0; }
p { margin: 0.25rem 0 0.75rem; opacity: 0.75; overflow-wrap: anywhere; }
section { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 1rem 0.25rem 0; border-bottom: 1px solid #8883; text-align: left; white-space: nowrap; }
td.charted { width: 35%; }
td div { display: flex; flex-wrap: wrap; align-items: center; }
td span { min-width: 3rem; margin-right: 0.5rem; }
td svg { flex: 1 1 6rem; min-width: 0; }
svg { width: 100%; overflow: visible; fill: #5b8def; }
svg text { fill: currentColor; font-size: 12px; }
.even { fill: currentColor; } .strong { fill: #e8710a; } .weak { fill: #2f7bf5; }
.track { fill: #8882; } .band { fill: #3cb37155; } .middle { stroke: #888; }
</style>`;

export function reportPage(report: Report): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance of ${report.mode}</title>
${STYLE}
<h1>Balance of ${report.mode}</h1>
${headline(report).map((line) => html`<p>${line}</p>`)}
<p>Win rates run from 0 to 100%, with 40 to 60% in green. Orange is clearly above half, and blue clearly below.</p>
${sectionMarkup(lengthSection(report), histogramChart(report.histogram))}
${sectionsOf(report).map((section) => sectionMarkup(section))}
</html>
`.html;
}

function sectionMarkup({ title, note, head, rows }: Section, chart: Markup = html``): Markup {
  const largest = head.map((_, column) => Math.max(...rows.map((row) => amountOf(row[column]!))));
  const body = rows.map((row) => html`<tr>${row.map((cell, column) => cellMarkup(cell, largest[column]!))}</tr>\n`);
  return html`<section><h2>${title}</h2><p>${note}</p>${chart}
<table><tr>${head.map((name) => html`<th>${name}</th>`)}</tr>${body}</table></section>\n`;
}

function amountOf(cell: Cell): number {
  return typeof cell === "object" && "amount" in cell ? cell.amount : 0;
}

function cellMarkup(cell: Cell, largest: number): Markup {
  if (typeof cell === "string") return html`<td>${cell}</td>`;
  const chart = "amount" in cell ? barChart(cell.amount / (largest || 1)) : intervalChart(cell);
  return html`<td class="charted"><div><span>${cellText(cell)}</span>${chart}</div></td>`;
}
