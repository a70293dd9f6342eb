import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot, botLevel, hasOpponent, type Level, Program, TbpThinker, type Thinker, tbpObstacle } from "@wellduel/bot";
import { type Address, type Client, english, inviteUrl, verdict } from "@wellduel/client-core";
import {
  BOT_LEVELS,
  botName,
  charactersOf,
  isName,
  LIMITS,
  printable,
  type ServerMessage,
  systemClock,
} from "@wellduel/protocol";
import { addressFrom, givenPassword, nameFrom } from "../arguments.ts";
import { checkServer, dialTo } from "../dial.ts";
import { messageOf, UserError } from "../user-error.ts";
import { thinkerPool } from "./server-bots.ts";

const DEFAULT_LEVEL = 3;
/** Long enough for a `leave` to be sent. */
const LEAVE_MS = 100;
const GIVE_UP_MS = 60_000;

export interface BotFlags {
  readonly level?: number;
  readonly tbp?: string;
  readonly name?: string;
  /** A room's, where the address has none. */
  readonly code?: string | undefined;
}

interface BotConfig {
  readonly name: string;
  readonly level: Level;
  readonly thinker: Thinker;
  /** Such a bot cannot play all rules. */
  readonly isTbp: boolean;
  onGameOver?(): void;
}

/** Prints the bot's invite and results. Calls `end` when it should exit: with null, or with an error message. */
function progressReporter({ serverUrl, code }: Address, isTbp: boolean, end: (problem: string | null) => void) {
  let entered = false;
  let hadOpponent = false;
  let lastMatch: string | undefined;
  let giveUp: NodeJS.Timeout | undefined;
  return ({ room, status, lanUrl, entering, game }: Client, message: ServerMessage | null) => {
    if (status === "reconnecting")
      giveUp ??= setTimeout(() => end("The connection to the server was lost."), GIVE_UP_MS);
    if (message?.type === "welcome") {
      clearTimeout(giveUp);
      giveUp = undefined;
    }
    if (message?.type === "error" && (status === "stopped" || (!room && !entering))) end(printable(message.message));
    if (message?.type !== "room" || !room) return;
    const obstacle = isTbp && game.rules && tbpObstacle(game.rules);
    if (obstacle)
      return end(
        `A TBP bot needs the modern rules with hold, or rules close to them such as league. This room has ${obstacle}.`,
      );
    if (!entered) console.log(`Seated and ready in ${inviteUrl(lanUrl ?? serverUrl, room.code)}`);
    if (room.result && room.result.match !== lastMatch)
      console.log(printable(verdict(english, room.result).filter(Boolean).join(". ")));
    entered = true;
    lastMatch = room.result?.match;
    // A bot that joined by invite leaves with its opponent. One that opened the room waits for another.
    if (hadOpponent && !hasOpponent(room) && code !== null) end(null);
    hadOpponent = hasOpponent(room);
  };
}

async function tbpConfig(
  program: Program,
  piecesPlaced: () => number,
  level: number = BOT_LEVELS.max,
): Promise<BotConfig> {
  const thinker = new TbpThinker(program, piecesPlaced);
  const given = printable(await thinker.greet()).normalize("NFC");
  const name = charactersOf(given.slice(0, 500)).slice(0, LIMITS.nameCharacters).join("").trim();
  return {
    name: isName(name) ? name : "TBP bot",
    level: { ...botLevel(level), slipPercent: 0 },
    thinker,
    isTbp: true,
    onGameOver: () => thinker.stop(),
  };
}

function builtInConfig(end: (problem: string) => void, level = DEFAULT_LEVEL): BotConfig {
  const thinker = thinkerPool((error) => end(`The bot's search failed: ${messageOf(error)}`)).thinker(level);
  return { name: botName(level), level: botLevel(level), thinker, isTbp: false };
}

/** `wellduel bot`: plays until its opponent leaves, it is told to stop, or something fails. */
export async function runBot(pasted: string, flags: BotFlags): Promise<void> {
  const address = addressFrom(pasted, flags.code);
  const chosenName = nameFrom(flags.name);
  await checkServer(address.serverUrl);
  const program = flags.tbp === undefined ? null : new Program(flags.tbp);
  let bot: Bot | undefined;
  const piecesPlaced = () => bot?.client.game.prediction?.board(bot.client.room?.you[0] ?? 0)?.pieces ?? 0;

  const problem = await new Promise<string | null>((end) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => end(null));
    program?.failure.then((why) => end(`The TBP bot ${why}${why.includes("\n") ? "" : "."}`));
    const seat = ({ name, level, thinker, isTbp, onGameOver }: BotConfig) => {
      const report = progressReporter(address, isTbp, end);
      const onChange = (message: ServerMessage | null) => {
        if (!bot) return;
        const phase = bot.client.room?.phase;
        if (phase === "over" || phase === "lobby") onGameOver?.();
        report(bot.client, message);
      };
      const dial = dialTo(address.serverUrl);
      bot = new Bot({
        password: givenPassword(),
        dial,
        clock: systemClock,
        draw: randomInt,
        name: chosenName ?? name,
        level,
        thinker,
        onChange,
      });
      bot.start(address.code === null ? { type: "create" } : { type: "join", code: address.code });
    };
    if (program) tbpConfig(program, piecesPlaced, flags.level).then(seat);
    else seat(builtInConfig(end, flags.level));
  });

  bot?.stop();
  await Promise.all([program?.quit(), sleep(LEAVE_MS)]);
  if (problem !== null) throw new UserError(problem);
  process.exit(0);
}
