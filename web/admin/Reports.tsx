import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChatReport } from "../../src/schema/admin.ts";
import { Act } from "../ui/Act.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Waiting } from "../ui/notices.tsx";
import { admin, done, usePages } from "./asking.ts";
import { Badge, Moment, Pager, Panel, PlayerLink } from "./parts.tsx";

const SHELVES = { open: "Open", closed: "Dealt with" };

export function Reports(): VNode {
  const [shelf, setShelf] = useState<keyof typeof SHELVES>("open");
  return (
    <Panel title="Reports">
      <div class="toolbar">
        <Choice options={SHELVES} value={shelf} onChoose={setShelf} />
      </div>
      <ReportList key={shelf} filter={{ isOpen: shelf === "open" }} />
    </Panel>
  );
}

export function ReportList({ filter }: { filter: { isOpen?: boolean; accusedId?: string } }): VNode {
  const pages = usePages(
    (before?: number) => admin("reports", { ...filter, before }),
    ({ at }) => at,
  );
  if (!pages.rows) return <Waiting label="Loading…" />;
  return (
    <>
      {pages.rows.length === 0 && <p class="nothing">No reports.</p>}
      {pages.rows.map((report) => (
        <Report key={`${report.reporter.id} ${report.lineId}`} {...report} />
      ))}
      <Pager {...pages} />
    </>
  );
}

function Report({ reporter, accused, lineId, channel, reason, text, context, at, isOpen }: ChatReport): VNode {
  return (
    <article class="card stack">
      <div class="toolbar">
        <p>
          <Badge look="bad">{reason}</Badge> <PlayerLink {...accused} /> in {channel} chat, reported by{" "}
          <PlayerLink {...reporter} /> at <Moment at={at} />
        </p>
        {isOpen && (
          <Act look="small" run={() => done(admin("closeReport", { playerId: accused.id, lineId }))}>
            Mark as dealt with
          </Act>
        )}
      </div>
      <ol class="transcript">
        {context.map((line, index) => (
          <li key={index} aria-current={line.playerId === accused.id && line.text === text}>
            <Moment at={line.at} /> <PlayerLink id={line.playerId} name={line.name} /> <bdi>{line.text}</bdi>
          </li>
        ))}
      </ol>
    </article>
  );
}
