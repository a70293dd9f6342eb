import { DEFAULT_PREFERENCES, type Preferences, printable, readPreferences } from "@wellduel/client-core";
import { FIELDS, type Field, normalise, TABLE_COMMENTS, valueAt, withValueAt } from "./fields.ts";
import { type Entry, type Statement, statementsOf } from "./statements.ts";

const FORMAT = 1;
const COMMENT_COLUMN = 26;

interface Reading {
  readonly values: Preferences;
  /** Each starts with its line. */
  readonly mistakes: readonly string[];
  /** False if some of it could not be understood, so that a change might land in the wrong place. */
  readonly isEditable: boolean;
}

const linesOf = (text: string) => text.split(/\r\n|\r|\n/);
const fullName = ({ table, name }: Field) => (table ? `${table}.${name}` : name);
const BY_NAME = new Map(FIELDS.map((field) => [normalise(fullName(field)), field]));
const fieldOf = ({ path }: Entry) => BY_NAME.get(normalise(path.join(".")));

/** For strings, booleans, whole numbers and lists of them, JSON's spelling is TOML's. */
const toml = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(toml).join(", ")}]` : JSON.stringify(value);

function unknownName({ path }: Entry): string {
  const siblings = FIELDS.filter(({ table }) => normalise(table) === normalise(path.slice(0, -1).join(".")));
  const home = FIELDS.find(({ name }) => normalise(name) === normalise(path.at(-1) ?? ""));
  const tables = [...new Set(FIELDS.flatMap(({ table }) => table || []))].join(", ");
  if (siblings.length === 0) return `there is no table [${path.slice(0, -1).join(".")}]. There are: ${tables}.`;
  if (home) return `"${path.at(-1)}" belongs ${home.table ? `under [${home.table}]` : "above the first table"}.`;
  return `there is no setting "${path.join(".")}". There are: ${siblings.map(({ name }) => name).join(", ")}.`;
}

function brokenLine(line: string): string {
  if (/[“”‘’]/.test(line)) return 'its quotation marks are curly. Use straight ones: "like this".';
  const field = FIELDS.find(({ name }) => normalise(name) === normalise(line.split(/[=:]/)[0] ?? ""));
  const example = field
    ? `${field.name} = ${toml(field.write(valueAt(DEFAULT_PREFERENCES, field.path)))}`
    : 'name = "Ada"';
  return `this is not TOML. Write it like ${example}${field?.comment ? ` (${field.comment})` : ""}.`;
}

/** A wrong setting keeps its default, and every other counts. */
export function readSettings(text: string): Reading {
  const lines = linesOf(text);
  const { statements, brokenLines } = statementsOf(lines);
  const garbled = lines.flatMap((line, index) => (line.includes("\ufffd") ? index : []));
  const mistakes = new Map([
    ...brokenLines.map((index) => [index, brokenLine(lines[index] ?? "")] as const),
    ...garbled.map((index) => [index, "this is not UTF-8. Save the file as UTF-8."] as const),
  ]);
  const lineOf = new Map<string, { readonly index: number; readonly field: Field }>();
  let given: unknown = {};
  for (const { start: index, entries } of statements.filter(({ start }) => !garbled.includes(start))) {
    for (const entry of entries) {
      if (normalise(entry.path.join()) === "format") {
        if (entry.value !== FORMAT)
          mistakes.set(index, `format must be ${FORMAT}. A file from a newer Wellduel is read as far as it can be.`);
        continue;
      }
      const field = fieldOf(entry);
      const earlier = field && lineOf.get(field.path.join());
      if (!field || earlier) {
        mistakes.set(
          index,
          earlier ? `${fullName(earlier.field)} is already set on line ${earlier.index + 1}.` : unknownName(entry),
        );
        continue;
      }
      lineOf.set(field.path.join(), { index, field });
      try {
        given = withValueAt(given, field.path, field.read(entry.value));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        mistakes.set(index, `${fullName(field)} must be ${error.message}.`);
      }
    }
  }
  const { values, mistakes: wrong } = readPreferences(given);
  for (const { path, expected } of wrong) {
    const at = lineOf.get(path.join());
    if (at) mistakes.set(at.index, `${fullName(at.field)} must be ${expected}.`);
  }
  const worded = [...mistakes]
    .sort(([a], [b]) => a - b)
    .map(([index, words]) => printable(`line ${index + 1}: ${words}`));
  return { values, mistakes: worded, isEditable: brokenLines.length + garbled.length === 0 };
}

function lineFor(field: Field, values: Preferences, comment = field.comment && `# ${field.comment}`): string {
  const line = `${field.name} = ${toml(field.write(valueAt(values, field.path)))}`;
  return comment ? `${line.padEnd(COMMENT_COLUMN)} ${comment}` : line;
}

export function newSettings(values: Preferences): string {
  const lines = FIELDS.flatMap((field, index) => {
    const { table } = field;
    const comment = TABLE_COMMENTS[table] ? [`# ${TABLE_COMMENTS[table]}`] : [];
    const heading = table ? ["", ...comment, `[${table}]`] : [...comment, `format = ${FORMAT}`];
    return [...(table === FIELDS[index - 1]?.table ? [] : heading), lineFor(field, values)];
  });
  return `${lines.join("\n")}\n`;
}

/** The comments in a statement: each `#` that is not within quotation marks starts one. */
function commentsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => /^(?:[^#"']|"(?:[^"\\]|\\.)*"|'[^']*')*(#.*)$/.exec(line)?.[1] ?? []);
}

/** An inline table comes back as one line for each of its names. */
function rewritten(
  lines: readonly string[],
  { start, end, table, entries }: Statement,
  field: Field,
  values: Preferences,
): string[] {
  const comments = commentsIn(lines.slice(start, end));
  const written = entries.map((entry) => {
    const name = entry.path
      .slice(table.length)
      .map((part) => (/^[\w-]+$/.test(part) ? part : toml(part)))
      .join(".");
    return fieldOf(entry) === field
      ? lineFor({ ...field, name }, values, comments.pop() ?? "")
      : `${name} = ${toml(entry.value)}`;
  });
  return [...comments, ...written];
}

function withField(lines: readonly string[], field: Field, values: Preferences): string[] {
  const { statements } = statementsOf(lines);
  const own = statements.find(({ entries }) => entries.some((entry) => fieldOf(entry) === field));
  if (own) return lines.toSpliced(own.start, own.end - own.start, ...rewritten(lines, own, field, values));
  const last = statements.findLast(({ table }) => normalise(table.join(".")) === normalise(field.table));
  if (last || !field.table) return lines.toSpliced(last?.end ?? 0, 0, lineFor(field, values));
  // A table that was made by dotted names, or inline, may not be given a heading.
  const [top] = field.table.split(".");
  const maker = statements.find(
    ({ table, entries }) =>
      entries.some(({ path }) => path.length > table.length + 1 && normalise(path[0] ?? "") === top) &&
      normalise(field.table).startsWith(normalise(table.join("."))),
  );
  if (maker) {
    const added = { path: fullName(field).split("."), value: null };
    return lines.toSpliced(
      maker.start,
      maker.end - maker.start,
      ...rewritten(lines, { ...maker, entries: [...maker.entries, added] }, field, values),
    );
  }
  return [...lines, `[${field.table}]`, lineFor(field, values), ""];
}

/** Changes the lines of the settings that differ, and no others. The text must be editable. */
export function changedSettings(text: string, before: Preferences, after: Preferences): string {
  const changed = FIELDS.filter(({ path }) => toml(valueAt(before, path)) !== toml(valueAt(after, path)));
  return changed
    .reduce((lines, field) => withField(lines, field, after), linesOf(text))
    .join(text.includes("\r\n") ? "\r\n" : "\n");
}
