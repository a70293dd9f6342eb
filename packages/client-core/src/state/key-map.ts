import { KEYS, type Key, STRATEGIES } from "@wellduel/engine";
import * as z from "zod/mini";

/** In a match of many seats. For one who watches, a board is followed, and any strategy follows the action again. */
export const AIM_COMMANDS = [...STRATEGIES, "nextStrategy", "previousBoard", "nextBoard"] as const;
export type AimCommand = (typeof AIM_COMMANDS)[number];
export const PRACTICE_COMMANDS = ["undo", "redo", "hint", "setUp"] as const;
export type PracticeCommand = (typeof PRACTICE_COMMANDS)[number];
export const COMMANDS = ["pause", "restart", "chat", "mute", "quit", ...AIM_COMMANDS, ...PRACTICE_COMMANDS] as const;
export type Command = (typeof COMMANDS)[number];
type KeyAction = Key | Command;

export const MOST_KEYS = 4;
/** The menus need these. */
export const RESERVED_KEYS = ["Escape", "Tab"];

/** Physical keys, as a browser's `KeyboardEvent.code` names them. A gamepad's are like `Pad0` and `Axis1-`. */
const codes = z
  .array(
    z.string().check(
      z.refine((code) => /^[A-Z]\w{0,30}[+-]?$/.test(code) && !RESERVED_KEYS.includes(code), {
        error: "a list of keys' names, without Escape and Tab",
      }),
    ),
  )
  .check(z.maxLength(MOST_KEYS));

const gameKeys = z.object({
  left: codes,
  right: codes,
  soft: codes,
  hard: codes,
  cw: codes,
  ccw: codes,
  flip: codes,
  hold: codes,
  wallLeft: codes,
  wallRight: codes,
  floor: codes,
} satisfies Record<Key, unknown>);

const steppedAim = { nextStrategy: codes, previousBoard: codes, nextBoard: codes };
const practiceKeys = { undo: codes, redo: codes, hint: codes, setUp: codes };

export const keyMap = z.object({
  /** One player has the keyboard. */
  single: gameKeys,
  left: gameKeys,
  right: gameKeys,
  commands: z.object({ pause: codes, restart: codes, chat: codes, mute: codes }),
  targets: z.object({ even: codes, random: codes, attackers: codes, weakest: codes, ...steppedAim }),
  practice: z.object(practiceKeys),
  pad: z.extend(gameKeys, { pause: codes, restart: codes, quit: codes, ...steppedAim, ...practiceKeys }),
});
export type KeyMap = z.infer<typeof keyMap>;
export type KeySetName = keyof KeyMap;
export type KeySet = Readonly<Partial<Record<KeyAction, readonly string[]>>>;

const NONE = { flip: [], wallLeft: [], wallRight: [], floor: [] };
const ARROWS = { ...NONE, left: ["ArrowLeft"], right: ["ArrowRight"], soft: ["ArrowDown"] };

export const DEFAULT_KEYS: KeyMap = {
  single: {
    ...ARROWS,
    hard: ["Space"],
    cw: ["ArrowUp", "KeyX"],
    ccw: ["KeyZ"],
    flip: ["KeyA"],
    hold: ["KeyC", "ShiftLeft", "ShiftRight"],
  },
  left: {
    ...NONE,
    left: ["KeyA"],
    right: ["KeyD"],
    soft: ["KeyS"],
    hard: ["Space"],
    cw: ["KeyW"],
    ccw: ["KeyQ"],
    hold: ["KeyE"],
  },
  right: { ...ARROWS, hard: ["Enter", "NumpadEnter"], cw: ["ArrowUp"], ccw: ["Period"], hold: ["Slash"] },
  commands: { pause: ["KeyP"], restart: ["KeyR"], chat: ["KeyT"], mute: ["KeyM"] },
  targets: {
    ...{ even: ["Digit1"], random: ["Digit2"], attackers: ["Digit3"], weakest: ["Digit4"], nextStrategy: [] },
    ...{ previousBoard: ["KeyQ"], nextBoard: ["KeyW"] },
  },
  practice: { undo: ["KeyU", "Backspace"], redo: ["KeyY"], hint: ["KeyH"], setUp: ["KeyE"] },
  pad: {
    ...NONE,
    left: ["Pad14", "Axis0-"],
    right: ["Pad15", "Axis0+"],
    soft: ["Pad13", "Axis1+"],
    hard: ["Pad12"],
    cw: ["Pad1"],
    ccw: ["Pad0"],
    flip: ["Pad3"],
    hold: ["Pad2", "Pad4", "Pad5"],
    pause: ["Pad9"],
    restart: [],
    quit: ["Pad8"],
    nextStrategy: ["Pad6"],
    previousBoard: ["Axis2-"],
    nextBoard: ["Pad7", "Axis2+"],
    ...{ undo: ["Pad10"], redo: [], hint: ["Pad11"], setUp: [] },
  },
};

export interface Slot {
  readonly set: KeySetName;
  readonly action: KeyAction;
}

export function codesOf(keys: KeyMap, { set, action }: Slot): readonly string[] {
  const actions: KeySet = keys[set];
  return actions[action] ?? [];
}

export function slotsOf(set: KeySetName): Slot[] {
  return [...KEYS, ...COMMANDS].filter((action) => action in DEFAULT_KEYS[set]).map((action) => ({ set, action }));
}

export function withCodes(keys: KeyMap, { set, action }: Slot, changed: readonly string[]): KeyMap {
  return { ...keys, [set]: { ...keys[set], [action]: changed } };
}
