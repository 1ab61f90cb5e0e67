// What a mode gives the browser game. Only `load` may pull in a renderer.
import type { ComponentType } from "preact";
import type { BattleLink, Content } from "../../src/client/index.ts";
import type { Skill } from "../../src/sim/combat/tables.ts";
import type { Mode } from "../../src/sim/index.ts";
import type { Sky } from "../art/scenery.ts";

export interface BattleProps {
  link: BattleLink;
  /** The content that this battle plays by, which may be older than the lobby's. */
  content: Content;
  /** The address of a picture's `file`. A replay brings its own. */
  pictureOf(file: string): string;
  leave(): void;
}

export interface MapPreview {
  /** A content picture's `file`, or else the address of a `drawing`. */
  file?: string;
  drawing?: string;
  /** For a map that is seen from the side. */
  sky?: Sky;
  description: string;
}

export interface ModeView {
  mode: Pick<Mode, "id" | "tables" | "maps">;
  name: string;
  preview(content: Content, map: string): MapPreview | undefined;
  /** The columns of the results, from a seat's `stats`. */
  figures: { label: string; of(stats: Record<string, number>): string }[];
  /** Set by the mode whose skills the pets name. */
  petSkills?(content: Content): Readonly<Record<string, Skill>>;
  load(): Promise<ComponentType<BattleProps>>;
}
