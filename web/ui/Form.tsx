import type { ComponentChildren, InputHTMLAttributes, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { sentenceOf } from "../state/toasts.ts";

/** By name, with the pressed button's value. Empty fields are left out. */
export type Fields = Partial<Record<string, string>>;

/** Sends one submission at a time, and shows a refusal's sentence in place. */
export function Form({
  submit,
  children,
}: {
  submit(fields: Fields): Promise<unknown>;
  children: ComponentChildren;
}): VNode {
  const [isBusy, setBusy] = useState(false);
  const [sentence, setSentence] = useState("");

  async function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const filled = [...new FormData(event.currentTarget, event.submitter)].filter(([, value]) => value !== "");
    setBusy(true);
    setSentence("");
    await submit(Object.fromEntries(filled) as Fields).catch((error) => setSentence(sentenceOf(error)));
    setBusy(false);
  }

  return (
    <form class="stack" aria-busy={isBusy} onSubmit={onSubmit}>
      {children}
      {sentence && (
        <p class="refusal" role="alert">
          {sentence}
        </p>
      )}
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" {...input} />
    </label>
  );
}
