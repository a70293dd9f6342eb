import {
  type ClientMessageOf,
  CODE_ALPHABET,
  normalCode,
  ROOM_CODE_LENGTH,
  TOURNAMENT_CODE_LENGTH,
} from "@wellduel/protocol";
import type { Runtime } from "./runtime.ts";

const SECRET_BYTES = 24;
const LINK_CODE_LENGTH = 10;

type Random = Runtime<"randomBytes">;

function newCode({ randomBytes }: Random, length: number): string {
  return Array.from(randomBytes(length), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
}

export const newRoomCode = (random: Random) => newCode(random, ROOM_CODE_LENGTH);
export const newTournamentCode = (random: Random) => newCode(random, TOURNAMENT_CODE_LENGTH);
export const newLinkCode = (random: Random) => newCode(random, LINK_CODE_LENGTH);

export function newSecret({ randomBytes }: Random): string {
  return randomBytes(SECRET_BYTES).toString("base64url");
}

/** A token starts with its room's code, so finding a room by its code is the only look-up that a server needs. */
export function newToken(random: Random, code: string): string {
  return `${code}.${newSecret(random)}`;
}

export function codeOfToken(token: string): string {
  return token.split(".", 1).join("");
}

/** For a match or a profile. It cannot be guessed. */
export function newId({ randomBytes }: Random): string {
  return randomBytes(16).toString("hex");
}

/** The room that an entry is for. */
export function codeOfEntry(entry: ClientMessageOf<"join" | "watch" | "resume">): string {
  return entry.type === "resume" ? codeOfToken(entry.token) : normalCode(entry.code);
}
