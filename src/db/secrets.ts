import { randomUUID } from "node:crypto";
import type { Keeper } from "./keeper.ts";

export type SecretName = "signingKey" | "adminPasswordHash";

export async function readSecret(keeper: Keeper, id: SecretName): Promise<string | undefined> {
  return (await keeper.read().record("secrets", id))?.value;
}

/** Answers whether it was stored: without `replace`, one that is there already stays. */
export async function storeSecret(
  keeper: Keeper,
  id: SecretName,
  value: string,
  { replace = false } = {},
): Promise<boolean> {
  const outcome = await keeper.change<null, "exists">(`secret:${randomUUID()}`, [], async (reading) => {
    if ((await reading.record("secrets", id)) && !replace) return { refusal: "exists" };
    return { changes: [{ table: "secrets", put: { id, version: 0, value } }], reply: null };
  });
  return "reply" in outcome;
}
