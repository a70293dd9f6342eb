import { DEFAULT_PREFERENCES, isRecord } from "@wellduel/client-core";
import { RULE_SET_NAMES } from "@wellduel/engine";
import { framesIn } from "@wellduel/protocol";
import { codeOfCharacter, KEY_CODES } from "@wellduel/term-client";

/** One line of the settings file. */
export interface Field {
  /** Its table and name in the file. */
  readonly table: string;
  readonly name: string;
  /** Its path in `Preferences`. */
  readonly path: readonly string[];
  readonly comment?: string | undefined;
  /** Converts to a preference's value, still to be validated, or throws a `RangeError` that says what is allowed. */
  read(written: unknown): unknown;
  write(value: unknown): unknown;
}

/** Names are the same whatever their case, and with or without their `_` or `-`. */
export const normalise = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const asIs = { read: (value: unknown) => value, write: (value: unknown) => value };
const time = { ...asIs, read: (value: unknown) => (typeof value === "string" ? (framesIn(value) ?? value) : value) };
const optionalText = {
  read: (value: unknown) => (typeof value === "string" ? value.trim().normalize("NFC") || null : value),
  write: (value: unknown) => value ?? "",
};

/** With `unset`, that word stands for null. */
function oneOf(values: readonly string[], unset?: string) {
  const words = unset ? [unset, ...values] : values;
  return {
    comment: words.join(", "),
    write: (value: unknown) => value ?? unset,
    read(written: unknown) {
      const given =
        typeof written === "boolean" ? (written ? "on" : "off") : String(written).replace(/color/i, "colour");
      const word = words.find((each) => normalise(each) === normalise(given));
      if (!word) throw new RangeError(`one of ${words.join(", ")}`);
      return word === unset ? null : word;
    },
  };
}

const keyName = (code: string) => code.replace(/^(Key|Digit|Arrow)/, "");

/** Also as the options show it, such as "L Ctrl" or "Num 4". A modifier with no side, such as "Shift", names both keys. */
function namesOf(code: string): string[] {
  const [, modifier, side = ""] = /^(Shift|Control|Alt)(Left|Right)$/.exec(code) ?? [];
  const names = modifier ? [code, modifier, side + modifier, side[0] + modifier] : [code, keyName(code)];
  return names.flatMap((name) => [name, name.replace("Control", "Ctrl").replace("Numpad", "Num")]).map(normalise);
}

function codesNamed(name: string): string[] {
  const typed = name.length === 1 && codeOfCharacter(name);
  const codes = typed ? [typed] : KEY_CODES.filter((code) => NAMES.get(code)?.includes(normalise(name)));
  if (codes.length === 0) throw new RangeError(`a list of ${KEY_NAMES}`);
  return codes;
}

const NAMES = new Map(KEY_CODES.map((code) => [code, namesOf(code)]));
const KEY_NAMES = 'keys such as "X", "7", "/", "Left", "Space", "Enter", "Home", "Shift", "ShiftLeft" or "Numpad4"';

const keyList = {
  write: (codes: unknown) => (Array.isArray(codes) ? codes.map(keyName) : codes),
  read: (written: unknown) => [...new Set([written].flat().map(String).flatMap(codesNamed))],
};

function field(
  table: string,
  preference: string,
  form: Pick<Field, "read" | "write" | "comment">,
  comment = form.comment,
): Field {
  return { table, name: snakeCase(preference), path: [preference], ...form, comment };
}

function keyFields(set: "single" | "left" | "right" | "commands" | "targets" | "practice"): Field[] {
  const actions = Object.keys(DEFAULT_PREFERENCES.keys[set]).filter((action) => action !== "mute");
  return actions.map((action) => ({ ...field(`keys.${set}`, action, keyList), path: ["keys", set, action] }));
}

const FIGURE_COMMENTS: Readonly<Record<string, string>> = {
  pps: "pieces a second",
  apm: "attack a minute",
  vs: "attack and garbage cleared, in 100 seconds",
  kpp: "keys a piece",
  faults: "finesse: keys beyond the fewest",
  chain: "the back-to-back chain, and its surge",
};

function figureField(name: string): Field {
  const form = oneOf(["auto", "on", "off"]);
  const comment = [form.comment, FIGURE_COMMENTS[name] ?? []].flat().join(": ");
  return { ...field("figures", name, form, comment), path: ["figures", name] };
}

export const FIELDS: readonly Field[] = [
  field("", "name", optionalText, "1 to 24 characters; empty until you choose one"),
  field("", "partner", optionalText, "the right player, with two at one keyboard"),
  field("", "language", oneOf(["en", "zh-CN"], "auto")),
  field("", "echo", asIs, "true or false: show your keys at once, before the server has answered"),
  field("", "chat", asIs, "true or false"),
  field("", "botLevel", asIs, "1 to 5"),
  field("", "rules", oneOf(RULE_SET_NAMES), `of your next room: ${RULE_SET_NAMES.join(", ")}`),
  field("", "public", asIs, "true or false: whether your next room is listed"),
  field("", "recentServers", asIs, "up to 8, the latest first"),
  field("handling", "das", time, "1 to 30: before a held direction repeats"),
  field("handling", "arr", time, "0 to 10: between repeats; 0 goes straight to the wall"),
  field("handling", "soft", time, "0 to 10: for a row of soft drop; 0 goes straight to the floor"),
  field("handling", "softFactor", asIs, "5 to 40: soft drop is this many times gravity; 0 uses soft"),
  field("handling", "dasCut", time, "0 to 20: at a rotation or a new piece, a direction held against a wall waits"),
  field("handling", "keepCharge", asIs, "true or false: the earlier of two directions goes on with no new delay"),
  field("handling", "initialTurn", asIs, "true or false: a rotation key that is down acts on a new piece"),
  field("handling", "initialHold", asIs, "true or false: the same for hold"),
  field("handling", "guard", asIs, "true or false: ignore a hard drop just after a piece locks by itself"),
  field("look", "theme", oneOf(["auto", "dark", "light"])),
  field("look", "palette", oneOf(["standard", "colourBlind", "pattern"])),
  field("look", "ascii", oneOf(["auto", "on", "off"])),
  field("look", "ghost", asIs, "true or false"),
  field("look", "grid", asIs, "true or false"),
  ...Object.keys(DEFAULT_PREFERENCES.figures).map(figureField),
  ...(["single", "left", "right", "commands", "targets", "practice"] as const).flatMap(keyFields),
];

export const TABLE_COMMENTS: Readonly<Record<string, string>> = {
  "": "Wellduel's terminal settings. Options in the game changes this file too, and keeps your comments.",
  handling:
    'In frames, 60 to a second, such as 7.5; or like "125 ms". They count where the terminal reports key releases.',
  figures: "What is shown beside a board. With auto, a figure shows where it suits the game.",
  "keys.single": `Up to four ${KEY_NAMES}.`,
  "keys.left": "Two at one keyboard.",
  "keys.practice": "In free play. A key that moves a piece, or is one of the commands, keeps that meaning.",
  "keys.targets": "With more than two boards. A key that is also listed above keeps that meaning.",
};

export function valueAt(values: unknown, path: readonly string[]): unknown {
  return path.reduce((value, name) => (isRecord(value) ? value[name] : undefined), values);
}

export function withValueAt(values: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const fields = isRecord(values) ? values : {};
  return { ...fields, [name]: withValueAt(fields[name], rest, value) };
}
