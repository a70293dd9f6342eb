import type { Action, Control, TournamentScreen } from "@wellduel/client-core";
import type { KeyEvent } from "../input/key-parser.ts";
import type { Tab } from "./tabs.ts";

const PAGE_STEPS = 8;
const STEPS_DOWN: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE_STEPS,
  PageDown: PAGE_STEPS,
  End: Number.POSITIVE_INFINITY,
};

export interface PageControls {
  readonly screen: TournamentScreen;
  readonly buttons: readonly Action[];
  readonly tab: Tab;
}

/** From top to bottom: the name to enter with, the buttons, the tabs, and what the open tab holds. */
type Part = "entry" | "buttons" | "tabs" | "content";

/** Where the focus is on a tournament's page. Until the player moves it, it follows what they would do next. */
export class PageFocus {
  #part: Part | undefined;
  #button: string | undefined;
  /** By tab: the id of a control. */
  readonly #chosen = new Map<string, string>();

  chosenIn({ screen, tab }: PageControls): Control | undefined {
    const id = this.#chosen.get(screen.tab);
    return tab.controls.find((each) => each.id === id) ?? tab.first;
  }

  focusedIn(page: PageControls): Control {
    return this.#controlOf(page, this.#partOf(page)) ?? page.screen.tabs;
  }

  /** Returns whether the key was one that moves the focus. */
  press(page: PageControls, { code, shift }: KeyEvent, isTyping: boolean): boolean {
    const part = this.#partOf(page);
    const down = STEPS_DOWN[code];
    if (code === "Tab") this.#switchTab(page, shift ? -1 : 1, "content");
    else if (code === "Home") this.#part = this.#partsOf(page)[0];
    else if (down !== undefined) this.#moveDown(page, part, down);
    else if (code === "ArrowLeft" || code === "ArrowRight") {
      if (!isTyping) this.#moveAcross(page, part, code === "ArrowLeft" ? -1 : 1);
    } else {
      // What is opened or typed in keeps the focus, whatever happens in the tournament meanwhile.
      if (part === "content") this.#choose(page, this.chosenIn(page));
      return false;
    }
    return true;
  }

  #controlOf(page: PageControls, part: Part): Control | undefined {
    const { screen, buttons } = page;
    if (part === "entry") return screen.entry?.field;
    if (part === "buttons") return buttons.find(({ id }) => id === this.#button) ?? buttons[0];
    return part === "tabs" ? screen.tabs : this.chosenIn(page);
  }

  #partsOf(page: PageControls): Part[] {
    return (["entry", "buttons", "tabs", "content"] as const).filter((part) => this.#controlOf(page, part));
  }

  #partOf(page: PageControls): Part {
    const parts = this.#partsOf(page);
    const isUrgent = ["go", "start"].includes(page.buttons[0]?.id ?? "");
    const wanted = [this.#part, "entry", isUrgent && "buttons", "content"] as const;
    return wanted.flatMap((each) => parts.filter((part) => part === each))[0] ?? "tabs";
  }

  #choose({ screen }: PageControls, control: Control | undefined): void {
    this.#part = "content";
    if (control) this.#chosen.set(screen.tab, control.id);
  }

  #switchTab({ screen }: PageControls, by: 1 | -1, part: Part): void {
    this.#part = part;
    screen.tabs.step?.(by);
  }

  #moveDown(page: PageControls, part: Part, by: number): void {
    const chosen = this.chosenIn(page)?.id ?? "";
    const line = page.tab.inLine?.(chosen) ?? page.tab.controls;
    const at = line.findIndex(({ id }) => id === chosen);
    const parts = this.#partsOf(page);
    if (part === "content" && (at > 0 || by > 0)) this.#choose(page, line[Math.max(0, at + by)] ?? line.at(-1));
    else this.#part = parts[parts.indexOf(part) + Math.sign(by)] ?? part;
  }

  #moveAcross(page: PageControls, part: Part, by: 1 | -1): void {
    const { buttons, tab } = page;
    const { id } = this.focusedIn(page);
    if (part === "buttons") {
      this.#part = part;
      this.#button = buttons.at((buttons.findIndex((each) => each.id === id) + by) % buttons.length)?.id;
    } else if (part === "content" && tab.beside) this.#choose(page, tab.beside(id, by));
    else if (part !== "entry") this.#switchTab(page, by, "tabs");
  }
}
