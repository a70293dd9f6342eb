import { SHARED_ERRORS, type SharedErrorCode, type Wording } from "@wellduel/protocol";
import { connection } from "./english/connection.ts";
import { field } from "./english/field.ts";
import { home } from "./english/home.ts";
import { match } from "./english/match.ts";
import { options } from "./english/options.ts";
import { records } from "./english/records.ts";
import { replay } from "./english/replay.ts";
import { rooms } from "./english/rooms.ts";

/** Labels that load on demand go by this. It is not the player's language where a terminal cannot draw that. */
const language: { readonly locale: "en" | "zh-CN" } = { locale: "en" };
/** The server words its own errors in English. */
const errors: Readonly<Record<SharedErrorCode, Wording> & Record<string, Wording>> = SHARED_ERRORS;

/** Every other language has this table's type, so a missing string does not compile. */
export const english = {
  ...language,
  ...home,
  ...rooms,
  ...match,
  ...field,
  ...records,
  ...replay,
  ...options,
  ...connection,
  errors,
};

export type Text = typeof english;
