import type { KeyLabels, Parts, Preferences } from "@wellduel/client-core";

type UsedParts = Parts<"navigation" | "settings" | "featuredMatch" | "keyboard" | "shell">;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");

export const touch = {
  /** Whether the last input came from a touch screen. */
  isInUse: coarsePointer.matches,
  /** Whether there has been no sign of a mouse, a keyboard or a gamepad. */
  isOnlyInput: coarsePointer.matches && !matchMedia("(any-pointer: fine)").matches,
};

let prefersReducedMotion = reducedMotion.matches;

export function hasEffects({ effects }: Preferences): boolean {
  return effects === "auto" ? !prefersReducedMotion : effects === "on";
}

let appliedSettings = "";

/** Sets the attributes from which the style sheet reads the language, theme and effects. */
export function applyPageSettings(parts: Parts<"settings">): void {
  const choices = { theme: parts.preferences.theme, effects: hasEffects(parts.preferences) ? "on" : "off" };
  const wanted = parts.settings.language + choices.theme + choices.effects;
  if (wanted === appliedSettings) return;
  appliedSettings = wanted;
  document.documentElement.lang = parts.settings.language;
  Object.assign(document.documentElement.dataset, choices);
}

declare global {
  interface Navigator {
    /** Chromium's, in a secure context. */
    readonly keyboard?: { getLayoutMap(): Promise<KeyLabels> };
  }
}

/** Redraws when the window, the display, the way of pointing or the device's own settings change. */
export function followDevice(parts: UsedParts, setHidden: (isHidden: boolean) => void): void {
  const redraw = () => parts.shell.redraw();
  const usesTouch = (isInUse: boolean) => {
    if (isInUse || parts.keyboard.device === "touch") parts.keyboard.device = isInUse ? "touch" : "keyboard";
    if (isInUse === touch.isInUse) return;
    touch.isInUse = isInUse;
    redraw();
  };
  usesTouch(touch.isInUse);
  const noticeOtherInput = ({ target }: Event) => {
    // A keyboard on the screen sends keys too, but only to a field.
    if (!touch.isOnlyInput || target instanceof HTMLInputElement) return;
    touch.isOnlyInput = false;
    redraw();
  };
  for (const type of ["keydown", "gamepadconnected"]) addEventListener(type, noticeOtherInput);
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
  addEventListener("keydown", () => parts.navigation.takesGameKeys && usesTouch(false));
  document.addEventListener("visibilitychange", () => {
    setHidden(document.hidden);
    if (document.hidden) parts.featuredMatch.chooseFrom([]);
    redraw();
  });
  setHidden(document.hidden);
  navigator.keyboard?.getLayoutMap().then(
    (labels) => {
      parts.keyboard.labels = labels;
      redraw();
    },
    () => {},
  );
}
