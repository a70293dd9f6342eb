type Direction = readonly [x: number, y: number];

export const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Of many controls with `data-arrows`, Tab stops at only one. */
const FOCUSABLE = ':is(button, input, select, summary):not([tabindex="-1"]), [data-arrows]';
/** How much worse a step to the side is than one ahead. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP_PX = 100;

const gap = (from: readonly [number, number], to: readonly [number, number]) =>
  Math.max(0, to[0] - from[1], from[0] - to[1]);

/** A closed `details` still gives its contents a box. */
const isShown = (control: Element) =>
  control.getClientRects().length > 0 && !control.matches("details:not([open]) > :not(summary) *");

/** Null for a box that is not in that direction. */
function distance(from: DOMRect, to: DOMRect, [x, y]: Direction): number | null {
  const ahead =
    x > 0 ? to.left - from.right : x < 0 ? from.left - to.right : y > 0 ? to.top - from.bottom : from.top - to.bottom;
  const aside =
    x === 0 ? gap([from.left, from.right], [to.left, to.right]) : gap([from.top, from.bottom], [to.top, to.bottom]);
  return ahead < -2 || to.width === 0 ? null : ahead + SIDEWAYS_COST * aside;
}

/**
 * Moves the focus to the nearest control in a direction, for arrow keys and gamepads. If there is none, a result's long
 * tables scroll that way instead. Returns whether there was a control.
 */
export function moveFocus(direction: Direction): boolean {
  const controls = [...(document.querySelector(".dialog") ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)];
  const from = controls.find((each) => each === document.activeElement)?.getBoundingClientRect();
  const costed = controls.flatMap((control, index) => {
    const cost = from ? distance(from, control.getBoundingClientRect(), direction) : index;
    return cost === null || !isShown(control) ? [] : [{ control, cost }];
  });
  const [nearest] = costed.sort((a, b) => a.cost - b.cost);
  if (nearest) nearest.control.focus({ focusVisible: true });
  else
    for (const table of document.querySelectorAll(".dialog section")) table.scrollBy(0, direction[1] * SCROLL_STEP_PX);
  return nearest !== undefined;
}

export function focusMain(): void {
  document.querySelector<HTMLElement>(".button.main")?.focus();
}
