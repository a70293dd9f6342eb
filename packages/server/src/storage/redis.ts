import { once } from "node:events";
import { Redis, type RedisOptions } from "ioredis";

const REDIS_OPTIONS = {
  // Everything is published again each second, so nothing is worth sending late.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 3000,
  // A link that has gone silent is made anew.
  socketTimeout: 3000,
  retryStrategy: () => 200,
} satisfies RedisOptions;

/** It rejects if the first try fails. After that it reconnects by itself, and logs each outage once. */
export async function connectRedis(url: string, log: (line: string) => void): Promise<Redis> {
  const redis = new Redis(url, REDIS_OPTIONS);
  await once(redis, "ready").catch((error) => {
    redis.disconnect();
    throw error;
  });
  let isDown = false;
  const setDown = (isDownNow: boolean, line: string) => {
    if (isDown !== isDownNow) log(line);
    isDown = isDownNow;
  };
  redis.on("error", ({ message }) => setDown(true, `Redis cannot be reached: ${message}.`));
  return redis.on("ready", () => setDown(false, "Redis works again."));
}
