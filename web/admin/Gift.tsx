import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newKey } from "../../src/client/keys.ts";
import { Field, type Fields, Form } from "../ui/Form.tsx";
import { admin, done, useView } from "./asking.ts";
import { Panel, Submit } from "./parts.tsx";

export function Gift(): VNode {
  const items = useView(() => admin("items")) ?? [];
  // One key a letter, so that sending again after a lost answer gives nothing twice.
  const [{ key, rows }, setDraft] = useState(() => ({ key: newKey(), rows: 1 }));
  const indices = [...Array(rows).keys()];

  async function send({ to = "", subject = "", text, gold, ...fields }: Fields): Promise<void> {
    const names = to.split("\n").flatMap((name) => name.trim() || []);
    const stacks = indices.flatMap((row) => {
      const item = fields[`item${row}`];
      return item ? { item, count: Number(fields[`count${row}`]) } : [];
    });
    const gift = { key, to: names, subject, text, gold: Number(gold) || undefined, items: stacks };
    await done(admin("sendGift", gift), "Sent.");
    setDraft({ key: newKey(), rows: 1 });
  }

  return (
    <Panel title="Mail with gifts">
      <Form key={key} submit={send}>
        <label class="field">
          <span>Names, one a line</span>
          <textarea name="to" rows={2} required />
        </label>
        <Field label="Subject" name="subject" required />
        <label class="field">
          <span>Text</span>
          <textarea name="text" rows={3} />
        </label>
        <Field label="Gold" name="gold" type="number" min={0} />
        {indices.map((row) => (
          <div key={row} class="row">
            <label class="field">
              <span>Item</span>
              <select name={`item${row}`}>
                <option value="">None</option>
                {items.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <Field label="Count" name={`count${row}`} type="number" min={1} defaultValue="1" required />
          </div>
        ))}
        <button type="button" class="plain" onClick={() => setDraft({ key, rows: rows + 1 })}>
          Another item
        </button>
        <Submit>Send</Submit>
      </Form>
    </Panel>
  );
}
