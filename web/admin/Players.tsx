import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Dossier } from "../../src/schema/admin.ts";
import { Field } from "../ui/Form.tsx";
import { admin, useView } from "./asking.ts";
import { Badge, Moment, Panel, PlayerLink, Table } from "./parts.tsx";

export function Players(): VNode {
  const [query, setQuery] = useState("");
  const found = useView(() => admin("findPlayers", { query }), query);
  return (
    <Panel title="Players">
      <Field
        label="The start of a name, or an id"
        type="search"
        maxLength={100}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <Table
        rows={found}
        empty="Nobody matches."
        columns={{
          Name: (player) => <PlayerLink {...player} />,
          Account: (player) => <Standing {...player} />,
          Level: ({ level }) => level,
          Gold: ({ gold }) => gold,
          Since: ({ createdAt }) => <Moment at={createdAt} />,
        }}
      />
    </Panel>
  );
}

export function Standing({ kind, online, ban, mute }: Dossier): VNode {
  return (
    <span>
      <Badge>{kind}</Badge>
      {online && <Badge look="good">online</Badge>}
      {ban && <Badge look="bad">banned</Badge>}
      {mute && <Badge look="bad">muted</Badge>}
    </span>
  );
}
