import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { withCommand } from "./default-command.ts";
import { type PlayFlags, playOffline, playOnline } from "./terminal/play.ts";
import { exitWith } from "./user-error.ts";

const program = new Command("wellduel")
  .description(`${manifest.description}.\nWith no command, it plays: at the address that it is given, or else offline.`)
  .version(manifest.version)
  // What follows a mistyped flag may be a secret.
  .configureOutput({ outputError: (text, write) => write(text.replace(/(unknown option '[^=']*)=.*'/, "$1'")) })
  .addHelpText(
    "after",
    `
Examples:
  wellduel serve                           Start a server and print its address
  wellduel http://host:7420/r/K7QX2        Join an invite
  wellduel play host K7QX2                 Join a room by its code
  wellduel http://host:7420/t/K7QX2M4C     Enter or follow a tournament
  wellduel play host --name Ada            See a server's rooms
  wellduel watch host K7QX2                Spectate
  wellduel bot host K7QX2 --level 4        Add a bot to a room
  WELLDUEL_PASSWORD=… wellduel play host   Give a private server's password`,
  );

program
  .command("play")
  .description("play in this terminal; with no address, offline")
  .argument("[url]", "a server, an invite, or a link to a tournament or a set-up of rules")
  .argument("[code]", "a room or a tournament on that server")
  .option("--name <name>", "your name for this run")
  .option("--rules-file <file>", "open a new room with the set-up of rules in this file")
  .action((url: string | undefined, code: string | undefined, flags: PlayFlags) =>
    url === undefined ? playOffline(flags) : playOnline(url, { ...flags, code }),
  );

program
  .command("watch")
  .description("spectate in this terminal")
  .argument("<url>", "a server or an invite")
  .argument("[code]", "a room or a tournament on that server")
  .option("--name <name>", "your name for this run")
  .action((url: string, code: string | undefined, flags: PlayFlags) =>
    playOnline(url, { ...flags, code, watch: true }),
  );

async function main(words: readonly string[]): Promise<void> {
  const isCommand = (word: string) => program.commands.some((command) => command.name() === word);
  // The other commands are loaded only when needed, so that the terminal's first screen comes sooner.
  if (words[0] !== undefined && !isCommand(words[0])) (await import("./commands.ts")).addCommands(program);
  await program.parseAsync(withCommand(words, isCommand), { from: "user" });
}

main(process.argv.slice(2)).catch(exitWith);
