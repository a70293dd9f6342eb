import type { Notice } from "../state/notices.ts";
import {
  changesOf,
  type FieldName,
  fieldNamed,
  fieldOf,
  plainSetup,
  presetNamed,
  type RuleSetup,
  readingFrom,
  roomChangeOf,
  SetupError,
  valueFrom,
  withCheckedValue,
} from "./rule-setup.ts";

/**
 * A set-up as the end of a link, such as `league/attackPlain=0,1,2,5/lockDelay=20`. It is a path and not a query, so that
 * a shell takes it without quotes.
 */
export function pathOf(setup: RuleSetup): string {
  return [setup.preset, ...changesOf(setup).map(([name, value]) => `${name}=${value ?? "level"}`)].join("/");
}

export function setupUrl(serverUrl: string, setup: RuleSetup): string {
  return `${serverUrl.replace(/\/$/, "")}/new-room/${pathOf(setup)}`;
}

/** Some chat programs escape commas and equals signs. */
function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function setupFromPath(path: string): RuleSetup {
  const [preset, ...pairs] = path.split("/").filter(Boolean).map(unescaped);
  const given = new Set<FieldName>();
  function withPair(setup: RuleSetup, pair: string): RuleSetup {
    const [first = "", ...rest] = pair.split("=");
    const name = fieldNamed(first);
    if (given.has(name)) throw new SetupError(({ mistakes }) => mistakes.twice(name));
    given.add(name);
    return withCheckedValue(setup, name, valueFrom(fieldOf(name, setup.preset), rest.join("=")), "level");
  }
  return readingFrom("inLink", () => pairs.reduce(withPair, plainSetup(presetNamed(preset))));
}

/** The room that a link asks for, or what is wrong with it. */
export function roomFromPath(path: string): { room: ReturnType<typeof roomChangeOf> } | { mistake: Notice } {
  try {
    return { room: roomChangeOf(setupFromPath(path)) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { mistake: error.notice };
  }
}
