// A report as one HTML page that needs no script and no network.
import { barChart, intervalChart } from "./charts.ts";
import { html, type Markup } from "./markup.ts";
import { type Cell, cellText, type Section } from "./section.ts";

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
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 0; padding: 0 1rem 0 3rem; }
figcaption { display: flex; flex-wrap: wrap; gap: 0 0.75rem; margin: 0 0 0.75rem -3rem; }
path { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; vector-effect: non-scaling-stroke; }
.grid { stroke: #8884; } .series0 { color: #2f7bf5; } .series1 { color: #e8710a; } .series2 { color: #2a9d5c; }
.alarm { padding: 0.5rem 0.75rem; border-left: 4px solid #e8710a; background: #e8710a22; opacity: 1; }
</style>`;

export function pageOf(title: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${STYLE}
<h1>${title}</h1>
${body}
</html>
`.html;
}

export function sectionMarkup({ title, note, head, rows }: Section, chart: Markup = html``): Markup {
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
