import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { holdsGoods, LETTER_LIMITS, type LetterView, type Session } from "../../../src/client/index.ts";
import { content } from "../../state/account.ts";
import { kept, useAnswer } from "../../state/keeping.ts";
import { announce, complain } from "../../state/toasts.ts";
import { text } from "../../text/index.ts";
import { translate } from "../../text/translate.ts";
import { Act } from "../../ui/Act.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, type Fields, Form } from "../../ui/Form.tsx";
import { Spoils } from "../../ui/goods.tsx";
import { Name } from "../../ui/Name.tsx";
import { Empty } from "../../ui/notices.tsx";
import { Icon } from "../../ui/pictures.tsx";

const words = text.mail;

/** Only the system's letters are translated. */
function wordsOf(letter: LetterView, part: "subject" | "text"): string {
  return letter.sender ? letter[part] : translate(letter[part], content.value);
}

export function Mail({ session }: { session: Session }): VNode {
  const [before, setBefore] = useState<string | undefined>(undefined);
  const [shown, show] = useState("");
  const [draft, setDraft] = useState<Fields | undefined>(undefined);
  const page = useAnswer(() => session.lobby.request("mail", { before }), before);
  const letters = page?.letters ?? [];
  const letter = letters.find(({ id }) => id === shown);
  const spent = letters.filter((other) => other.isRead && !holdsGoods(other)).map(({ id }) => id);
  const discard = (ids: string[]): Promise<unknown> =>
    kept(session, session.change("discardLetters", { letters: ids }));
  function open({ id, isRead }: LetterView): void {
    show(id);
    if (!isRead) kept(session, session.change("openLetter", { letter: id })).catch(complain);
  }

  return (
    <>
      <div class="actions">
        {before && (
          <button type="button" class="plain" onClick={() => setBefore(undefined)}>
            {words.newest}
          </button>
        )}
        {page?.more && (
          <button type="button" class="plain" onClick={() => setBefore(letters.at(-1)!.id)}>
            {words.older}
          </button>
        )}
        <Act disabled={spent.length === 0} run={() => discard(spent)}>
          {words.discardRead}
        </Act>
        <button type="button" class="button primary" onClick={() => setDraft({})}>
          {words.write}
        </button>
      </div>
      {page && letters.length === 0 && (
        <Empty title={words.empty} hint={words.emptyHint}>
          <Icon of={{ icon: "wing", colour: "#7cc8ff" }} />
        </Empty>
      )}
      <ul class="letters scrolls">
        {letters.map((other) => (
          <li key={other.id}>
            <button type="button" class={other.isRead ? "card item read" : "card item"} onClick={() => open(other)}>
              <span class="facts">
                <b>
                  {!other.isRead && <span class="chip anger">{words.unread}</span>}{" "}
                  <bdi>{wordsOf(other, "subject")}</bdi>
                </b>
                <span>
                  {other.sender ? <bdi>{other.sender.name}</bdi> : <Official />} · {words.when(other.sentAt)}
                </span>
              </span>
              <Spoils {...other} />
            </button>
          </li>
        ))}
      </ul>
      {letter && !draft && (
        <Dialog title={wordsOf(letter, "subject")} onClose={() => show("")}>
          <small>
            {letter.sender ? <Name of={{ playerId: letter.sender.id, name: letter.sender.name }} /> : <Official />} ·{" "}
            {words.when(letter.sentAt)}
          </small>
          <p class="letter" dir="auto">
            {wordsOf(letter, "text")}
          </p>
          <Spoils {...letter} />
          {holdsGoods(letter) ? (
            <Form submit={() => kept(session, session.change("claimLetter", { letter: letter.id }))}>
              <button type="submit" class="button go">
                {words.claim}
              </button>
            </Form>
          ) : (
            <div class="row">
              <Act run={() => discard([letter.id])}>{words.discard}</Act>
              {letter.sender && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => setDraft({ to: letter.sender!.name, subject: words.re(letter.subject) })}
                >
                  {words.reply}
                </button>
              )}
            </div>
          )}
        </Dialog>
      )}
      {draft && (
        <Writing
          session={session}
          draft={draft}
          onClose={() => {
            setDraft(undefined);
            show("");
          }}
        />
      )}
    </>
  );
}

/** A player could take this name, but not this look. */
function Official(): VNode {
  return <span class="chip honour">{words.system}</span>;
}

function Writing({ session, draft, onClose }: { session: Session; draft: Fields; onClose(): void }): VNode {
  async function send({ to = "", subject = "", text = "" }: Fields): Promise<void> {
    await session.change("sendLetter", { to, subject, text });
    onClose();
    announce(words.sent);
  }
  return (
    <Dialog title={words.write} onClose={onClose}>
      <Form submit={send}>
        <Field label={words.to} name="to" required maxLength={100} defaultValue={draft.to} />
        <Field
          label={words.subject}
          name="subject"
          required
          maxLength={LETTER_LIMITS.subject}
          defaultValue={draft.subject?.slice(0, LETTER_LIMITS.subject)}
        />
        <label class="field">
          <span>{words.text}</span>
          <textarea name="text" rows={6} maxLength={LETTER_LIMITS.text} />
        </label>
        <button type="submit" class="button primary">
          {words.send}
        </button>
      </Form>
    </Dialog>
  );
}
