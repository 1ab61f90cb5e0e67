import type { VNode } from "preact";
import { INK, star, WHITE } from "../art/svg.ts";
import { text } from "../text/index.ts";

const LETTERS =
  "M66 42C52 26 22 32 24 50S68 62 68 82S34 104 20 88M96 98L122 34L148 98M107 80H138M180 34V97H214M226 34L251 98L276 34";

/** The name, with a lit shell for its last letter. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 390 124" role="img" aria-label={text.title}>
      <g fill="none" stroke={INK} stroke-linecap="round" stroke-linejoin="round">
        <path d={LETTERS} stroke-width="31" transform="translate(0 6)" />
        <path d={LETTERS} stroke-width="31" />
        <path d={LETTERS} stroke-width="20" stroke="#ffb92e" />
        <path d={LETTERS} stroke-width="11" stroke="#ffdf6b" transform="translate(-1 -3)" />
        <path d="M348 40q4-14 18-18" stroke-width="7" />
        <circle cx="328" cy="77" r="41" fill={INK} stroke="none" />
        <circle cx="328" cy="71" r="38" fill="#ff6b4a" stroke-width="6" />
        <path d="M303 66q3-17 20-20" stroke={WHITE} stroke-width="7" />
        <path d={star(370, 19, 7, 16, 8)} fill="#ffdf6b" stroke-width="4" />
      </g>
    </svg>
  );
}
