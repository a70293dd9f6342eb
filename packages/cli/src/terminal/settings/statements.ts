import { isRecord } from "@wellduel/client-core";
import { parse, TomlError } from "smol-toml";

/** No setting takes more lines than this. */
const LONGEST_STATEMENT = 40;

export interface Entry {
  /** As it is written, with its table's name first. */
  readonly path: readonly string[];
  readonly value: unknown;
}

/** A table's heading, or one `name = value`. Lines count from 0, and `end` is the one after it. */
export interface Statement {
  readonly start: number;
  readonly end: number;
  readonly table: readonly string[];
  /** Several for an inline table, and none for a heading. */
  readonly entries: readonly Entry[];
}

function entriesOf(value: unknown, path: readonly string[]): Entry[] {
  const fields = isRecord(value) && !(value instanceof Date) ? Object.entries(value) : [];
  return fields.length > 0 ? fields.flatMap(([name, each]) => entriesOf(each, [...path, name])) : [{ path, value }];
}

function attempt(lines: readonly string[]): unknown {
  try {
    // TOML has these two in lower case only.
    return parse(
      lines.join("\n").replace(/^([^=#]*=\s*)(true|false)\b/i, (_, name, value) => name + value.toLowerCase()),
    );
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** Reads statement by statement, so that each is known by its lines, and so that one that is not TOML spoils no other. */
export function statementsOf(lines: readonly string[]): { statements: Statement[]; brokenLines: number[] } {
  const statements: Statement[] = [];
  const brokenLines: number[] = [];
  let lastBroken = -2;
  let table: readonly string[] | null = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const line = lines[start]?.trim() ?? "";
    if (line === "" || line.startsWith("#")) continue;
    const lastEnd = Math.min(lines.length, start + LONGEST_STATEMENT);
    let value = attempt(lines.slice(start, end));
    while (value === undefined && end < lastEnd) value = attempt(lines.slice(start, ++end));
    if (value === undefined) {
      // The rest of a list that is broken is no further mistake.
      if (/^[\w.-]+\s*[=:]|^\[/.test(line) || lastBroken !== start - 1) brokenLines.push(start);
      lastBroken = start;
      end = start + 1;
    }
    // Names under an unreadable heading are skipped, since their table is unknown.
    if (line.startsWith("[")) table = value === undefined ? null : (entriesOf(value, [])[0]?.path ?? null);
    if (table && value !== undefined)
      statements.push({ start, end, table, entries: line.startsWith("[") ? [] : entriesOf(value, table) });
  }
  return { statements, brokenLines };
}
