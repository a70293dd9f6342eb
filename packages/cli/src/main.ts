import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { type PlayFlags, playOffline, playOnline } from "./terminal/play.ts";
import { exitWith } from "./user-error.ts";

const program = new Command("wellduel")
  .description(`${manifest.description}.\nWith no command, it opens the menu for offline play.`)
  .version(manifest.version)
  // What follows a mistyped flag may be a secret.
  .configureOutput({ outputError: (text, write) => write(text.replace(/(unknown option '[^=']*)=.*'/, "$1'")) })
  .addHelpText(
    "after",
    `
Examples:
  wellduel serve                                  Start a server and print its address
  wellduel play http://host:7420/r/K7QX2          Join an invite
  wellduel play host --name Ada                   See a server's rooms
  wellduel watch http://host:7420/r/K7QX2         Spectate
  wellduel bot http://host:7420/r/K7QX2 --level 4 Add a bot to a room
  WELLDUEL_PASSWORD=… wellduel play host          Give a private server's password`,
  );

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

async function main([command = "play", ...others]: readonly string[]): Promise<void> {
  // The other commands are loaded only when needed, so that the terminal's first screen comes sooner.
  if (command !== "play" && command !== "watch") (await import("./commands.ts")).addCommands(program);
  await program.parseAsync([command, ...others], { from: "user" });
}

main(process.argv.slice(2)).catch(exitWith);
