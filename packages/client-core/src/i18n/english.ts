import { ERROR_MESSAGES, type ErrorCode, type ErrorDetail } from "@wellduel/protocol";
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
const errors: Readonly<Record<ErrorCode, (detail: ErrorDetail) => string>> = ERROR_MESSAGES;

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
