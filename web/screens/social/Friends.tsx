import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Circle, Person, PvpLink, Session } from "../../../src/client/index.ts";
import { content } from "../../state/account.ts";
import { live } from "../../state/live.ts";
import { addressee, circle, inspected, type Relating, relate } from "../../state/social.ts";
import { complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { type Fields, Form } from "../../ui/Form.tsx";
import { Name } from "../../ui/Name.tsx";
import { Empty } from "../../ui/notices.tsx";
import { Pet } from "../../ui/pictures.tsx";

const words = text.social.friends;

type Entry = Person & { online?: boolean };

function inOrder(people: readonly Entry[]): Entry[] {
  return [...people].sort((a, b) => Number(b.online ?? 0) - Number(a.online ?? 0) || a.name.localeCompare(b.name));
}

export function Friends({ session }: { session: Session }): VNode {
  const [name, setName] = useState("");
  const { relations, pets } = content.value;
  const most: Partial<Record<keyof Circle, number>> = { friends: relations.friends, blocked: relations.blacklist };
  const lists = (Object.keys(words.lists) as (keyof Circle)[]).filter((list) => circle.value[list].length > 0);

  async function find({ menu }: Fields): Promise<void> {
    const person = await session.lobby.request("findPlayer", { name });
    setName("");
    if (menu) inspected.value = person;
    else await relate(session, "befriend", person);
  }

  function actions(list: keyof Circle, person: Entry): ComponentChildren {
    const action = (how: Relating, label: string, look?: string): VNode => (
      <Action label={label} look={look} onAct={() => relate(session, how, person)} />
    );
    const whisper = (): void => {
      addressee.value = { playerId: person.playerId, name: person.name };
    };
    if (list === "askers") return [action("befriend", words.accept, "go"), action("unfriend", words.decline)];
    if (list === "asked") return action("unfriend", text.social.person.withdraw);
    if (list === "blocked") return action("unblock", text.social.person.unblock);
    return person.online && <Action label={text.social.person.whisper} onAct={whisper} />;
  }

  return (
    <>
      <Form submit={find}>
        <div class="finder">
          <input
            value={name}
            placeholder={words.name}
            aria-label={words.name}
            maxLength={100}
            required
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" class="button go">
            {words.add}
          </button>
          <button type="submit" class="button" name="menu" value="yes">
            {words.find}
          </button>
        </div>
      </Form>
      {lists.length === 0 ? (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Pet species={Object.values(pets)[0]} />
        </Empty>
      ) : (
        <div class="scrolls stack">
          {lists.map((list) => (
            <section key={list} class="people" aria-label={words.lists[list]}>
              <h3>
                {words.lists[list]} {most[list] && <small>{words.fill(circle.value[list].length, most[list])}</small>}
              </h3>
              <People people={circle.value[list]} actions={(person) => actions(list, person)} />
            </section>
          ))}
        </div>
      )}
    </>
  );
}

/** The friends who are online and not yet in the room. */
export function InviteFriends({ link }: { link: PvpLink }): VNode | null {
  const [invited, setInvited] = useState<string[]>([]);
  const { seats } = live(link).state;
  const free = circle.value.friends.filter(
    ({ online, playerId }) => online && !seats.some((seat) => seat.playerId === playerId),
  );
  const action = ({ playerId }: Person): VNode => {
    const invite = () =>
      link.request("invite", { playerId }).then(() => setInvited((ids) => [...ids, playerId]), complain);
    return invited.includes(playerId) ? (
      <span class="chip good">{words.invited}</span>
    ) : (
      <Action label={words.invite} look="go" onAct={invite} />
    );
  };
  if (free.length === 0) return null;
  return (
    <section class="people scrolls" aria-label={words.lists.friends}>
      <People people={free} actions={action} />
    </section>
  );
}

function People({ people, actions }: { people: readonly Entry[]; actions(person: Entry): ComponentChildren }): VNode {
  return (
    <ul>
      {inOrder(people).map((person) => (
        <li key={person.playerId} class="card" data-online={person.online}>
          <span class="facts">
            <Name of={person} />
            <span>
              {text.level(person.level)}
              {person.online !== undefined && <i>{person.online ? words.online : words.offline}</i>}
            </span>
          </span>
          {actions(person)}
        </li>
      ))}
    </ul>
  );
}

function Action({ label, look = "", onAct }: { label: string; look?: string; onAct(): unknown }): VNode {
  return (
    <button type="button" class={`button small ${look}`} onClick={onAct}>
      {label}
    </button>
  );
}
