import { type Control, charactersOf, type Field, type Screen } from "@wellduel/client-core";
import type { KeyEvent } from "./key-parser.ts";

/** Long enough for a pasted invite. */
const LONGEST_DRAFT = 300;

interface Layout {
  readonly page: string;
  /** In the order that the arrows visit them. */
  readonly all: readonly Control[];
  /** Where each column is entered. The first has the focus at first. */
  readonly columns?: readonly Control[];
}

function layoutOf(screen: Screen): Layout {
  switch (screen.kind) {
    case "home": {
      const rooms = screen.rooms?.map(({ enter }) => enter) ?? [];
      const all = [screen.name, ...screen.games, screen.code ?? [], screen.language, ...screen.more, ...rooms].flat();
      return { page: "home", all, columns: [...screen.games.slice(0, 1), ...rooms.slice(0, 1)] };
    }
    case "options":
      return { page: "options", all: [screen.tabChoice, ...screen.controls, screen.back] };
    case "lobby":
      return { page: "lobby", all: [...screen.actions, ...screen.names, ...screen.settings] };
    case "replay":
      return { page: "replay", all: [] };
    case "list": {
      if (screen.dialog) return { page: screen.dialog.id, all: screen.dialog.actions };
      const all = [
        ...screen.choices,
        ...screen.rows.map(({ open }) => open),
        screen.field ?? [],
        ...screen.actions,
      ].flat();
      return { page: screen.id, all };
    }
    default:
      return { page: screen.dialog?.id ?? "", all: screen.dialog?.actions ?? [] };
  }
}

/** Which control has the focus, and what has been typed into it. */
export class Menu {
  #page = "";
  #controls: readonly Control[] = [];
  #columns: readonly Control[] = [];
  #focused: Control | undefined;
  /** Until the player moves it, the focus is on whatever the screen puts first. */
  #moved = false;
  #draft: string | null = null;

  follow(screen: Screen): void {
    const { page, all, columns = [] } = layoutOf(screen);
    const kept = page === this.#page && this.#moved ? all.find(({ id }) => id === this.#focused?.id) : undefined;
    if (!kept) {
      this.#moved = false;
      this.#draft = null;
    }
    this.#page = page;
    this.#controls = all;
    this.#columns = columns;
    this.#focused = kept ?? columns[0] ?? all[0];
  }

  isFocused(control: Control): boolean {
    return control.id === this.#focused?.id;
  }

  textOf(field: Field): string {
    return (this.isFocused(field) ? this.#draft : null) ?? field.value;
  }

  /** Returns whether there was any typing to take back. */
  discardDraft(): boolean {
    const had = this.#draft !== null;
    this.#draft = null;
    return had;
  }

  handle(event: KeyEvent): void {
    const control = this.#focused;
    if (!control) return;
    const { code, shift } = event;
    const sideways = code === "ArrowLeft" ? -1 : code === "ArrowRight" ? 1 : 0;
    const confirms = code === "Enter" || code === "NumpadEnter";
    if (code === "ArrowUp" || (code === "Tab" && shift)) this.#move(control, -1);
    else if (code === "ArrowDown" || code === "Tab") this.#move(control, 1);
    else if (control.kind === "field") this.#edit(control, event, confirms);
    else if (control.kind === "choice" && (sideways || confirms)) control.step?.(sideways || 1);
    else if (control.kind === "action" && confirms) control.run();
    else if (sideways) this.#move(control, this.#stepsAcross(control) ?? sideways);
  }

  /** On a screen of two columns, Left and Right go from one to the other. */
  #stepsAcross(from: Control): number | undefined {
    const at = this.#controls.indexOf(from);
    const [left, right] = this.#columns.map((head) => this.#controls.indexOf(head));
    return left === undefined || right === undefined ? undefined : (at < right ? right : left) - at;
  }

  #move(from: Control, by: number): void {
    if (from.kind === "field" && !from.submitLabel) this.#submit(from);
    const reachable = this.#controls.filter((each) => each.kind !== "choice" || each.step);
    this.#focused = reachable.at((reachable.indexOf(from) + by) % reachable.length);
    this.#moved = true;
    this.#draft = null;
  }

  #edit(field: Field, { code, text, ctrl }: KeyEvent, confirms: boolean): void {
    const typed = this.textOf(field);
    if (confirms) {
      this.#submit(field);
      // A name is typed on the way to something else.
      if (!field.submitLabel) this.#moved = false;
    } else if (code === "Backspace") this.#draft = charactersOf(typed).slice(0, -1).join("");
    else if (ctrl && code === "KeyU") this.#draft = "";
    else if (text !== "" && typed.length < LONGEST_DRAFT) this.#draft = (this.#draft ?? "") + text;
  }

  #submit(field: Field): void {
    if (this.#draft !== null) field.submit(this.#draft);
    if (!field.submitLabel) this.#draft = null;
  }
}
