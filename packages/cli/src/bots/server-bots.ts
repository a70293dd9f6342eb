import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Bot, botLevel, ThinkerPool } from "@wellduel/bot";
import { botName, systemClock } from "@wellduel/protocol";
import type { BotSupplier } from "@wellduel/server";
import { dialInProcess } from "../in-process.ts";

const MOST_THREADS = 4;

/** One core is left to the matches. */
export function thinkerPool(reportFault: (error: unknown) => void): ThinkerPool {
  const size = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  return new ThinkerPool(size, () => new Worker(new URL("bot-worker.mjs", import.meta.url)), reportFault);
}

/** The bots that a server seats when a player asks for one. */
export function serverBots(reportFault: (error: unknown) => void, pool = thinkerPool(reportFault)): BotSupplier {
  return {
    nameOf: botName,
    start(level, token, connect) {
      const dial = dialInProcess(connect, reportFault);
      const bot = new Bot({
        dial,
        clock: systemClock,
        draw: randomInt,
        name: botName(level),
        level: botLevel(level),
        thinker: pool.thinker(level),
      });
      bot.start({ type: "resume", token });
      return () => bot.stop();
    },
  };
}
