// Nothing in Redis needs to last: after it has been away, each process says again what it has.
import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import type { Commons } from "./commons.ts";

const SOCKET_COUNT_LIFE_SECONDS = 86_400;

class WatchedPresence extends RedisPresence {
  get connections(): Redis[] {
    return [this.pub, this.sub] as Redis[];
  }
}

export async function redisCommons(url: string, publicAddress: string, log: Logger): Promise<Commons> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // Colyseus awaits few of its commands, so one that failed would end the process. They wait for Redis instead.
    maxRetriesPerRequest: null,
    retryStrategy: () => 500,
    enableAutoPipelining: true,
  });
  let trouble: Error | undefined;
  redis.on("error", (err) => {
    trouble = err;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw new Error(`Cannot reach Redis at ${new URL(url).host}: ${(trouble ?? error).message}`);
  });
  const report = (): void => log.error("lost Redis; running battles go on, and joins wait for it");
  redis.once("reconnecting", report).on("ready", () => redis.off("reconnecting", report).once("reconnecting", report));

  const presence = new WatchedPresence(redis);
  return {
    presence,
    driver: new RedisDriver(redis),
    publicAddress,
    isReachable: () => presence.connections.every(({ status }) => status === "ready"),
    limiter: (name, rate) =>
      new RateLimiterRedis({
        ...rate,
        storeClient: redis,
        keyPrefix: `limit:${name}`,
        rejectIfRedisNotReady: true,
        insuranceLimiter: new RateLimiterMemory(rate),
      }),
    shareSockets(address, count) {
      const key = `sockets:${address}`;
      void (count > 0 ? redis.hset(key, matchMaker.processId, count) : redis.hdel(key, matchMaker.processId));
      void redis.expire(key, SOCKET_COUNT_LIFE_SECONDS);
    },
    socketsOf: (address) => redis.hgetall(`sockets:${address}`),
    onReconnect(listener) {
      for (const connection of presence.connections) connection.on("ready", listener);
    },
    close() {
      // Whatever is still unsent would be rejected, with nobody waiting for it.
      for (const connection of presence.connections)
        if (connection.status === "ready") void connection.quit().catch(() => {});
    },
  };
}
