// What load tests leave behind: checking it, and removing it.
import { randomUUID } from "node:crypto";
import { battleCause } from "./battles.ts";
import { forgetJournal } from "./journals.ts";
import type { Keeper } from "./keeper.ts";
import type { Store } from "./store.ts";

/** What is wrong with how a battle was paid, if anything. It trusts the ledger, not the code that wrote it. */
export async function auditBattle(store: Store, battleId: string): Promise<string | undefined> {
  const [[battle], entrants, escrow] = await store.read(
    { table: "battles", where: { id: battleId } },
    { table: "entrants", where: { battleId } },
    { table: "escrow", where: { battleId } },
  );
  if (battle?.status !== "settled") return `${battleId} is ${battle?.status ?? "unknown"}`;
  if (escrow.length > 0) return `${battleId} still holds items`;
  for (const { playerId, exp } of entrants) {
    const [[player], entries] = await store.read(
      { table: "players", where: { id: playerId } },
      { table: "ledger", where: { playerId, asset: "exp" } },
    );
    const paid = entries.filter(({ cause }) => cause === battleCause(battleId)).map(({ amount }) => amount);
    if (paid.join() !== (exp > 0 ? String(exp) : ""))
      return `${battleId} owed ${playerId} ${exp} exp and paid [${paid}]`;
    const total = entries.reduce((sum, { amount }) => sum + amount, 0);
    if (player?.exp !== total) return `${playerId} has ${player?.exp} exp, and the ledger says ${total}`;
  }
}

/** Removes every test account, with all that it kept and the battles that it fought. Answers with their number. */
export async function purgeTestAccounts(keeper: Keeper): Promise<number> {
  const [accounts] = await keeper.store.read({ table: "accounts", where: { test: true } });
  await Promise.all(
    accounts.map(({ id }) =>
      keeper.change(`purge:${randomUUID()}`, [id], async ({ store }) => {
        const [entrants] = await store.read({ table: "entrants", where: { playerId: id } });
        const battles = entrants.flatMap(({ battleId }) => [
          ...forgetJournal(battleId),
          { table: "battles" as const, remove: { id: battleId } },
        ]);
        // Only test accounts sell and bid in their auction, so nobody who stays is owed anything from it.
        const lots = { table: "lots" as const, remove: { test: true } };
        return { changes: [...battles, lots, { table: "accounts", remove: { id } }], reply: null };
      }),
    ),
  );
  return accounts.length;
}
