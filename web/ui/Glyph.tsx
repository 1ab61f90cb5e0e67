import type { VNode } from "preact";

const GLYPHS = {
  lock: "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  unlock: "M6 11h12v9H6ZM8.5 11V7a3.5 3.5 0 0 1 7-1",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z",
  bot: "M5 9h14v11H5ZM12 9V4M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
  person: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 21a7.5 6 0 0 1 15 0",
  check: "M5 13l5 5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  pen: "M4 20l1-5L16 4l4 4L9 19Z",
  chat: "M4 5h16v11h-9l-5 4v-4H4Z",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  help: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 2.5M12 19.5v.1",
  exit: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  save: "M5 4h11l4 4v12H5ZM9 4v5h6M9 20v-6h7v6",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8Z",
  skip: "M6 6l8 6-8 6ZM18 6v12",
  play: "M8 5l11 7-11 7Z",
  pause: "M8.5 5v14M15.5 5v14",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4ZM15.5 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10",
  silence: "M4 9.5h3.5L12 5v14l-4.5-4.5H4ZM16 9.5l5 5M21 9.5l-5 5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
};

export type GlyphName = keyof typeof GLYPHS;

/** A small sign in the colour of the text. Without a label it is decoration. */
export function Glyph({ name, label }: { name: GlyphName; label?: string }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={GLYPHS[name]} />
    </svg>
  );
}

export function GlyphButton({ name, label, onClick }: { name: GlyphName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button round" title={label} aria-label={label} onClick={onClick}>
      <Glyph name={name} />
    </button>
  );
}
