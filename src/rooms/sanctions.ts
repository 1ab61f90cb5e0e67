import { readSanctions, type Sanction } from "../db/sanctions.ts";
import type { Store } from "../db/store.ts";
import { REFUSALS, Refusal } from "../schema/refusals.ts";

const CODES = { ban: "banned", mute: "muted" } as const;

/** Asks the Store each time, so that no process can miss a sanction or its end. */
export async function refuseIfUnder(store: Store, playerId: string, kind: Sanction["kind"]): Promise<void> {
  const sanction = (await readSanctions(store, [playerId])).find((each) => each.kind === kind);
  if (!sanction) return;
  const { until, reason } = sanction;
  const end =
    until === null ? "" : ` It ends on ${new Date(until).toISOString().slice(0, 16).replace("T", " at ")} UTC.`;
  throw new Refusal(CODES[kind], `${REFUSALS[CODES[kind]]}${end} Reason: ${reason}`);
}
