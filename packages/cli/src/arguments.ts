import { type Address, parseAddress } from "@wellduel/client-core";
import { cleanName, printable, Refusal } from "@wellduel/protocol";
import envPaths from "env-paths";
import { UserError } from "./user-error.ts";

/** The platform's default folders: `data` for a server, `config` for a player. */
export const FOLDERS = envPaths("wellduel", { suffix: "" });

export function addressFrom(pasted: string): Address {
  const address = parseAddress(pasted);
  if (address) return address;
  throw new UserError(
    `"${printable(pasted)}" is not a server's address or an invite. Try one like http://host:7420/r/K7QX2.`,
  );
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
