import type { VNode } from "preact";
import { admin, usePages } from "./asking.ts";
import { Badge, Moment, Pager, Panel, PlayerLink, Table } from "./parts.tsx";

export function Log(): VNode {
  const pages = usePages(
    (before?: string) => admin("log", { before }),
    ({ id }) => id,
  );
  return (
    <Panel title="What admins did">
      <Table
        rows={pages.rows}
        empty="Nothing yet."
        columns={{
          When: ({ at }) => <Moment at={at} />,
          From: ({ address }) => address,
          Action: ({ action }) => action,
          Player: ({ player, details }) => (player ? <PlayerLink {...player} /> : `${details.playerId ?? ""}`),
          Details: ({ details: { playerId: _player, ...details } }) =>
            Object.keys(details).length > 0 && <code>{JSON.stringify(details)}</code>,
          Outcome: ({ outcome }) => <Badge look={outcome === "done" ? "good" : "bad"}>{outcome}</Badge>,
        }}
      />
      <Pager {...pages} />
    </Panel>
  );
}
