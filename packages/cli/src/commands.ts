import { BOT_LEVELS } from "@wellduel/protocol";
import type { Command } from "commander";
import type { BotFlags } from "./bots/run-bot.ts";
import type { ReplayFlags } from "./replay.ts";
import type { AdminFlags } from "./server/admin.ts";
import { readSettings, withSettings } from "./server/settings.ts";
import { UserError } from "./user-error.ts";

const ADMIN_COMMANDS = {
  rooms: "list every room, private ones too",
  players: "list every connection",
  bans: "list the bans",
  tournaments: "list the tournaments that are open or running, private ones too",
  "announce <text...>": "show a message to everyone",
  "close <code>": "close a room or a tournament; its matches are left without a result",
  "kick <id>": "close a connection; in a match that is a forfeit",
  "ban <who...>":
    "ban an address or a profile (by name or id); a connection's id bans both its address and its profile",
  "unban <who...>": "lift the bans of an address, a profile's id or a name",
};

function botLevel(text: string): number {
  const { min, max } = BOT_LEVELS;
  if (/^\d$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UserError(`--level must be a whole number from ${min} to ${max}.`);
}

function addPlayerCommands(program: Command): void {
  program
    .command("bot")
    .description("play as a program: join an invite, or open a room on a server and wait")
    .argument("<url>", "an invite or a server")
    .argument("[code]", "a room on that server")
    .option("--level <1-5>", "how well it plays; with --tbp, only how fast (default: 3, or 5 with --tbp)", botLevel)
    .option("--tbp <command>", "run this program to choose the moves, through the Tetris Bot Protocol")
    .option("--name <name>", "the bot's name")
    .action(async (url: string, code: string | undefined, flags: BotFlags) =>
      (await import("./bots/run-bot.ts")).runBot(url, { ...flags, code }),
    );

  program
    .command("replay")
    .description("watch a replay in this terminal")
    .argument("<file-or-url>", "a replay file, or a replay's link")
    .option("--verify", "re-simulate it, print its result, and fail if it is damaged")
    .option("--review", "print the placements that cost most, each beside a better one")
    .option("--seat <seat-or-name>", "with --review: the one player to review")
    .option("--json", "with --review: print the findings as JSON")
    .action(async (source: string, flags: ReplayFlags) => (await import("./replay.ts")).runReplay(source, flags));
}

function addOperatorCommands(program: Command): void {
  withSettings(program.command("serve").description("run a server, with the browser client")).action(async (flags) => {
    const settings = readSettings(flags);
    await (await import("./server/serve.ts")).runServe(settings);
  });

  const admin = withSettings(program.command("admin").description("manage a running server"), {
    port: "the port of the server on this machine",
    adminToken: "the token that the server was started with",
  })
    .option("--url <url>", "the server, if it is not on this machine")
    .option("--json", "print the server's answer as JSON");
  for (const [usage, description] of Object.entries(ADMIN_COMMANDS)) {
    const command = admin.command(usage).description(description);
    command.action(async () => {
      const subject = command.args.length > 0 ? command.args.join(" ") : undefined;
      await (await import("./server/admin.ts")).runAdmin(
        command.name(),
        subject,
        admin.opts<AdminFlags>(),
        readSettings(admin.opts()),
      );
    });
  }

  withSettings(
    program.command("backup <file>").description("copy a server's data to one file; the server may be running"),
    { data: "the server's data folder" },
  )
    .option("--force", "overwrite the file")
    .action(async (file: string, flags) =>
      (await import("./server/backup.ts")).runBackup(file, readSettings(flags), flags.force === true),
    );

  withSettings(
    program
      .command("restore <file>")
      .description("put a backup into a stopped server's folder, or an empty PostgreSQL database"),
    { data: "the data folder to restore into", database: "restore into this empty PostgreSQL database instead" },
  )
    .option("--force", "replace the data that is in the folder, keeping it under another name")
    .action(async (file: string, flags) =>
      (await import("./server/backup.ts")).runRestore(file, readSettings(flags), flags.force === true),
    );
}

/** Every command but the terminal client's. Each loads its own code only when it is run. */
export function addCommands(program: Command): void {
  addPlayerCommands(program);
  addOperatorCommands(program);
}
