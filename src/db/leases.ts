// Which process runs which battle. A process may write for its battles only while its row in `hosts` stands, and
// whoever removes that row has thereby stopped it, however long it was paused.
import type { Commit, Store } from "./store.ts";

/** The versions of the hosts' rows, by id. Each write of a host raises its own. */
export async function readHosts(store: Store): Promise<Map<string, number>> {
  const [hosts] = await store.read({ table: "hosts" });
  return new Map(hosts.map(({ id, version }) => [id, version]));
}

export async function takeLease(store: Store, id: string): Promise<void> {
  await store.commit({ expect: [], changes: [{ table: "hosts", put: { id, version: 1, since: Date.now() } }] });
}

/** Answers false, having written nothing, if the lease is gone. */
export async function commitAsHost(store: Store, id: string, changes: Commit["changes"]): Promise<boolean> {
  for (;;) {
    const [[host]] = await store.read({ table: "hosts", where: { id } });
    if (!host) return false;
    const verdict = await store.commit({ expect: [{ table: "hosts", id, version: host.version }], changes });
    if (verdict !== "conflict") return true;
  }
}

/** Answers false if the host has written since `version`. */
export async function endLease(store: Store, id: string, version: number): Promise<boolean> {
  const verdict = await store.commit({
    expect: [{ table: "hosts", id, version }],
    changes: [{ table: "hosts", remove: { id } }],
  });
  return verdict !== "conflict";
}

/** Takes over battles whose host has no lease, and answers with their ids. Others may be doing the same. */
export async function claimOrphans(store: Store, host: string, limit: number): Promise<string[]> {
  const [keepers, hosts] = await store.read({ table: "custodies", distinct: "host" }, { table: "hosts" });
  const gone = keepers.map((keeper) => keeper.host).filter((id) => !hosts.some((live) => live.id === id));
  if (gone.length === 0) return [];
  const [orphans] = await store.read({ table: "custodies", where: { host: gone }, limit });
  const claims = orphans.map(async ({ id, version }) => {
    const changes: Commit["changes"] = [{ table: "custodies", put: { id, version, host } }];
    return (await store.commit({ expect: [{ table: "custodies", id, version }], changes })) === "conflict" ? [] : [id];
  });
  return (await Promise.all(claims)).flat();
}
