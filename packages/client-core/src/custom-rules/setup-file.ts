import { decodeText, excerpt, printable } from "@wellduel/protocol";
import type { ReadFile } from "../state/platform.ts";
import { DEFAULT_PREFERENCES, isRecord } from "../state/preferences.ts";
import {
  FIELD_NAMES,
  fieldNamed,
  plainSetup,
  presetNamed,
  type RuleSetup,
  readingFrom,
  SetupError,
  withCheckedValue,
} from "./rule-setup.ts";

export { roomChangeOf, SetupError } from "./rule-setup.ts";

const FORMAT = "wellduel-rules";
const VERSION = 1;
const MOST_KILOBYTES = 64;
/** No more of a file need be read: this much shows that it is too large. */
const SETUP_BYTES_TO_READ = MOST_KILOBYTES * 1000 + 1;

const GZIP_MARK = "31,139";
const REPLAY_MARK = /"format"\s*:\s*"wellduel-replay"/;
/** A line of the terminal's settings.toml. */
const TOML_LINE = /^(\[[\w.]+\]\s*$|\w+ *= )/m;

/** `name` is the one that it is saved under, if any. */
export function setupFile(
  { preset, preview, hold, custom }: RuleSetup,
  name = "",
): { name: string; bytes: Uint8Array } {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, preset, preview, hold, custom }, null, 2);
  const text = json.replace(/\[[^\]]*\]/g, (table) => table.replace(/\s/g, "").replaceAll(",", ", "));
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [preset];
  return { name: `${FORMAT}-${words.join("-")}.json`, bytes: new TextEncoder().encode(`${text}\n`) };
}

/** Where a JSON parser stopped, if it says. */
function lineOf(error: unknown, text: string): string | undefined {
  const [, position] = /position (\d+)/.exec(String(error)) ?? [];
  return position
    ? String(text.slice(0, Number(position)).split("\n").length)
    : /at line (\d+)/.exec(String(error))?.[1];
}

function parsed(bytes: Uint8Array): unknown {
  if (bytes.subarray(0, 2).join() === GZIP_MARK) throw new SetupError(({ mistakes }) => mistakes.compressed);
  const text = decodeText(bytes.subarray(0, SETUP_BYTES_TO_READ)).trim();
  if (REPLAY_MARK.test(text)) throw new SetupError(({ mistakes }) => mistakes.replay);
  if (bytes.length >= SETUP_BYTES_TO_READ) throw new SetupError(({ mistakes }) => mistakes.tooLarge(MOST_KILOBYTES));
  try {
    return JSON.parse(text);
  } catch (error) {
    const isUnclosed = text.startsWith("{") && text.split("{").length > text.split("}").length;
    const cause = text === "" ? "empty" : isUnclosed ? "cutShort" : TOML_LINE.test(text) ? "settings" : null;
    throw new SetupError(({ mistakes }) => (cause ? mistakes[cause] : mistakes.notJson(lineOf(error, text))));
  }
}

function setupIn({ preset, preview, hold, custom = {}, ...others }: Readonly<Record<string, unknown>>): RuleSetup {
  const plain = plainSetup(presetNamed(preset));
  const [stray] = Object.keys(others);
  if (stray !== undefined) {
    const isRule = FIELD_NAMES.some((name) => name === stray);
    throw new SetupError(({ mistakes }) => mistakes[isRule ? "misplaced" : "unknown"](excerpt(stray)));
  }
  if (!isRecord(custom)) throw new SetupError(({ mistakes }) => mistakes.notAnObject);
  return [...Object.entries({ preview, hold }), ...Object.entries(custom)]
    .filter(([, value]) => value !== undefined)
    .reduce((setup, [name, value]) => withCheckedValue(setup, fieldNamed(name), value, "null"), plain);
}

/** Throws an error that names the cause. */
export function setupFromFile(bytes: Uint8Array): RuleSetup {
  const file = parsed(bytes);
  const { format, version, ...fields } = isRecord(file) ? file : {};
  if (format !== FORMAT) {
    const isSettings = typeof format === "number" && Object.keys(DEFAULT_PREFERENCES).some((name) => name in fields);
    throw new SetupError(({ mistakes }) => (isSettings ? mistakes.settings : mistakes.otherFormat(FORMAT)));
  }
  if (typeof version === "number" && version > VERSION) throw new SetupError(({ mistakes }) => mistakes.newer(version));
  return readingFrom("inFile", () => {
    if (version !== VERSION) throw new SetupError((words) => words.mustBe('"version"', String(VERSION)));
    return setupIn(fields);
  });
}

/** `name` is for the error. */
export async function readSetupFile(name: string, read: ReadFile): Promise<RuleSetup> {
  const failed = (cause: "noFile" | "unreadable") => new SetupError(({ mistakes }) => mistakes[cause](printable(name)));
  const bytes = await read(SETUP_BYTES_TO_READ).catch(() => Promise.reject(failed("unreadable")));
  if (!bytes) throw failed("noFile");
  return setupFromFile(bytes);
}
