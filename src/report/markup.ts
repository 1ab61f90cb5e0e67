/** HTML that is safe to put in a page. */
export interface Markup {
  html: string;
}

type Part = string | number | Markup | readonly Part[];

/** A template tag that escapes everything but other markup, since names come from designers' files. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: String.raw({ raw: strings }, ...parts.map(render)) };
}

function render(part: Part): string {
  if (typeof part !== "object") return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "html" in part ? part.html : part.map(render).join("");
}
