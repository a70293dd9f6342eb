import type { Parts } from "@wellduel/client-core";
import { DIRECTIONS, moveFocus } from "./focus.ts";

type UsedParts = Parts<"navigation" | "keyboard">;

const isField = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof HTMLInputElement && target.type !== "range";

/** Ctrl or Alt makes a key the browser's, unless the player has made that a game key, or is doing so. */
function isShortcut({ keyboard, navigation }: UsedParts, { metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  const isBound = (name: string) =>
    navigation.has("keyPrompt") ||
    (navigation.takesGameKeys && (keyboard.meaningOf(`${name}Left`) ?? keyboard.meaningOf(`${name}Right`)));
  return metaKey || (ctrlKey && !isBound("Control")) || (altKey && !isBound("Alt"));
}

/** Keys are read by physical position, so layouts, Caps Lock and input methods make no difference. */
export function listenToKeys(parts: UsedParts): void {
  const { keyboard } = parts;
  /** Some browsers press the focused button when Space comes up, whatever became of it going down. */
  const taken = new Set<string>();
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    // macOS reports no release of a key that is let go while Command is down.
    if (event.metaKey) keyboard.releaseAll();
    if (isShortcut(parts, event)) return;
    if (isField(target)) {
      if (event.isComposing) return;
      if (code === "Escape") target.blur();
      if (code !== "ArrowUp" && code !== "ArrowDown") return;
    } else if (keyboard.press(code, event.repeat)) {
      taken.add(code);
      event.preventDefault();
      return;
    }
    const direction = DIRECTIONS[code];
    if (direction && !parts.navigation.takesGameKeys && moveFocus(direction)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    keyboard.release(event.code);
    if (taken.delete(event.code)) event.preventDefault();
  });
  addEventListener("blur", () => keyboard.releaseAll());
  addEventListener("contextmenu", (event) => event.defaultPrevented || keyboard.releaseAll());
}
