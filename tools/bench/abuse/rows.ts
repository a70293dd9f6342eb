import { FRAME_ROWS, MESSAGE_ROWS } from "./messages.ts";
import { ROUTE_ROWS } from "./routes.ts";
import type { Row, Rows } from "./row.ts";
import { SSH_ROWS } from "./ssh.ts";

const TABLES: readonly Rows[] = [MESSAGE_ROWS, FRAME_ROWS, ROUTE_ROWS, SSH_ROWS];

export const BASELINE = "no load";

/** Every row by its printed name, with those first that others are read against. */
export const ROWS = new Map<string, Row>([
  [BASELINE, { prepare: async () => () => {} }],
  ...TABLES.flatMap(Object.entries<Rows[string]>)
    .flatMap(([subject, forms]) => Object.entries(forms).map(([form, row]) => [`${subject}: ${form}`, row] as const))
    .sort(([, a], [, b]) => Number(b.spendsStorage ?? false) - Number(a.spendsStorage ?? false)),
]);
