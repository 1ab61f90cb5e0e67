import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isAtCap, isInUse, levelCapOf, MAX_GIVEN, MAX_STARS, mergeOdds } from "../../../../src/client/index.ts";
import { content, profile } from "../../../state/account.ts";
import { kept, stacksOf } from "../../../state/keeping.ts";
import { announce, complain } from "../../../state/toasts.ts";
import { text } from "../../../text/index.ts";
import { Act } from "../../../ui/Act.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { Confirm, Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Form.tsx";
import { Gold } from "../../../ui/goods.tsx";
import { Icon } from "../../../ui/pictures.tsx";
import { type PetProps, PetTile } from "./facts.tsx";

const words = text.pets;

export function Merging({ session, pet }: PetProps): VNode {
  const [picked, setPicked] = useState<string[]>([]);
  const [preferred, prefer] = useState("");
  const [isAsking, setAsking] = useState(false);
  const all = content.value;
  if (pet.stars >= MAX_STARS) return <p>{words.allStars}</p>;
  if (!isAtCap(all, pet)) return <p>{words.mergeLater(levelCapOf(pet), all.progress.care.merging.starPercent)}</p>;

  const spare = profile.value.pets.filter((other) => other !== pet && !isInUse(profile.value, other));
  const given = spare.filter(({ id }) => picked.includes(id));
  const ids = given.map(({ id }) => id);
  const stones = stacksOf(({ stone }) => stone);
  const stone = (stones.find(({ item }) => item === preferred) ?? stones[0])?.item;
  const odds = stone && given.length > 0 ? mergeOdds(all, pet, stone, given) : undefined;
  const toggle = (id: string): void =>
    setPicked(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id].slice(0, MAX_GIVEN));
  async function merge(): Promise<void> {
    const { merged } = await kept(session, session.change("merge", { pet: pet.id, stone: stone!, given: ids }));
    announce(merged ? words.merged(all.pets[pet.species]!.name) : words.notMerged, !merged);
  }

  return (
    <>
      <small>{spare.length > 0 ? words.mergeHint(MAX_GIVEN) : words.noSparePets}</small>
      <ul class="tiles">
        {spare.map((other) => (
          <PetTile key={other.id} pet={other} isPressed={given.includes(other)} onPress={() => toggle(other.id)} />
        ))}
      </ul>
      <div class="toolbar">
        {stone ? (
          <Choice
            options={Object.fromEntries(
              stones.map(({ item, count }) => [item, `${all.items[item]!.name} ${text.times(count)}`]),
            )}
            value={stone}
            onChoose={prefer}
          />
        ) : (
          <small>{words.noStone}</small>
        )}
        <button type="button" class="button primary" disabled={odds === undefined} onClick={() => setAsking(true)}>
          {odds === undefined ? words.merge : words.mergeAt(odds)}
        </button>
      </div>
      {isAsking && odds !== undefined && (
        <Confirm
          title={words.mergeAt(odds)}
          warning={words.mergeWarning([
            all.items[stone!]!.name,
            ...given.map(({ species }) => all.pets[species]!.name),
          ])}
          action={words.merge}
          onConfirm={() => merge().catch(complain)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Talents({ session, pet }: PetProps): VNode {
  const [wanted, setWanted] = useState("");
  const { talents } = content.value;
  const learn = (talent: string, forget?: string): Promise<unknown> =>
    kept(session, session.change("learnTalent", { pet: pet.id, talent, forget }));
  const choose = async (talent: string): Promise<unknown> =>
    pet.talents.length < pet.stars ? learn(talent) : setWanted(talent);
  return (
    <>
      <small>{words.talentHint(pet.talents.length, pet.stars)}</small>
      <ul class="goods">
        {Object.entries(talents).map(([id, talent]) => (
          <li key={id} class="card item" style={{ "--tint": talent.colour }}>
            <Icon of={talent} />
            <span class="facts">
              <b>{talent.name}</b>
              <span>{talent.description}</span>
            </span>
            {pet.talents.includes(id) ? (
              <span class="chip good">{words.known}</span>
            ) : (
              <Act look="small" disabled={pet.stars === 0 || profile.value.gold < talent.gold} run={() => choose(id)}>
                {words.learn} <Gold amount={talent.gold} />
              </Act>
            )}
          </li>
        ))}
      </ul>
      {wanted && (
        <Dialog title={words.replaceTitle(talents[wanted]!.name)} onClose={() => setWanted("")}>
          <Form submit={({ forget }) => learn(wanted, forget).then(() => setWanted(""))}>
            {pet.talents.map((id) => (
              <button key={id} type="submit" class="button danger" name="forget" value={id}>
                {words.forget(talents[id]!.name)}
              </button>
            ))}
          </Form>
        </Dialog>
      )}
    </>
  );
}
