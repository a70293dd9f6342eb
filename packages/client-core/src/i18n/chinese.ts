import { connection } from "./chinese/connection.ts";
import { field } from "./chinese/field.ts";
import { home } from "./chinese/home.ts";
import { match } from "./chinese/match.ts";
import { options } from "./chinese/options.ts";
import { records } from "./chinese/records.ts";
import { replay } from "./chinese/replay.ts";
import { rooms } from "./chinese/rooms.ts";
import { chineseErrors } from "./chinese-errors.ts";
import type { Text } from "./english.ts";

export const chinese: Text = {
  locale: "zh-CN",
  ...home,
  ...rooms,
  ...match,
  ...field,
  ...records,
  ...replay,
  ...options,
  ...connection,
  errors: chineseErrors,
};
