import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newKey } from "../../src/client/keys.ts";
import type { LedgerEntry } from "../../src/schema/admin.ts";
import { complain } from "../state/toasts.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { admin, done, usePages } from "./asking.ts";
import { Badge, Moment, Pager, Panel, Table } from "./parts.tsx";

const SIGNED = new Intl.NumberFormat("en", { signDisplay: "always" });

export function Ledger({ playerId }: { playerId: string }): VNode {
  const pages = usePages(
    (before?: number) => admin("ledger", { playerId, before }),
    ({ at }) => at,
  );
  const [chosen, choose] = useState<LedgerEntry | undefined>(undefined);
  const reverse = ({ standing: _standing, ...entry }: LedgerEntry): void =>
    void done(admin("reverseEntry", { key: newKey(), playerId, entry }), "Reversed.").catch(complain);
  const action = (entry: LedgerEntry): VNode | false =>
    entry.standing === "reversible" ? (
      <button type="button" class="button small" onClick={() => choose(entry)}>
        Reverse
      </button>
    ) : (
      entry.standing === "reversed" && <Badge>reversed</Badge>
    );
  return (
    <Panel title="Ledger">
      <Table
        rows={pages.rows}
        empty="No entries."
        columns={{
          When: ({ at }) => <Moment at={at} />,
          What: ({ asset }) => asset,
          Amount: ({ amount }) => SIGNED.format(amount),
          Cause: ({ cause }) => <code>{cause}</code>,
          Action: action,
        }}
      />
      <Pager {...pages} />
      {chosen && (
        <Confirm
          title="Reverse this entry?"
          warning={`It stays in the ledger, and ${SIGNED.format(-chosen.amount)} ${chosen.asset} is added. Nothing else of its cause is undone.`}
          action="Reverse it"
          onConfirm={() => reverse(chosen)}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  );
}
