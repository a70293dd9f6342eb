import { type Address, parseAddress } from "@wellduel/client-core";
import { cleanName, isName, isRoomCode, isTournamentCode } from "@wellduel/protocol";
import type { ColourDepth, Environment } from "@wellduel/term-client";

export const USAGE = [
  "This is Wellduel, a game. There is no shell here, and no commands or files.",
  "  ssh -t -p PORT HOST              the menu",
  "  ssh -t -p PORT HOST CODE         join a room",
  "  ssh -t -p PORT HOST watch CODE   spectate",
  "  ssh -t -p PORT HOST t/CODE       open a tournament",
].join("\r\n");

/** The variables that are taken from a client. Nothing else reads them. */
export const VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];

/** Logins that machines come with, or that someone types because ssh wants one. */
const GENERIC_LOGINS =
  `root admin administrator user guest anyone anonymous nobody me test play player game watch wellduel
  ssh git ubuntu debian centos fedora kali alpine pi core ec2-user azureuser vagrant node vscode codespace runner
  mobile owner`.split(/\s+/);
/** Android gives each app a user of its own. */
const APP_LOGIN = /^u\d+_a\d+$/;

const TOURNAMENT_LINK = /(?:^|\/)t\/([a-z\d]{1,16})\/?(?:\?|$)/i;

const isCode = (word: string) => isRoomCode(word) || isTournamentCode(word);

/** The name to offer to a player who has none: the user name of the login, if it looks like a person's. */
export function offeredName(userName: string): string | undefined {
  const isGeneric = GENERIC_LOGINS.includes(userName.toLowerCase()) || APP_LOGIN.test(userName);
  return isGeneric || isCode(userName) || !isName(userName) ? undefined : cleanName(userName);
}

/**
 * Reads what follows the host on ssh's command line: nothing, a room's or a tournament's code or link, or a link to a
 * set-up. Null for anything else. With nothing there, the user name may be a code.
 */
export function destinationOf(command: string, userName = ""): Omit<Address, "serverUrl"> | null {
  const [, watch, word = ""] = /^\s*(watch\s+)?(\S{0,1000})\s*$/i.exec(command) ?? [null, undefined, " "];
  if (word === "" && !watch) return { code: isCode(userName) ? userName.toUpperCase() : null, watch: false };
  const setup = word.includes("/new-room/") && !watch ? parseAddress(word)?.setup : undefined;
  if (setup !== undefined) return { code: null, watch: false, setup };
  const tournament = isTournamentCode(word) ? word : TOURNAMENT_LINK.exec(word)?.[1];
  if (tournament) return { code: null, watch: false, tournament: tournament.toUpperCase() };
  const invite = word.includes("/r/") ? parseAddress(word) : null;
  const code = invite?.code ?? (/^[a-z\d]{5}$/i.test(word) ? word.toUpperCase() : null);
  return code ? { code, watch: watch !== undefined || invite?.watch === true } : null;
}

/** ssh passes on `TERM`, but `COLORTERM` only if it is told to. */
export function depthOf(term: string, { NO_COLOR, COLORTERM = "" }: Environment): ColourDepth {
  if (NO_COLOR || /^vt\d|-mono$/.test(term)) return 1;
  if (/truecolor|24bit/.test(COLORTERM) || /kitty|ghostty|alacritty|wezterm|foot|direct/.test(term)) return 24;
  return term.includes("256") ? 8 : 4;
}
