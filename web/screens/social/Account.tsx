import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../src/client/index.ts";
import { deleteAccount, enter, login, salvo } from "../../state/account.ts";
import { announce } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, type Fields, Form } from "../../ui/Form.tsx";
import { Languages } from "../../ui/preferences.tsx";

const words = text.social.account;

async function changePassword({ current = "", password = "" }: Fields): Promise<void> {
  await enter(await salvo.changePassword({ current, password }));
  announce(words.changed);
}

async function download(): Promise<void> {
  const file = new Blob([JSON.stringify(await salvo.downloadData(), null, 2)], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: words.file });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function Account({ session, onClose }: { session: Session; onClose(): void }): VNode {
  const [isDeleting, setDeleting] = useState(false);
  const { guest } = login.value;
  const proof = (name: string): VNode => (
    <Field label={words.current} name={name} type="password" autocomplete="current-password" required />
  );
  if (isDeleting) {
    return (
      <Dialog key="delete" title={words.delete} onClose={onClose}>
        <p>{words.deleteWarning}</p>
        <Form submit={({ password }) => deleteAccount(session, password).then(() => announce(words.deleted))}>
          {!guest && proof("password")}
          <div class="row">
            <button type="button" class="button" onClick={onClose}>
              {text.cancel}
            </button>
            <button type="submit" class="button danger">
              {words.deleteForGood}
            </button>
          </div>
        </Form>
      </Dialog>
    );
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Languages />
      {!guest && (
        <Form submit={(fields) => changePassword(fields).then(onClose)}>
          <div class="row">
            {proof("current")}
            <Field label={words.fresh} name="password" type="password" autocomplete="new-password" required />
          </div>
          <button type="submit" class="button primary">
            {words.changePassword}
          </button>
        </Form>
      )}
      <Form submit={download}>
        <button type="submit" class="button">
          {words.download}
        </button>
      </Form>
      <button type="button" class="plain" onClick={() => setDeleting(true)}>
        {words.delete}
      </button>
    </Dialog>
  );
}
