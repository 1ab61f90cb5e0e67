import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PvpLink, Session } from "../../../src/client/index.ts";
import { MODES } from "../../modes/index.ts";
import { inviteLink, lockedRoom } from "../../state/rooms.ts";
import { announce } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, type Fields, Form } from "../../ui/Form.tsx";
import { InviteFriends } from "../social/Friends.tsx";

const words = text.room;

export const MODE_NAMES: Record<string, string> = Object.fromEntries(MODES.map(({ mode, name }) => [mode.id, name]));

interface RoomDialogProps {
  link: PvpLink;
  onClose(): void;
}

function NameAndPassword({ name }: { name?: string }): VNode {
  return (
    <>
      <Field label={words.name} name="name" defaultValue={name} />
      <Field label={words.optionalPassword} name="password" />
    </>
  );
}

export function CreateRoom(props: { session: Session; mode: string; onClose(): void }): VNode {
  const [mode, setMode] = useState(props.mode);
  return (
    <Dialog title={text.lobby.create} onClose={props.onClose}>
      <Form submit={(fields) => props.session.createRoom({ ...fields, mode })}>
        <NameAndPassword />
        {MODES.length > 1 && <Choice options={MODE_NAMES} value={mode} onChoose={setMode} />}
        <button type="submit" class="button primary">
          {text.lobby.open}
        </button>
      </Form>
    </Dialog>
  );
}

export function EditRoom({ link, onClose }: RoomDialogProps): VNode {
  // An empty field keeps the password, since the owner is never sent the present one.
  const save = ({ unlock, ...fields }: Fields): Promise<void> =>
    link.request("configure", { ...fields, ...(unlock && { password: "" }) }).then(onClose);
  return (
    <Dialog title={words.edit} onClose={onClose}>
      <Form submit={save}>
        <NameAndPassword name={link.state.name} />
        <button type="submit" class="button primary">
          {words.save}
        </button>
        {link.state.hasPassword && (
          <button type="submit" class="plain" name="unlock" value="yes">
            {words.removePassword}
          </button>
        )}
      </Form>
    </Dialog>
  );
}

export function Invite({ link, onClose }: RoomDialogProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // `navigator.clipboard` is missing on plain HTTP, which is how friends on a network play.
  function copy(): void {
    input.current!.select();
    if (!document.execCommand("copy")) return;
    onClose();
    announce(words.copied);
  }
  return (
    <Dialog title={words.invite} onClose={onClose}>
      <InviteFriends link={link} />
      <p>{words.inviteHint}</p>
      <input ref={input} readOnly value={inviteLink(link.roomId)} aria-label={words.inviteLink} />
      <button type="button" class="button primary" onClick={copy}>
        {words.copy}
      </button>
    </Dialog>
  );
}

export function PasswordPrompt({ session }: { session: Session }): VNode | null {
  const roomId = lockedRoom.value;
  const close = (): void => {
    lockedRoom.value = undefined;
  };
  if (!roomId) return null;
  return (
    <Dialog title={text.lobby.locked} onClose={close}>
      <Form submit={({ password }) => session.joinRoom(roomId, password).then(close)}>
        <Field label={text.account.password} name="password" type="password" required />
        <button type="submit" class="button primary">
          {text.lobby.join}
        </button>
      </Form>
    </Dialog>
  );
}
