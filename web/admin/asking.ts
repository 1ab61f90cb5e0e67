// The browser adds the admin's login to each request by itself.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Admin } from "../../src/client/admin.ts";
import { createCaller } from "../../src/client/http.ts";
import { ADMIN_LIMITS } from "../../src/schema/admin.ts";
import { announce, complain } from "../state/toasts.ts";

export const admin: Admin = createCaller(`${location.origin}/admin`, () => undefined);

const actions = signal(0);

/** Says that the action was done. Whatever is on the page is then read again, also after a refusal. */
export async function done<Reply>(action: Promise<Reply>, sentence?: string): Promise<Reply> {
  const reply = await action.finally(() => actions.value++);
  if (sentence) announce(sentence);
  return reply;
}

/** Asks again after each action, and when one of `reasons` changes. The last answer stays meanwhile. */
export function useView<Answer>(ask: () => Promise<Answer>, ...reasons: unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    ask().then((fresh) => isWanted && setAnswer(fresh), complain);
    return () => {
      isWanted = false;
    };
  }, [actions.value, ...reasons]);
  return answer;
}

export interface Pages<Row> {
  rows: Row[] | undefined;
  newer: (() => void) | undefined;
  older: (() => void) | undefined;
}

/** Rows that come the newest first, a page at a time. `markOf` says where a row stands. */
export function usePages<Row, Mark>(ask: (before?: Mark) => Promise<Row[]>, markOf: (row: Row) => Mark): Pages<Row> {
  const [marks, setMarks] = useState<Mark[]>([]);
  const rows = useView(() => ask(marks.at(-1)), marks);
  const isFull = rows && rows.length >= ADMIN_LIMITS.perPage;
  return {
    rows,
    newer: marks.length > 0 ? () => setMarks(marks.slice(0, -1)) : undefined,
    older: isFull ? () => setMarks([...marks, markOf(rows.at(-1)!)]) : undefined,
  };
}
