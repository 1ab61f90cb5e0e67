// Small statements about one pet.
import type { VNode } from "preact";
import { kitWith, MAX_STARS, type Profile, petLevelOf, qualityOf, type Session } from "../../../../src/client/index.ts";
import { content, profile } from "../../../state/account.ts";
import { text } from "../../../text/index.ts";
import { Glyph } from "../../../ui/Glyph.tsx";
import { Pet } from "../../../ui/pictures.tsx";

export type OwnPet = Profile["pets"][number];

export interface PetProps {
  session: Session;
  pet: OwnPet;
}

const words = text.pets;

export function Quality({ pet }: { pet: OwnPet }): VNode {
  const { name, colour } = qualityOf(content.value, pet);
  return (
    <span class="chip" style={{ "--hue": colour }}>
      {name}
    </span>
  );
}

export function Stars({ pet, slots = MAX_STARS }: { pet: OwnPet; slots?: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={words.stars(pet.stars)}>
      {Array.from({ length: slots }, (_, star) => (
        <i key={star} class={star < pet.stars ? "won" : ""}>
          <Glyph name="star" />
        </i>
      ))}
    </span>
  );
}

/** What the player would fight with, gear and assistants included. */
export function BattleFigures({ pet }: { pet: OwnPet }): VNode {
  const { attributes } = kitWith(content.value, profile.value, pet);
  return (
    <dl class="figures">
      {(["hp", "atk", "def", "agility", "luck"] as const).map((name) => (
        <div key={name}>
          <dt>{words.traits[name]}</dt>
          <dd>{attributes[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PetTile({ pet, isPressed, onPress }: { pet: OwnPet; isPressed: boolean; onPress(): void }): VNode {
  const species = content.value.pets[pet.species]!;
  const role = pet.id === profile.value.fightingPet ? words.chosen : pet.assists && words.assisting;
  return (
    <li>
      <button
        type="button"
        class="card tile"
        style={{ "--tint": qualityOf(content.value, pet).colour }}
        aria-pressed={isPressed}
        onClick={onPress}
      >
        <Pet species={species} mood={pet.happy < 100 ? "hurt" : "calm"} />
        <b>{species.name}</b>
        <small>
          {text.shortLevel(petLevelOf(content.value, pet))} {pet.stars > 0 && <Stars pet={pet} slots={pet.stars} />}
        </small>
        {role && <span class={pet.assists ? "chip strength" : "chip good"}>{role}</span>}
      </button>
    </li>
  );
}
