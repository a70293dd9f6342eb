import { hasManySeats, type Key, STRATEGIES } from "@wellduel/engine";
import { mayPause } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { meaningIn } from "../input/bindings.ts";
import { keyCap } from "../input/key-names.ts";
import type { Command } from "../state/key-map.ts";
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
  const { commands } = bindings;
  const { room, isPlaying, matchIsOn } = parts.client;
  const isMany = hasManySeats(room?.seats.length ?? 0);
  const watches = isMany && matchIsOn && !isPlaying;
  const seats = watches ? [] : bindings.seats;
  const offered = (["pause", "restart", "chat", "quit"] as const).filter((each) =>
    each === "chat" ? parts.chat.isAvailable : each !== "pause" || !room || mayPause(room),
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
  // A move or an older command may have one of these keys, and then keeps it.
  const reaches = (name: Command, code: string) => {
    const meaning = meaningIn(bindings, code);
    return meaning !== null && "command" in meaning && meaning.command === name;
  };
  const capsOfAll = (names: readonly Command[]) => [
    capsOf(names.flatMap((name) => (commands[name] ?? []).filter((code) => reaches(name, code)))),
  ];
  const boards = capsOfAll(["previousBoard", "nextBoard"]);
  const aims = isMany && isPlaying && parts.client.game.rules?.sendsGarbage;
  return [
    ...(aims ? [hint("strategy", capsOfAll(STRATEGIES)), hint("target", boards)] : []),
    ...(watches ? [hint("follow", boards), hint("automatic", capsOfAll(["even"]))] : []),
    ...hints,
    hint("slide", hasReleases ? [] : slides),
    ...offered.map((command) => hint(command, [capsOf(commands[command] ?? [])])),
  ].filter(({ caps }) => caps.some(({ length }) => length > 0));
}

/** The keys that work in this room, on this keyboard. */
export const keyHelp = memoize(
  (parts: UsedParts) => [
    parts.client.room,
    parts.client.isPlaying,
    parts.preferences,
    parts.text,
    parts.keyboard.hasReleases,
    parts.keyboard.labels,
  ],
  hintsOf,
);
