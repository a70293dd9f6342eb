import { isRoomCode, isTournamentCode } from "@wellduel/protocol";

/** No command has one of these, so a mistyped command is still reported as one. */
const ADDRESS = /^[^-].*[.:/]|^[.:/]|^localhost$/i;

const isCode = (word: string) => isRoomCode(word) || isTournamentCode(word);

/**
 * Puts the command first, where it was left out: `wellduel INVITE`, `wellduel host K7QX2` and `wellduel --name Ada` all
 * mean `play`.
 */
export function withCommand(words: readonly string[], isCommand: (word: string) => boolean): string[] {
  const nameLength = words[0] === "--name" ? 2 : Number(words[0]?.startsWith("--name=") ?? false);
  const [name, rest] = [words.slice(0, nameLength), words.slice(nameLength)];
  const [first, second = ""] = rest;
  const meansPlay =
    first === undefined ||
    first.startsWith("--rules-file") ||
    (!isCommand(first) && (ADDRESS.test(first) || [first, second].some(isCode)));
  return [...(meansPlay ? ["play"] : []), ...rest, ...name];
}
