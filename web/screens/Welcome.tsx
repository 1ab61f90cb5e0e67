import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { starters } from "../../src/client/index.ts";
import { content, enter, salvo } from "../state/account.ts";
import { battleBot, invitation } from "../state/rooms.ts";
import { text } from "../text/index.ts";
import { Choice } from "../ui/Choice.tsx";
import { Field, type Fields, Form } from "../ui/Form.tsx";
import { Logo } from "../ui/Logo.tsx";
import { Pet } from "../ui/pictures.tsx";
import { Languages, MuteButton } from "../ui/preferences.tsx";

const { account } = text;

type Way = keyof typeof account.ways;

export function Welcome(): VNode {
  const [way, setWay] = useState<Way>("guest");
  const { pets } = content.value;
  const parade = Object.values(pets)
    .filter((species) => !species.starter)
    .slice(0, 4);
  return (
    <main class="welcome">
      <header>
        <h1>
          <Logo />
        </h1>
        <p>{invitation.value ? account.invited : text.tagline}</p>
      </header>
      <div class="panel stack">
        <Choice options={account.ways} value={way} onChoose={setWay} />
        {way === "guest" && <AsGuest />}
        {way === "register" && (
          <Form
            submit={async ({ name = "", password = "", pet }) => enter(await salvo.register({ name, password, pet }))}
          >
            <Starters />
            <Credentials isNew />
            <button type="submit" class="button primary large">
              {account.create}
            </button>
          </Form>
        )}
        {way === "signIn" && (
          <Form submit={async ({ name = "", password = "" }) => enter(await salvo.signIn({ name, password }))}>
            <Credentials />
            <button type="submit" class="button primary large">
              {account.ways.signIn}
            </button>
          </Form>
        )}
      </div>
      <div class="preferences">
        <Languages />
        <MuteButton />
      </div>
      <div class="parade">
        {parade.map((species) => (
          <Pet key={species.name} species={species} />
        ))}
      </div>
    </main>
  );
}

function AsGuest(): VNode {
  const submit = async ({ name, pet, next }: Fields): Promise<void> =>
    enter(await salvo.guest({ name, pet }), next === "battle" ? battleBot : undefined);
  return (
    <Form submit={submit}>
      <Starters />
      <Field label={account.optionalName} name="name" />
      {invitation.value ? (
        <button type="submit" class="button primary large">
          {account.acceptInvitation}
        </button>
      ) : (
        <>
          <button type="submit" class="button primary large" name="next" value="battle">
            {text.lobby.quickBattle}
          </button>
          <button type="submit" class="plain">
            {account.toLobby}
          </button>
        </>
      )}
    </Form>
  );
}

function Starters(): VNode {
  const ids = starters(content.value);
  const [chosen, choose] = useState(ids[0]!);
  const { pets } = content.value;
  return (
    <fieldset class="starters">
      <legend>{account.choosePet}</legend>
      <div>
        {ids.map((id) => (
          <label key={id} class="card" style={{ "--tint": pets[id]!.look.colour }}>
            <input type="radio" name="pet" value={id} checked={id === chosen} onChange={() => choose(id)} />
            <Pet species={pets[id]} />
            <b>{pets[id]!.name}</b>
          </label>
        ))}
      </div>
      <p>{pets[chosen]?.description}</p>
    </fieldset>
  );
}

export function Credentials({ isNew, name }: { isNew?: boolean; name?: string }): VNode {
  return (
    <div class="row">
      <Field label={account.name} name="name" defaultValue={name} autocomplete="username" required />
      <Field
        label={account.password}
        name="password"
        type="password"
        autocomplete={isNew ? "new-password" : "current-password"}
        required
      />
    </div>
  );
}
