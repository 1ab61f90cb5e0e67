// What the admin's pages are made of.
import type { ComponentChildren, VNode } from "preact";
import { Waiting } from "../ui/notices.tsx";
import type { Pages } from "./asking.ts";

const MOMENT = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "medium" });

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** In the admin's own time zone, the year first. */
export function Moment({ at }: { at: number }): VNode {
  return <time dateTime={new Date(at).toISOString()}>{MOMENT.format(at)}</time>;
}

export function PlayerLink({ id, name }: { id: string; name: string }): VNode {
  return (
    <a href={`#players/${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function Badge({ look = "", children }: { look?: "good" | "bad" | ""; children: ComponentChildren }): VNode {
  return <span class={`badge ${look}`}>{children}</span>;
}

interface TableProps<Row> {
  rows: Row[] | undefined;
  /** Cells by heading. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  empty: string;
}

export function Table<Row>({ rows, columns, empty }: TableProps<Row>): VNode {
  if (!rows) return <Waiting label="Loading…" />;
  if (rows.length === 0) return <p class="nothing">{empty}</p>;
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Pager({ newer, older }: Pages<unknown>): VNode | null {
  if (!newer && !older) return null;
  return (
    <div class="toolbar">
      <button type="button" class="button small" disabled={!newer} onClick={newer}>
        Newer
      </button>
      <button type="button" class="button small" disabled={!older} onClick={older}>
        Older
      </button>
    </div>
  );
}

export function Submit({ look = "primary", children }: { look?: string; children: ComponentChildren }): VNode {
  return (
    <button type="submit" class={`button ${look}`}>
      {children}
    </button>
  );
}
