import type { VNode } from "preact";
import { isMuted, toggleSound } from "../sound/speaker.ts";
import { CATALOGUES, chooseLanguage, type Language, language, text } from "../text/index.ts";
import { Choice } from "./Choice.tsx";
import { GlyphButton } from "./Glyph.tsx";

const NAMES = Object.fromEntries(Object.entries(CATALOGUES).map(([id, { languageName }]) => [id, languageName]));

export function MuteButton(): VNode {
  return (
    <GlyphButton
      name={isMuted.value ? "silence" : "sound"}
      label={isMuted.value ? text.unmute : text.mute}
      onClick={toggleSound}
    />
  );
}

export function Languages(): VNode {
  return (
    <fieldset aria-label={text.language}>
      <Choice options={NAMES as Record<Language, string>} value={language} onChoose={chooseLanguage} />
    </fieldset>
  );
}
