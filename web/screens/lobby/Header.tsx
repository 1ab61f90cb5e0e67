import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../src/client/index.ts";
import { login, profile, registerGuest, signOut } from "../../state/account.ts";
import { announce, complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { ExpMeter } from "../../ui/ExpMeter.tsx";
import { type Fields, Form } from "../../ui/Form.tsx";
import { GlyphButton } from "../../ui/Glyph.tsx";
import { Logo } from "../../ui/Logo.tsx";
import { MuteButton } from "../../ui/preferences.tsx";
import { Account } from "../social/Account.tsx";
import { Almanac } from "../social/Almanac.tsx";
import { Credentials } from "../Welcome.tsx";

const { account } = text;

export function Header({ session }: { session: Session }): VNode {
  const [dialog, show] = useState<"register" | "account" | "signOut" | undefined>(undefined);
  const { name, exp, gold } = profile.value;
  const { guest } = login.value;
  const close = (): void => show(undefined);
  const leave = (): void => void signOut(session).catch(complain);

  async function register({ name = "", password = "" }: Fields): Promise<void> {
    await registerGuest(session, { name, password });
    close();
    announce(account.registered);
  }

  return (
    <header class="bar">
      <h1>
        <Logo />
      </h1>
      <Almanac lobby={session.lobby} />
      <div class="panel purse">
        <bdi>{name}</bdi>
        <ExpMeter exp={exp} />
        <b class="gold" title={text.lobby.gold}>
          {gold}
        </b>
      </div>
      {guest && (
        <button type="button" class="button go" onClick={() => show("register")}>
          {account.keep}
        </button>
      )}
      <MuteButton />
      <GlyphButton name="person" label={text.social.account.title} onClick={() => show("account")} />
      <GlyphButton name="exit" label={account.signOut} onClick={guest ? () => show("signOut") : leave} />
      {dialog === "register" && (
        <Dialog title={account.keepTitle} onClose={close}>
          <p>{account.keepHint}</p>
          <Form submit={register}>
            <Credentials isNew name={name} />
            <button type="submit" class="button primary">
              {account.create}
            </button>
          </Form>
        </Dialog>
      )}
      {dialog === "account" && <Account session={session} onClose={close} />}
      {dialog === "signOut" && (
        <Confirm
          title={account.signOutTitle}
          warning={account.signOutWarning}
          action={account.signOut}
          onConfirm={leave}
          onClose={close}
        />
      )}
    </header>
  );
}
