import { goalOf } from "@wellduel/engine";
import { RECORD_TABLES, type RecordTable } from "@wellduel/protocol";

/** As in the leaderboard's address: a mode, with its goal unless that is the default. */
export type RecordTableName = `${RecordTable["mode"]}${"" | `-${number}`}`;

export const tableName = ({ mode, goal }: RecordTable): RecordTableName =>
  goal === undefined || goal === goalOf({ mode }) ? mode : `${mode}-${goal}`;

/** The default goal may be written out too, as in `sprint-40`. */
export const tableNamed = (name: string | null) =>
  RECORD_TABLES.find((table) => name === tableName(table) || name === `${table.mode}-${table.goal}`);
