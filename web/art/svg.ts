// All art is SVG text, so that one drawing serves both an <img> in a menu and a texture in a battle.

/** The outline of everything, as on the maps. */
export const INK = "#33264a";
export const WHITE = "#ffffff";

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const channel = (colour: string): number => Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(channel(from) + (channel(to) - channel(from)) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** The address of a drawing whose shapes have an ink outline of the given width. */
export function drawing(width: number, height: number, outline: number, shapes: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const pen = `stroke="${INK}" stroke-width="${outline}" stroke-linejoin="round" stroke-linecap="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function shape(path: string, fill: string, outline?: number): string {
  return `<path d="${path}" fill="${fill}" stroke-width="${outline ?? "inherit"}"/>`;
}

/** A shape without an outline. */
export function patch(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;
}

export function line(path: string, width: number, colour: string = INK): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** The shapes, and their reflection in the column `x`. */
export function mirrored(x: number, shapes: string): string {
  return `${shapes}<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${shapes}</g>`;
}

export function placed(x: number, y: number, shapes: string): string {
  return `<g transform="translate(${x} ${y})">${shapes}</g>`;
}
