import { inspect } from "node:util";
import { printable } from "@wellduel/protocol";
import pino from "pino";
import pretty from "pino-pretty";
import { type ServeSettings, secretsIn } from "./settings.ts";

export interface Log {
  info(line: string): void;
  fault(error: unknown): void;
  /** The text with no secret in it. */
  hide(text: string): string;
}

/** Logs to standard error. */
export function openLog(settings: ServeSettings): Log {
  const { stderr } = process;
  const secrets = secretsIn(settings);
  const hide = (text: string) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "[hidden]"), text);
  // A log on a full disk must not end the server.
  stderr.on("error", () => {});
  const isText = settings.logFormat === "auto" ? stderr.isTTY : settings.logFormat === "text";
  const stream = isText
    ? pretty({ destination: stderr, colorize: stderr.isTTY && stderr.hasColors(), translateTime: "SYS:HH:MM:ss" })
    : stderr;
  const logger = pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    stream,
  );
  return {
    hide,
    info: (line) => logger.info(printable(hide(line))),
    fault: (error) => logger.error(hide(inspect(error)).split("\n").map(printable).join("\n")),
  };
}
