import { histogramChart } from "../../report/charts.ts";
import { html } from "../../report/markup.ts";
import { pageOf, sectionMarkup } from "../../report/page.ts";
import type { Report } from "./report.ts";
import { headline, lengthSection, sectionsOf } from "./sections.ts";

export function reportPage(report: Report): string {
  const body = html`${headline(report).map((line) => html`<p>${line}</p>`)}
<p>Win rates run from 0 to 100%, with 40 to 60% in green. Orange is clearly above half, and blue clearly below.</p>
${sectionMarkup(lengthSection(report), histogramChart(report.histogram))}
${sectionsOf(report).map((section) => sectionMarkup(section))}`;
  return pageOf(`Balance of ${report.mode}`, body);
}
