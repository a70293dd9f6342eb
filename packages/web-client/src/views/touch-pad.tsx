import { KEYS, type Key, type Parts } from "@wellduel/client-core";
import { useEffect } from "preact/hooks";
import { type Point, Swipe } from "../input/swipe.ts";

type UsedParts = Parts<"keyboard">;

const SMALLEST_STEP_PX = 18;

/** Each thumb's keys, with their icons on a grid of 24. */
const THUMBS: readonly Readonly<Partial<Record<Key, string>>>[] = [
  { hard: "M6 4l6 6 6-6M6 10l6 6 6-6M5 20h14", left: "M15 5l-7 7 7 7", right: "M9 5l7 7-7 7", soft: "M5 9l7 7 7-7" },
  {
    hold: "M4 8h15l-4-4M20 16H5l4 4",
    ccw: "M4 4v6h6M4.5 10a8 8 0 1 1 .5 6",
    cw: "M20 4v6h-6M19.5 10a8 8 0 1 0-.5 6",
    flip: "M6 19V10a6 6 0 0 1 12 0v9M14 15l4 4 4-4",
  },
];

const pointOf = ({ clientX, clientY, timeStamp }: PointerEvent): Point => ({ x: clientX, y: clientY, ms: timeStamp });

/** The seat that a touch plays, with the keys that its rules have. */
const seatOf = ({ keyboard }: UsedParts) => keyboard.bindings?.seats[0];

function press(parts: UsedParts, id: string, key: Key): void {
  const seat = seatOf(parts)?.seat;
  if (seat !== undefined) parts.keyboard.act(id, { seat, key });
}

function tap(parts: UsedParts, key: Key): void {
  press(parts, "tap", key === "hard" && !seatOf(parts)?.keys.hard ? "floor" : key);
  parts.keyboard.release("tap");
}

function listenToSwipes(parts: UsedParts): () => void {
  const swipes = new Map<number, Swipe>();
  const listening = new AbortController();
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel"}`,
    read: (event: PointerEvent) => readonly Key[] | undefined,
  ) => addEventListener(type, (event) => read(event)?.forEach((key) => void tap(parts, key)), listening);
  on("pointerdown", (event) => {
    if (event.pointerType !== "touch" || !(event.target instanceof Element) || !event.target.closest(".boards"))
      return [];
    const cellPx = (document.querySelector(".own > .well")?.clientWidth ?? 0) / 10;
    const turn = event.clientX < innerWidth / 3 && seatOf(parts)?.keys.ccw ? "ccw" : "cw";
    swipes.set(event.pointerId, new Swipe(pointOf(event), Math.max(SMALLEST_STEP_PX, cellPx), turn));
    return [];
  });
  on("pointermove", (event) => swipes.get(event.pointerId)?.move(pointOf(event)));
  on("pointerup", (event) => {
    const keys = swipes.get(event.pointerId)?.end(pointOf(event));
    swipes.delete(event.pointerId);
    return keys;
  });
  on("pointercancel", ({ pointerId }) => void swipes.delete(pointerId));
  return () => listening.abort();
}

function ThumbButton({
  parts,
  gameKey,
  sign,
}: {
  readonly parts: UsedParts;
  readonly gameKey: Key;
  readonly sign: string;
}) {
  const release = ({ pointerId }: PointerEvent) => parts.keyboard.release(`finger ${pointerId}`);
  return (
    <button
      type="button"
      class={gameKey}
      tabIndex={-1}
      aria-label={parts.text.actions[gameKey]}
      onPointerDown={({ pointerId }) => press(parts, `finger ${pointerId}`, gameKey)}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      // Safari would take two quick taps for a zoom, and a long one for a menu.
      onTouchStart={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={sign} />
      </svg>
    </button>
  );
}

/** Each finger is a key of its own, so one can hold a direction while another rotates. */
export function TouchPad({ parts }: { readonly parts: UsedParts }) {
  const { touch } = parts.preferences;
  const keys = KEYS.filter((key) => seatOf(parts)?.keys[key]);
  useEffect(() => (touch === "buttons" ? undefined : listenToSwipes(parts)), [touch]);
  if (touch === "swipes") return null;
  return THUMBS.map((signs, thumb) => (
    <div key={thumb} class={`thumb thumb-${thumb}`}>
      {keys.map((key) => signs[key] && <ThumbButton key={key} parts={parts} gameKey={key} sign={signs[key]} />)}
    </div>
  ));
}
