// The comparisons of a run as one picture. Each group of bars has a scale of its own.
import { html, type Markup } from "../src/report/markup.ts";
import { digits, type Figure } from "./benchmark.ts";

const COLOURS = { Salvo: "#6a3df0", Stock: "#e07b39", Floor: "#9a94a6" };
const COLUMNS = { CPU: "CPU, ms per battle-second", bytes: "Bytes a second to a client" };
const [LABEL, BAR, COLUMN, ROW, TOP] = [140, 220, 300, 22, 44];
const GROUP = 4 * ROW;

function bars(figures: Figure[], what: string, x: number, y: number): Markup[] {
  const shown = Object.entries(COLOURS).flatMap(([name, colour]) =>
    figures.filter((figure) => figure.name === `${what}, ${name}`).map(({ value }) => ({ name, colour, value })),
  );
  const most = Math.max(...shown.map(({ value }) => value));
  return shown.map(({ name, colour, value }, row) => {
    const width = Math.ceil((BAR * value) / most);
    return html`<g transform="translate(${x} ${y + row * ROW})">
${x === LABEL ? html`<text x="-8" y="13" text-anchor="end">${name}</text>` : ""}
<rect width="${width}" height="17" rx="2" fill="${colour}"/><text x="${width + 6}" y="13">${digits(value)}</text></g>\n`;
  });
}

export function chartOf(benchmarks: Record<string, Figure[]>): string {
  const comparisons = Object.entries(benchmarks).filter(([name]) => name.endsWith("-stock"));
  const columns = Object.entries(COLUMNS).map(([what, title], index) => ({ what, title, x: LABEL + index * COLUMN }));
  const groups = comparisons.map(([name, figures], index) => {
    const y = TOP + index * GROUP;
    return html`<text x="12" y="${y + 13}" font-weight="bold">${name.replace("-stock", "")}</text>
${columns.map(({ what, x }) => bars(figures, what, x, y))}`;
  });
  const size = html`width="${LABEL + 2 * COLUMN}" height="${TOP + comparisons.length * GROUP}"`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#33264a">
<title>Salvo beside stock Colyseus</title><rect width="100%" height="100%" fill="#fff"/>
${columns.map(({ title, x }) => html`<text x="${x}" y="26" font-weight="bold">${title}</text>`)}
${groups}</svg>\n`.html;
}
