import type { App } from "@wellduel/client-core";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");

/** Whether the last thing to be used was a touch screen. */
export const touch = { isInUse: coarsePointer.matches };

let prefersReducedMotion = reducedMotion.matches;

export function hasEffects({ preferences: { effects } }: App): boolean {
  return effects === "auto" ? !prefersReducedMotion : effects === "on";
}

let appliedSettings = "";

/** Hands the player's choices to the style sheet. */
export function applyPageSettings(app: App): void {
  const choices = { theme: app.preferences.theme, effects: hasEffects(app) ? "on" : "off" };
  const wanted = app.language + choices.theme + choices.effects;
  if (wanted === appliedSettings) return;
  appliedSettings = wanted;
  document.documentElement.lang = app.language;
  Object.assign(document.documentElement.dataset, choices);
}

declare global {
  interface Navigator {
    /** Chromium's, in a secure context. */
    readonly keyboard?: { getLayoutMap(): Promise<App["keyLabels"]> };
  }
}

/** Redraws when the window, the display, the way of pointing or the device's own settings change. */
export function followDevice(app: App): void {
  const redraw = () => app.changed();
  const usesTouch = (isInUse: boolean) => {
    if (isInUse === touch.isInUse) return;
    touch.isInUse = isInUse;
    redraw();
  };
  // A window that is moved to a display of another density may keep its size.
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    redraw();
  };
  watchDensity();
  addEventListener("resize", redraw);
  reducedMotion.addEventListener("change", ({ matches }) => {
    prefersReducedMotion = matches;
    redraw();
  });
  addEventListener("pointerdown", ({ pointerType }) => usesTouch(pointerType === "touch"), { capture: true });
  addEventListener("keydown", () => app.takesGameKeys && usesTouch(false));
  document.addEventListener("visibilitychange", () => {
    app.setHidden(document.hidden);
    if (document.hidden) app.featuredMatch.follow([]);
    redraw();
  });
  app.setHidden(document.hidden);
  navigator.keyboard?.getLayoutMap().then(
    (labels) => Object.assign(app, { keyLabels: labels }).changed(),
    () => {},
  );
}
