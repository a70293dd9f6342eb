import { type Address, parseAddress } from "@wellduel/client-core";
import { cleanName, isRoomCode, isTournamentCode, normalCode, printable, Refusal } from "@wellduel/protocol";
import envPaths from "env-paths";
import { UserError } from "./user-error.ts";

/** The platform's default folders: `data` for a server, `config` for a player. */
export const FOLDERS = envPaths("wellduel", { suffix: "" });

/** `code` is a room's or a tournament's, given as a word of its own. */
export function addressFrom(pasted: string, code?: string): Address {
  const word = pasted.trim();
  if (isRoomCode(word))
    throw new UserError(
      `${normalCode(word)} is a room's code, which needs its server. Use the whole invite, like http://host:7420/r/${normalCode(word)}.`,
    );
  if (isTournamentCode(word))
    throw new UserError(
      `${normalCode(word)} is a tournament's code, which needs its server. Use the whole link, like http://host:7420/t/${normalCode(word)}.`,
    );
  const address = parseAddress(pasted);
  if (!address)
    throw new UserError(
      `"${printable(pasted)}" is not a server's address or an invite. Try one like http://host:7420/r/K7QX2.`,
    );
  if (code === undefined) return address;
  if (!/^[A-Z\d]+$/.test(normalCode(code)))
    throw new UserError(`"${printable(code)}" is not a room's code. One looks like K7QX2.`);
  return { serverUrl: address.serverUrl, watch: address.watch, code: normalCode(code) };
}

export function nameFrom(flag: string | undefined): string | undefined {
  try {
    return flag === undefined ? undefined : cleanName(flag);
  } catch (error) {
    throw error instanceof Refusal ? new UserError(`--name: ${error.message}`) : error;
  }
}

/** A private server's password. It is not a flag, since other users of a machine can read a command line. */
export const givenPassword = () => process.env.WELLDUEL_PASSWORD?.trim() || undefined;
