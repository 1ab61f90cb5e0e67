import type { VNode } from "preact";
import {
  lessonFor,
  MAIN_ATTRIBUTES,
  petTraits,
  trainingCaps,
  trainingCost,
  wouldEat,
} from "../../../../src/client/index.ts";
import { content, profile } from "../../../state/account.ts";
import { kept, stacksOf } from "../../../state/keeping.ts";
import { announce } from "../../../state/toasts.ts";
import { text } from "../../../text/index.ts";
import { Act } from "../../../ui/Act.tsx";
import { Gold, ItemCard } from "../../../ui/goods.tsx";
import { Meter } from "../../../ui/Meter.tsx";
import { Icon } from "../../../ui/pictures.tsx";
import type { PetProps } from "./facts.tsx";

const words = text.pets;

export function Feeding({ session, pet }: PetProps): VNode {
  const foods = stacksOf(({ food }) => food);
  return (
    <>
      <small>{foods.length > 0 ? words.feedingHint : words.noFood}</small>
      <ul class="goods">
        {foods.map(({ item, count }) => (
          <ItemCard key={item} item={item} count={count}>
            <Act
              look="go small"
              disabled={!wouldEat(content.value, pet, item)}
              run={() => kept(session, session.change("feed", { pet: pet.id, item }))}
            >
              {words.feed}
            </Act>
          </ItemCard>
        ))}
      </ul>
    </>
  );
}

export function Training({ session, pet }: PetProps): VNode {
  const { offer } = pet;
  const traits = petTraits(content.value, pet);
  const caps = trainingCaps(content.value, pet.iq);
  const cost = trainingCost(content.value, pet);
  const end = (accept: boolean): Promise<unknown> =>
    kept(session, session.change("endTraining", { pet: pet.id, accept }));
  return (
    <>
      <Lesson session={session} pet={pet} />
      <table class="training">
        <thead>
          <tr>
            {words.trainingColumns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MAIN_ATTRIBUTES.map((name) => (
            <tr key={name}>
              <th>
                {words.traits[name]} <small>{words.uses[name]}</small>
              </th>
              <td>{traits[name]}</td>
              <td>
                <Meter kind="strength" label={words.traits[name]} value={pet[name]} most={caps[name]}>
                  {words.outOf(pet[name], caps[name])}
                </Meter>
              </td>
              <td>
                {offer && (
                  <span class={`chip ${["anger", "", "good"][Math.sign(offer[name]) + 1]}`}>
                    {words.change(offer[name])}
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions">
        {offer ? (
          <>
            <Act key="accept" look="go" run={() => end(true)}>
              {words.accept}
            </Act>
            <Act key="discard" run={() => end(false)}>
              {words.discard}
            </Act>
          </>
        ) : (
          <Act
            key="train"
            look="primary"
            disabled={profile.value.gold < cost}
            run={() => kept(session, session.change("train", { pet: pet.id }))}
          >
            {words.train} <Gold amount={cost} />
          </Act>
        )}
      </div>
    </>
  );
}

function Lesson({ session, pet }: PetProps): VNode {
  const lesson = lessonFor(content.value, pet.iq);
  const [books] = stacksOf(({ teaches }) => teaches).sort((a, b) => b.count - a.count);
  const book = books
    ? content.value.items[books.item]
    : Object.values(content.value.items).find(({ teaches }) => teaches);
  async function teach(): Promise<void> {
    const { raised } = await kept(session, session.change("raiseIq", { pet: pet.id, item: books!.item }));
    announce(raised ? words.iqRose(pet.iq + 1) : words.iqStayed, !raised);
  }
  return (
    <div class="card item" style={{ "--tint": book?.colour }}>
      {book && <Icon of={book} />}
      <span class="facts">
        <b>
          {words.iq(pet.iq)} {lesson && <span class="chip honour">{words.odds(lesson.odds)}</span>}
        </b>
        <span>{lesson && book ? words.lessonHint(lesson.items, book.name, books?.count ?? 0) : words.iqHint}</span>
      </span>
      {lesson && (
        <Act look="small" disabled={(books?.count ?? 0) < lesson.items} run={teach}>
          {words.raiseIq}
        </Act>
      )}
    </div>
  );
}
