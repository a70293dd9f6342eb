import { BOT_LEVELS, DEFAULT_PORT, LIMITS, type Range } from "@wellduel/protocol";
import { Command, InvalidArgumentError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { BotFlags } from "./bots/guest.ts";
import type { CopyFlags } from "./data.ts";
import { exitWith } from "./failure.ts";
import { FOLDERS } from "./folders.ts";
import type { ServeFlags } from "./serve.ts";
import { type PlayFlags, playOffline, playOnline } from "./terminal/play.ts";

function wholeNumber({ min, max }: Range) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function origins(text: string, earlier: readonly string[] = []): string[] {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError("An origin looks like https://example.com.");
}

// Every command but the terminal's loads its code late, so that the first screen does not wait for it.
const program = new Command("wellduel")
  .description(`${manifest.description}.\nWith no command, it opens the menu for offline play.`)
  .version(manifest.version)
  .addHelpText(
    "after",
    `
Examples:
  wellduel serve                                  Host, then open the address that it prints
  wellduel play http://host:7420/r/K7QX2          Join an invite
  wellduel play host --name Ada                   See a server's rooms
  wellduel watch http://host:7420/r/K7QX2         Spectate
  wellduel bot http://host:7420/r/K7QX2 --level 4 Seat a bot`,
  );

program
  .command("serve")
  .description("host a server, with the browser client")
  .option("--host <address>", "listen on this address alone (default: all interfaces)")
  .option("--port <number>", "0 picks a free one", wholeNumber({ min: 0, max: 65535 }), DEFAULT_PORT)
  .option("--ssh-port <number>", "serve the terminal client by ssh", wholeNumber({ min: 0, max: 65535 }))
  .option("--data <folder>", "the server's folder, which it locks", FOLDERS.data)
  .option("--allow-origin <origin>", "let pages of another site connect; may be repeated", origins)
  .option("--max-bots <number>", "the most bots that it runs at once", wholeNumber({ min: 0, max: 200 }), LIMITS.bots)
  .option(
    "--keep-replays <days>",
    "drop replays older than this (default: keep them all)",
    wholeNumber({ min: 1, max: 36_500 }),
  )
  .action(async (flags: ServeFlags) => (await import("./serve.ts")).runServe(flags));

program
  .command("play")
  .description("play in this terminal; with no address, offline")
  .argument("[url]", "a server or an invite")
  .option("--name <name>", "your name for this run")
  .action((url: string | undefined, flags: PlayFlags) =>
    url === undefined ? playOffline(flags) : playOnline(url, flags),
  );

program
  .command("watch")
  .description("spectate in this terminal")
  .argument("<url>", "a server or an invite")
  .action((url: string) => playOnline(url, { watch: true }));

program
  .command("bot")
  .description("play as a program: join an invite, or open a room on a server and wait")
  .argument("<url>", "an invite or a server")
  .option(
    "--level <1-5>",
    "how well it plays; with --tbp, only how fast (default: 3, or 5 with --tbp)",
    wholeNumber(BOT_LEVELS),
  )
  .option("--tbp <command>", "let this program choose the moves, through the Tetris Bot Protocol")
  .option("--name <name>", "its name")
  .action(async (url: string, flags: BotFlags) => (await import("./bots/guest.ts")).runBot(url, flags));

program
  .command("replay")
  .description("watch a replay in this terminal")
  .argument("<file-or-url>", "a replay file, or a replay's link")
  .option("--verify", "play it through the engine, print its result, and fail if it is damaged")
  .action(async (source: string, flags: { verify?: boolean }) =>
    (await import("./replay.ts")).runReplay(source, flags),
  );

program
  .command("backup")
  .description("copy a server's data to one file; the server may be running")
  .argument("<file>")
  .option("--data <folder>", "the server's folder", FOLDERS.data)
  .option("--force", "overwrite the file")
  .action(async (file: string, flags: CopyFlags) => (await import("./data.ts")).runBackup(file, flags));

program
  .command("restore")
  .description("put a backup into a stopped server's folder")
  .argument("<file>")
  .option("--data <folder>", "the server's folder", FOLDERS.data)
  .option("--force", "replace the data that is there, keeping it under another name")
  .action(async (file: string, flags: CopyFlags) => (await import("./data.ts")).runRestore(file, flags));

const typed = process.argv.slice(2);
program.parseAsync(typed.length > 0 ? typed : ["play"], { from: "user" }).catch(exitWith);
