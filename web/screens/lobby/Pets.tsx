import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { kitOf, levelOf, type Profile, type Session } from "../../../src/client/index.ts";
import { MODES } from "../../modes/index.ts";
import { content, fightingPet, profile, refresh } from "../../state/account.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { ExpMeter } from "../../ui/ExpMeter.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { Icon, Pet } from "../../ui/pictures.tsx";
import { SkillFacts } from "../../ui/SkillFacts.tsx";

const words = text.pets;

export function Pets({ session }: { session: Session }): VNode {
  const [shown, show] = useState(fightingPet().id);
  const { pets } = profile.value;
  return (
    <div class="pets scrolls">
      <ul>
        {pets.map(({ id, species: speciesId }) => {
          const species = content.value.pets[speciesId]!;
          return (
            <li key={id}>
              <button
                type="button"
                class="card"
                style={{ "--tint": species.look.colour }}
                aria-pressed={id === shown}
                onClick={() => show(id)}
              >
                <Pet species={species} />
                <b>
                  {id === fightingPet().id && <Glyph name="check" label={words.chosen} />}
                  {species.name}
                </b>
              </button>
            </li>
          );
        })}
      </ul>
      <PetSheet session={session} pet={pets.find(({ id }) => id === shown) ?? fightingPet()} />
    </div>
  );
}

function PetSheet({ session, pet }: { session: Session; pet: Profile["pets"][number] }): VNode {
  const all = content.value;
  const species = all.pets[pet.species]!;
  const kit = kitOf(all, pet.species, levelOf(all, profile.value.exp), levelOf(all, pet.exp));
  const skills = MODES.find((view) => view.petSkills)!.petSkills!(all);
  const isChosen = pet.id === fightingPet().id;
  const choose = (): void =>
    void session
      .change("choosePet", { pet: pet.id })
      .then(() => refresh(session))
      .catch(complain);
  return (
    <article class="stack">
      <header>
        <div>
          <h2>{species.name}</h2>
          <p>{species.description}</p>
        </div>
        <button type="button" class="button go" disabled={isChosen} onClick={choose}>
          {isChosen ? words.chosen : words.choose}
        </button>
      </header>
      <ExpMeter exp={pet.exp} />
      <dl class="figures">
        {Object.entries(words.attributes).map(([name, label]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{kit.attributes[name as keyof typeof words.attributes]}</dd>
          </div>
        ))}
      </dl>
      <ul class="goods">
        {kit.skills.map((id) => (
          <li key={id} class="card" style={{ "--tint": skills[id]!.colour }}>
            <Icon of={skills[id]!} />
            <SkillFacts skill={skills[id]!} />
          </li>
        ))}
      </ul>
    </article>
  );
}
