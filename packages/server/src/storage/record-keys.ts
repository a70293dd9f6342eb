import { goalOf } from "@wellduel/engine";
import { RECORD_TABLES, type RoomSettings } from "@wellduel/protocol";

/** The `mode` of a row of records. With a mode's default goal it is the mode alone, as the first release stored it. */
export function recordKey({ mode, goal }: Pick<RoomSettings, "mode" | "goal">): string {
  return goal === undefined || goal === goalOf({ mode }) ? mode : `${mode}-${goal}`;
}

/** The rows in the order of the tables, each with its table's mode, and its goal unless that is the default. */
export function byTable<Row extends { readonly mode: string }>(rows: readonly Row[]) {
  return RECORD_TABLES.flatMap((table) => {
    const key = recordKey(table);
    const names = { mode: table.mode, ...(key !== table.mode && { goal: table.goal }) };
    return rows.filter(({ mode }) => mode === key).map(({ mode: _, ...row }) => ({ ...row, ...names }));
  });
}
