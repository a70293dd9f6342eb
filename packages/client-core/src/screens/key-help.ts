import type { Key } from "@wellduel/engine";
import type { Text } from "../i18n/english.ts";
import { keyCap } from "../input/key-names.ts";
import { memoize } from "../state/memoize.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "chat" | "keyboard">;

export interface KeyHint {
  readonly id: keyof Text["keys"];
  readonly label: string;
  /** One list of key caps for each key set. */
  readonly caps: readonly (readonly string[])[];
}

const ROWS: readonly (readonly [id: KeyHint["id"], keys: readonly Key[]])[] = [
  ["move", ["left", "right"]],
  ["soft", ["soft"]],
  ["hard", ["hard"]],
  ["cw", ["cw"]],
  ["ccw", ["ccw"]],
  ["flip", ["flip"]],
  ["hold", ["hold"]],
];

function hintsOf(parts: UsedParts): KeyHint[] {
  const { text } = parts;
  const { bindings, hasReleases } = parts.keyboard;
  if (!bindings) return [];
  const { seats, commands } = bindings;
  const offered = (["pause", "restart", "chat", "quit"] as const).filter(
    (each) => each !== "chat" || parts.chat.isAvailable,
  );
  // A keyboard that reports no releases does not report Shift alone either.
  const capsOf = (codes: readonly string[]) =>
    [...new Set(codes.map((code) => keyCap(parts, code)))].filter((cap) => hasReleases || cap !== "Shift");

  const hint = (id: KeyHint["id"], caps: KeyHint["caps"]) => ({ id, label: text.keys[id], caps });
  const hints = ROWS.map(([id, keys]) =>
    hint(
      id,
      seats.map((set) => capsOf(keys.flatMap((key) => set.keys[key] ?? []))),
    ),
  );
  const slides = seats.map(({ keys }) => [
    `Shift+${[keys.left, keys.right, keys.soft].map((codes) => capsOf(codes ?? [])).join("")}`,
  ]);
  return [
    ...hints,
    hint("slide", hasReleases ? [] : slides),
    ...offered.map((command) => hint(command, [capsOf(commands[command] ?? [])])),
  ].filter(({ caps }) => caps.some(({ length }) => length > 0));
}

/** The keys that work in this room, on this keyboard. */
export const keyHelp = memoize(
  (parts: UsedParts) => [
    parts.client.room,
    parts.preferences,
    parts.text,
    parts.keyboard.hasReleases,
    parts.keyboard.labels,
  ],
  hintsOf,
);
