// This process among the others: where a battle starts, who takes over whose, and content that all play by.
import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { keepContent, readArchive } from "../db/contents.ts";
import { claimOrphans } from "../db/leases.ts";
import { Refusal, type RefusalData } from "../schema/refusals.ts";
import { type Launch, launchBattle } from "./launch.ts";
import { callMuster, onMuster } from "./muster.ts";
import { recoverBattles } from "./recovery.ts";
import { refusalFor } from "./refusing.ts";
import { noteAllAgain } from "./register.ts";
import type { Services } from "./services.ts";

/** In a cluster, so that each process gets its share and keeps its pace. */
const CLAIMS_A_BEAT = 100;
const LAUNCH_PATIENCE_MS = 8000;
const CONTENT_TOPIC = "content";

/** `alone` says that no other process can be using the database. */
export async function joinCluster(services: Services, { alone }: { alone: boolean }): Promise<void> {
  const { commons, courier, lease, directory, liveBattles, capacity, keeper, library, log } = services;
  await onMuster(() => {
    noteAllAgain();
    capacity.shareAgain();
    void matchMaker.restoreMissingRoomCaches();
    void matchMaker.stats.persist(true);
  });
  await subscribeIPC(commons.presence, launchTopic(matchMaker.processId), (_method, [launch]) =>
    launchBattle(services, launch).catch((error) => refusalFor(error, log).toJSON()),
  );
  await commons.presence.subscribe(CONTENT_TOPIC, (hash: string) =>
    library
      .adopt(hash, (wanted) => readArchive(keeper.store, wanted))
      .catch((err) => log.error({ err, hash }, "could not take the content that another process loaded")),
  );
  // After the connection has subscribed again.
  commons.onReconnect(() => setTimeout(callMuster, 200));
  await lease.take({ alone });
  await callMuster();
  if (alone) return adoptOrphans(services, Number.MAX_SAFE_INTEGER);

  // A client may ask any process for the content that this one names.
  await keepContent(keeper.store, library.current);
  void lease.watch({
    async gone(host) {
      for (const board of [directory.board, liveBattles.board]) board.forget(host);
      await matchMaker.stats.excludeProcess(host);
      await commons.driver.cleanup?.(host);
      // That may have taken the listing of a battle which has just moved.
      await callMuster();
    },
    // Not awaited: a beat must not wait for Redis.
    beat: async () =>
      void (capacity.takesBattles && commons.isReachable() && courier.track(adoptOrphans(services, CLAIMS_A_BEAT))),
  });
}

async function adoptOrphans(services: Services, limit: number): Promise<void> {
  const { keeper, log } = services;
  try {
    const orphans = await claimOrphans(keeper.store, matchMaker.processId, limit);
    if (orphans.length > 0)
      log.info({ orphans: orphans.length, back: await recoverBattles(services, orphans) }, "brought battles back");
  } catch (err) {
    log.warn({ err }, "could not look for battles to bring back");
  }
}

/** On the process with the fewest rooms that takes it. */
export async function launchAnywhere(services: Services, launch: Launch): Promise<string> {
  const { commons, lease } = services;
  const hosts = (await matchMaker.stats.fetchAll()).filter(({ processId }) => lease.others.get(processId)?.beats === 0);
  for (const { processId, roomCount } of hosts.sort((a, b) => a.roomCount - b.roomCount)) {
    if (services.capacity.takesBattles && roomCount >= matchMaker.stats.local.roomCount) break;
    const answer = await requestFromIPC<string | RefusalData>(
      commons.presence,
      launchTopic(processId),
      "launch",
      [launch],
      LAUNCH_PATIENCE_MS,
    );
    if (typeof answer === "string") return answer;
    if (!["overloaded", "draining", "shutting_down"].includes(answer.code))
      throw new Refusal(answer.code, answer.message);
  }
  return launchBattle(services, launch);
}

/** Has every process take the content that this one has. */
export async function spreadContent({ commons, keeper, library }: Services): Promise<void> {
  await keepContent(keeper.store, library.current);
  commons.presence.publish(CONTENT_TOPIC, library.content().hash);
}

/** Takes no more rooms or battles. With other processes to take them, its battles move; alone, they play to their end. */
export async function drain({ capacity, lease, courier, liveBattles }: Services): Promise<void> {
  capacity.closedFor ??= "draining";
  if (lease.others.size === 0) return;
  // Battles that are just opening must go too.
  await courier.idle();
  for (const id of [...liveBattles.local]) matchMaker.getLocalRoomById(id)?.onBeforeShutdown();
  await courier.idle();
  await lease.giveUp();
}

export async function undrain({ capacity, lease }: Services): Promise<void> {
  if (capacity.closedFor !== "draining") return;
  if (!lease.isHeld) await lease.take();
  capacity.closedFor = undefined;
  await callMuster();
}

function launchTopic(host: string): string {
  return `launch:${host}`;
}
