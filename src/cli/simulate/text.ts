import { cellText, type Section } from "../../report/section.ts";
import type { Report } from "./report.ts";
import { headline, lengthSection, sectionsOf } from "./sections.ts";

export function reportText(report: Report): string {
  const tables = [lengthSection(report), ...sectionsOf(report)].map(sectionText);
  return [headline(report).join("\n"), ...tables].join("\n\n");
}

function sectionText({ title, note, head, rows }: Section): string {
  const lines = [head, ...rows.map((row) => row.map(cellText))];
  const columns = head.map((_, column) => ({
    width: Math.max(...lines.map((line) => line[column]!.length)),
    isNumeric: lines.slice(1).every((line) => /^[\d-]/.test(line[column]!)),
  }));
  const pad = (text: string, column: number): string => {
    const { width, isNumeric } = columns[column]!;
    return isNumeric ? text.padStart(width) : text.padEnd(width);
  };
  return [`${title}. ${note}`, ...lines.map((line) => `  ${line.map(pad).join("  ")}`.trimEnd())].join("\n");
}
