// What an admin may do to the whole game.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ADMIN_LIMITS } from "../../src/schema/admin.ts";
import { Act } from "../ui/Act.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { admin, done, useView } from "./asking.ts";
import { Gift } from "./Gift.tsx";
import { Moment, Panel, Submit } from "./parts.tsx";

export function Tools(): VNode {
  return (
    <div class="tiles">
      <Gift />
      <Announce />
      <div class="stack">
        <Job
          title="Content"
          about="Reads the content folder again. New battles take it, and running ones keep theirs."
          action="Reload the content"
          run={reload}
        />
        <Job
          title="Audit"
          about="Checks that what each player holds, escrow and mail included, is the sum of their ledger."
          action="Run the audit"
          run={audit}
        />
      </div>
    </div>
  );
}

async function reload(): Promise<string> {
  const { hash, changed } = await admin("reloadContent");
  return `${changed ? "The content is now" : "Nothing has changed. The content is"} ${hash.slice(0, 12)}.`;
}

async function audit(): Promise<string> {
  const { players, faulty, faults } = await admin("audit");
  return [`Players: ${players}. Faults: ${faulty}.`, ...faults].join("\n");
}

interface JobProps {
  title: string;
  about: string;
  action: string;
  run(): Promise<string>;
}

function Job({ title, about, action, run }: JobProps): VNode {
  const [finding, setFinding] = useState("");
  const submit = async (): Promise<void> => {
    setFinding("");
    setFinding(await run());
  };
  return (
    <Panel title={title}>
      <Form submit={submit}>
        <small>{about}</small>
        <Submit look="">{action}</Submit>
        {finding && <output>{finding}</output>}
      </Form>
    </Panel>
  );
}

function Announce(): VNode {
  const current = useView(() => admin("announcement"));
  return (
    <Panel title="Announcement">
      <Form submit={({ text = "", minutes }) => done(admin("announce", { text, minutes: Number(minutes) }))}>
        <small>All who are online see it, and all who come while it lasts.</small>
        <Field label="Announcement" name="text" required maxLength={ADMIN_LIMITS.announcementLength} />
        <Field label="Minutes" name="minutes" type="number" min={1} defaultValue="10" required />
        <Submit>Announce</Submit>
      </Form>
      {current && (
        <div class="card stack">
          <p>
            Until <Moment at={current.until} />: <q>{current.text}</q>
          </p>
          <Act look="small" run={() => done(admin("withdrawAnnouncement"))}>
            Withdraw
          </Act>
        </div>
      )}
    </Panel>
  );
}
