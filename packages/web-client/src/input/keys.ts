import { CHARACTER_KEYS, type Parts } from "@wellduel/client-core";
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

/** Some input methods and remote keyboards give no position. Then the key's name must do, as on a US keyboard. */
function codeOf({ code, key = "", location }: KeyboardEvent): string {
  if (code && code !== "Unidentified") return code;
  if (/^(Shift|Control|Alt)$/.test(key)) return key + (location === 1 ? "Left" : "Right");
  if (/^(Arrow|Page|Enter|Escape|Tab|Home|End|Insert|Delete|Backspace)/.test(key)) return key;
  if (/^[a-z\d]$/i.test(key)) return (key > "9" ? "Key" : "Digit") + key.toUpperCase();
  return key === " " ? "Space" : (Object.keys(CHARACTER_KEYS).find((each) => CHARACTER_KEYS[each] === key) ?? "");
}

/** Keys are read by physical position, so layouts, Caps Lock and input methods make no difference. */
export function listenToKeys(parts: UsedParts): void {
  const { keyboard } = parts;
  /** Some browsers press the focused button when Space comes up, whatever became of it going down. */
  const taken = new Set<string>();
  addEventListener("keydown", (event) => {
    const { target } = event;
    const code = codeOf(event);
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
    const code = codeOf(event);
    keyboard.release(code);
    if (taken.delete(code)) event.preventDefault();
  });
  addEventListener("blur", () => keyboard.releaseAll());
  addEventListener("contextmenu", (event) => event.defaultPrevented || keyboard.releaseAll());
}
