import { touch } from "../browser/device.ts";

/** A browser counts a mouse's clicks by the system's own setting, but not every one counts taps. */
const DOUBLE_TAP = { ms: 300, px: 20 };
/** The same as for game keys after a match. */
const AFTER_PLAY_MS = 500;

/** Drops the clicks on buttons that `isStray` picks, until `signal` aborts. A key or a gamepad presses with no click count. */
function dropClicks(signal: AbortSignal, isStray: (click: MouseEvent, button: HTMLElement | null) => boolean): void {
  function onClick(click: MouseEvent): void {
    const button = click.target instanceof Element ? click.target.closest("button") : null;
    if (click.detail === 0 || !isStray(click, button) || !button) return;
    click.preventDefault();
    click.stopPropagation();
  }
  addEventListener("click", onClick, { capture: true, signal });
}

/**
 * The second click of a double click presses nothing, since its button may have just taken the first one's place.
 * The exception is a button with `data-repeats`, if the first click was on it too. Returns a function that ends this.
 */
export function ignoreSecondClicks(): () => void {
  const listening = new AbortController();
  let last = { ms: Number.NEGATIVE_INFINITY, x: 0, y: 0, repeats: "" };
  dropClicks(listening.signal, ({ detail, clientX: x, clientY: y }, button) => {
    const [ms, repeats] = [performance.now(), button?.dataset.repeats ?? ""];
    const isClose = ms - last.ms < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px;
    const isSecond = detail > 1 || (touch.isInUse && isClose);
    const isStray = isSecond && (repeats === "" || repeats !== last.repeats);
    if (!isStray) last = { ms, x, y, repeats };
    return isStray;
  });
  return () => listening.abort();
}

/**
 * For when a dialog interrupts play. Taps that were meant for the game press none of its buttons, until the fingers have
 * rested for a moment. Returns a function that ends this.
 */
export function ignoreLateTaps(): () => void {
  const listening = new AbortController();
  let lastMs = performance.now();
  const isRecent = () => performance.now() - lastMs < AFTER_PLAY_MS;
  // A finger may be down already.
  let isStillPlaying = true;
  function onPointer({ type }: PointerEvent): void {
    if (type === "pointerdown") isStillPlaying = isRecent();
    if (isStillPlaying) lastMs = performance.now();
  }
  for (const type of ["pointerdown", "pointerup"] as const) addEventListener(type, onPointer, listening);
  dropClicks(listening.signal, (_, button) => touch.isInUse && isRecent() && Boolean(button?.closest(".dialog")));
  return () => listening.abort();
}
