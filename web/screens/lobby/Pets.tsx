import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isAtCap, isInUse, MAX_PETS, MAX_STARS, type Session } from "../../../src/client/index.ts";
import { MODES } from "../../modes/index.ts";
import { content, fightingPet, profile } from "../../state/account.ts";
import { kept } from "../../state/keeping.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Act } from "../../ui/Act.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { ExpMeter } from "../../ui/ExpMeter.tsx";
import { Meter } from "../../ui/Meter.tsx";
import { Icon } from "../../ui/pictures.tsx";
import { SkillFacts } from "../../ui/SkillFacts.tsx";
import { Feeding, Training } from "./pets/Care.tsx";
import { BattleFigures, type PetProps, PetTile, Quality, Stars } from "./pets/facts.tsx";
import { Merging, Talents } from "./pets/Merging.tsx";

const words = text.pets;

const PAGES = { skills: Skills, feeding: Feeding, training: Training, merging: Merging, talents: Talents };

export function Pets({ session }: { session: Session }): VNode {
  const [shown, show] = useState(fightingPet().id);
  const [page, setPage] = useState<keyof typeof PAGES>("skills");
  const { pets } = profile.value;
  const pet = pets.find(({ id }) => id === shown) ?? fightingPet();
  const Page = PAGES[page];
  return (
    <div class="pets">
      <div class="stack scrolls">
        <ul class="tiles">
          {pets.map((other) => (
            <PetTile key={other.id} pet={other} isPressed={other === pet} onPress={() => show(other.id)} />
          ))}
        </ul>
        <small>{words.kept(pets.length, MAX_PETS)}</small>
      </div>
      <article key={pet.id} class="stack scrolls">
        <Heading session={session} pet={pet} />
        <BattleFigures pet={pet} />
        <Choice options={words.pages} value={page} onChoose={setPage} />
        <Page session={session} pet={pet} />
      </article>
    </div>
  );
}

function Heading({ session, pet }: PetProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const { name, description } = content.value.pets[pet.species]!;
  const { most } = content.value.progress.care.happiness;
  const isChosen = pet.id === fightingPet().id;
  const release = (): void => void kept(session, session.change("release", { pet: pet.id })).catch(complain);
  return (
    <>
      <header>
        <div>
          <h2>
            {name} <Quality pet={pet} /> <Stars pet={pet} />
          </h2>
          <p>{description}</p>
        </div>
        <div class="actions">
          {!isInUse(profile.value, pet) && (
            <button type="button" class="plain" onClick={() => setAsking(true)}>
              {words.release}
            </button>
          )}
          {!isChosen && (
            <Act
              look="small"
              run={() => kept(session, session.change("assist", { pet: pet.id, assists: !pet.assists }))}
            >
              {pet.assists ? words.rest : words.assist}
            </Act>
          )}
          <Act
            look="go small"
            disabled={isChosen}
            run={() => kept(session, session.change("choosePet", { pet: pet.id }))}
          >
            {isChosen ? words.chosen : words.choose}
          </Act>
        </div>
      </header>
      <div class="row">
        <ExpMeter exp={pet.exp} />
        <Meter kind={pet.happy < 100 ? "anger" : "health"} label={words.happiness} value={pet.happy} most={most}>
          {words.happy(pet.happy)}
        </Meter>
      </div>
      {isAtCap(content.value, pet) && pet.stars < MAX_STARS && <p class="hint">{words.waitsForStar(name)}</p>}
      {isAsking && (
        <Confirm
          title={words.releaseTitle(name)}
          warning={words.releaseWarning}
          action={words.release}
          onConfirm={release}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Skills({ pet }: PetProps): VNode {
  const skills = MODES.find((view) => view.petSkills)!.petSkills!(content.value);
  return (
    <ul class="goods">
      {content.value.pets[pet.species]!.skills.map((id) => (
        <li key={id} class="card" style={{ "--tint": skills[id]!.colour }}>
          <Icon of={skills[id]!} />
          <SkillFacts skill={skills[id]!} />
        </li>
      ))}
    </ul>
  );
}
