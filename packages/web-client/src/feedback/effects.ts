import { type BoardEvent, hexColour, type RoomEvent, WIDTH } from "@wellduel/client-core";
import type { DeferredWork } from "../frames/deferred-work.ts";
import { FlashLimiter } from "./flash-limiter.ts";

const MOST_IN_A_LAYER = 60;
const CONFETTI = 36;

const wellOf = (seat: number | null) => document.querySelector<HTMLElement>(`.well[data-seat="${seat}"]`);

/** Adds one element that effects.css animates by these values, and is removed when it ends. Positions are in cells. */
function spawn(
  layer: Element | null | undefined,
  name: string,
  values: Readonly<Record<string, string | number>> = {},
): void {
  if (!layer) return;
  const element = document.createElement("i");
  element.className = name;
  element.style.cssText = Object.entries(values)
    .map(([key, value]) => `--${key}:${value}`)
    .join(";");
  if (layer.childElementCount >= MOST_IN_A_LAYER) layer.firstChild?.remove();
  layer.append(element);
}

/** Effects are CSS animations, so they run no script in each frame and never delay a key. */
export class Effects {
  /** One for the page: two boards that clear in turn must not flash twice as fast. */
  readonly #flashes = new FlashLimiter();
  readonly #pageLayer = Object.assign(document.createElement("div"), { className: "fx sky" });

  constructor(private readonly deferred: DeferredWork) {
    document.body.append(this.#pageLayer);
    addEventListener(
      "animationend",
      ({ target }) => target instanceof Element && target.matches(".fx > i") && deferred.add(() => target.remove()),
    );
  }

  /** `victim` is the seat that an attack would go to. */
  ofBoard(event: BoardEvent, victim: number | null): void {
    const { seat } = event.panel;
    if (event.kind === "lock") this.deferred.add(() => this.#lock(event));
    else if (event.kind === "attack") this.deferred.add(() => this.#attack(seat, victim, event.rows));
    else if (event.kind === "rise") this.deferred.add(() => this.#shake(seat, -Math.min(0.4, 0.1 * (1 + event.rows))));
  }

  ofRoom({ kind, seat }: RoomEvent): void {
    if (kind === "go")
      for (const layer of document.querySelectorAll(".board:not(.mini) > .well > .fx")) spawn(layer, "start");
    if ((kind !== "won" && kind !== "ended") || typeof seat !== "number") return;
    // A winning team is named by its lowest seat, which may not be among the large boards.
    const layer =
      wellOf(seat)?.querySelector(".fx") ?? (kind === "won" ? document.querySelector(".own > .well > .fx") : null);
    for (let piece = 0; piece < CONFETTI; piece++)
      spawn(layer, "confetti", {
        x: Math.random() * WIDTH,
        drift: 6 * Math.random() - 3,
        wait: Math.random(),
        hue: piece * 47,
      });
  }

  #lock({ panel, lock, from }: BoardEvent & { kind: "lock" }): void {
    const layer = wellOf(panel.seat)?.querySelector(".fx");
    const columns = lock.cells.map(([x]) => x);
    const [x, y] = [Math.min(...columns), Math.max(...lock.cells.map(([, row]) => row)) + 1];
    const width = Math.max(...columns) + 1 - x;
    const fall = Math.max(0, ...from.map(([, row]) => row + 1 - y));
    const colour = hexColour(panel.skin.kinds[lock.kind]);
    if (fall > 1) spawn(layer, "trail", { x, y, width, fall, colour });
    if (fall > 1 && panel.own) this.#shake(panel.seat, 0.1 + 0.05 * lock.cleared.length);
    if (lock.spin !== "none") spawn(layer, "ring", { x: x + width / 2, y: y - 1, colour });
    if (lock.cleared.length === 0)
      for (const [column, row] of lock.cells) spawn(layer, "settle", { x: column, y: row });
    const mayFlash = lock.cleared.length > 0 && this.#flashes.allows(performance.now());
    for (const row of lock.cleared) {
      if (mayFlash) spawn(layer, "sweep", { y: row });
      spawn(layer, "sparks", { y: row, colour, reach: Math.min(3, 1.2 + 0.3 * (lock.cleared.length + lock.combo)) });
    }
  }

  /** From the attacker's well to the foot of the victim's meter, which with many seats is on its small board. */
  #attack(seat: number, victim: number | null, rows: number): void {
    // Asking for the wells' positions at once would make the browser lay the page out in the middle of a frame.
    const observer = new IntersectionObserver((wells) => {
      observer.disconnect();
      const positions = wells.map(({ boundingClientRect }) => boundingClientRect);
      this.deferred.add(() => this.#bolt(positions, rows));
    });
    const to = document.querySelector(`.tile[data-seat="${victim}"] > .frame`) ?? wellOf(victim);
    for (const well of [wellOf(seat), to]) if (well) observer.observe(well);
  }

  #bolt([from, to]: readonly DOMRectReadOnly[], rows: number): void {
    if (!from || !to) return;
    spawn(this.#pageLayer, "bolt", {
      x: from.left + from.width / 2,
      y: from.top + from.height / 2,
      "to-x": to.left,
      "to-y": to.bottom - to.width / WIDTH,
      size: (Math.max(from.width, to.width) / WIDTH) * Math.min(1.3, 0.45 + 0.15 * rows),
    });
  }

  #shake(seat: number, cells: number): void {
    wellOf(seat)?.animate({ translate: [`0 ${cells}em`, "0 0"] }, { duration: 160, easing: "ease-out" });
  }
}
