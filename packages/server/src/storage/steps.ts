/** Rows in one statement, which keeps under every database's limit on parameters. */
const ROWS_AT_ONCE = 200;

/**
 * Divides rows among statements. The journal writes many with each, since on a busy node every answer from PostgreSQL
 * waits for a turn of the event loop.
 */
export function inSteps<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, step) =>
    items.slice(step * ROWS_AT_ONCE, (step + 1) * ROWS_AT_ONCE),
  );
}
