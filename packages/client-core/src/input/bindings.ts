import { hasManySeats, KEYS, type Key, type Rules } from "@wellduel/engine";
import { COMMANDS, type Command, type KeyMap, type KeySet } from "../state/key-map.ts";

export type Meaning = { readonly seat: number; readonly key: Key } | { readonly command: Command };

/** What the keys of one device mean in one game. */
export interface Bindings {
  /** One for each seat that the device plays, with only the keys that the rules have. */
  readonly seats: readonly { readonly seat: number; readonly keys: KeySet }[];
  readonly commands: KeySet;
}

/** Where a held key cannot be told from a tap, Shift with a move goes all the way. */
const SLIDES: Readonly<Partial<Record<Key, Key>>> = { wallLeft: "left", wallRight: "right", floor: "soft" };

function inRules(rules: Rules, set: KeySet): KeySet {
  const shifted = (move: Key | undefined) => ((move && set[move]) || []).map((code) => `Shift+${code}`);
  return Object.fromEntries(rules.keys.map((key) => [key, [...(set[key] ?? []), ...shifted(SLIDES[key])]]));
}

function commandsFor(
  rules: Rules,
  seated: boolean,
  { pause = [], restart, ...others }: KeySet,
  hard: readonly string[],
): KeySet {
  // With many seats the host pauses, playing or not, and the hard-drop key of those who may not would only bring errors.
  if (hasManySeats(rules.seats)) return { ...others, pause };
  if (!seated) return others;
  return {
    ...others,
    pause: rules.keys.includes("hard") ? pause : [...pause, ...hard],
    restart: rules.seats === 1 ? restart : [],
  };
}

export function keyboardBindings(keys: KeyMap, rules: Rules, seats: readonly number[]): Bindings {
  const sets = seats.length > 1 ? [keys.left, keys.right] : [keys.single];
  return {
    seats: seats.map((seat, index) => ({ seat, keys: inRules(rules, sets[index] ?? {}) })),
    commands: commandsFor(
      rules,
      seats.length > 0,
      { ...(rules.practice ? keys.practice : keys.targets), ...keys.commands, quit: ["Escape"] },
      keys.single.hard,
    ),
  };
}

/** At one keyboard the first pad has the left seat and the second the right. Otherwise every pad has the one seat. */
export function padBindings({ pad }: KeyMap, rules: Rules, seats: readonly number[], padNumber: number): Bindings {
  const own = seats.length > 1 ? seats.slice(padNumber, padNumber + 1) : seats;
  return {
    seats: own.map((seat) => ({ seat, keys: inRules(rules, pad) })),
    commands: commandsFor(rules, own.length > 0, pad, []),
  };
}

/** If two actions share a key, a game key comes before a command, and otherwise the first listed wins. */
export function meaningIn({ seats, commands }: Bindings, code: string): Meaning | null {
  for (const { seat, keys } of seats) {
    const key = KEYS.find((each) => keys[each]?.includes(code));
    if (key) return { seat, key };
  }
  const command = COMMANDS.find((each) => commands[each]?.includes(code));
  return command ? { command } : null;
}
