import { type Choice, type Control, charactersOf, type Field } from "@wellduel/client-core";
import type { KeyEvent } from "./key-parser.ts";
import type { Layout } from "./layout.ts";
import { Scroll } from "./scroll.ts";

/** Long enough for a pasted invite, or a chat line of emoji. */
const LONGEST_DRAFT = 1000;
const MOST_DIGITS = 4;
const LONGEST_ENTRY = 100;

/** Which control has the focus, and what has been typed into it. */
export class Menu {
  #page = "";
  #scroll = new Scroll();
  #scrolls = false;
  #controls: readonly Control[] = [];
  #columns: readonly Control[] = [];
  #focused: Control | undefined;
  /** Until the player moves it, the focus is on whatever the screen puts first. */
  #moved = false;
  #draft: string | null = null;

  /** `onWrongNumber` hears the range that a typed number was not in, and the entry's hint if it has one. */
  constructor(private readonly onWrongNumber?: (min: number, max: number, hint?: string) => void) {}

  get focused(): Control | undefined {
    return this.#focused;
  }

  get hasMoved(): boolean {
    return this.#moved;
  }

  /** Of the table on the page, if it has one. */
  get scroll(): Scroll {
    return this.#scroll;
  }

  follow({ page, all, columns = [], scrolls = false }: Layout): void {
    const kept = page === this.#page && this.#moved ? all.find(({ id }) => id === this.#focused?.id) : undefined;
    const before = this.#focused?.id;
    if (!kept) this.#moved = false;
    if (scrolls && !this.#scrolls) this.#scroll = new Scroll();
    this.#scrolls = scrolls;
    this.#page = page;
    this.#controls = all;
    this.#columns = columns;
    this.#focused = kept ?? columns[0] ?? all[0];
    if (this.#focused?.id !== before) this.#draft = null;
  }

  isFocused(control: Control): boolean {
    return control.id === this.#focused?.id;
  }

  /** What has been typed into a control, and not yet entered. */
  draftOf(control: Control): string | null {
    return this.isFocused(control) ? this.#draft : null;
  }

  textOf(field: Field): string {
    return this.draftOf(field) ?? field.value;
  }

  /** Returns whether there was a draft. */
  discardDraft(): boolean {
    const had = this.#draft !== null;
    this.#draft = null;
    return had;
  }

  handle(event: KeyEvent): void {
    const control = this.#focused;
    if (!control || (this.#scrolls && this.#scroll.press(event.code))) return;
    const { code, shift } = event;
    const sideways = code === "ArrowLeft" ? -1 : code === "ArrowRight" ? 1 : 0;
    const confirms = code === "Enter" || code === "NumpadEnter";
    if (code === "ArrowUp" || (code === "Tab" && shift)) this.#move(control, -1);
    else if (code === "ArrowDown" || code === "Tab") this.#move(control, 1);
    else if (control.kind === "field" && !sideways) this.#edit(control, event, confirms);
    else if (control.kind === "binding" && confirms) control.add();
    else if (control.kind === "binding" && (code === "Backspace" || code === "Delete")) control.keys.at(-1)?.remove();
    else if (control.kind === "choice") this.#choose(control, event, sideways, confirms);
    else if (control.kind === "action" && confirms) control.run();
    else if (sideways && (control.kind !== "field" || this.#draft === null))
      this.#move(control, this.#stepsAcross(control) ?? sideways);
  }

  /** On a screen of two columns, Left and Right go from one to the other. */
  #stepsAcross(from: Control): number | undefined {
    const at = this.#controls.indexOf(from);
    const [left, right] = this.#columns.map((head) => this.#controls.indexOf(head));
    return left === undefined || right === undefined ? undefined : (at < right ? right : left) - at;
  }

  #move(from: Control, by: number): void {
    if (from.kind === "field" && !from.submitLabel) this.#submit(from);
    if (from.kind === "choice") this.#submitNumber(from);
    const reachable = this.#controls.filter((each) => each.kind !== "choice" || each.step);
    this.#focused = reachable.at((reachable.indexOf(from) + by) % reachable.length);
    this.#moved = true;
    this.#draft = null;
  }

  /** The arrows stop at the ends of a range. Enter has only one direction, so it goes round. */
  #choose(choice: Choice, { code, text }: KeyEvent, sideways: -1 | 0 | 1, confirms: boolean): void {
    const draft = this.#draft ?? "";
    if (!choice.step) return;
    if (sideways) {
      this.#draft = null;
      choice.step(sideways);
    } else if (confirms && draft) this.#submitNumber(choice);
    else if (confirms && choice.canStep(1)) choice.step(1);
    else if (confirms) choice.options()[0]?.choose();
    else if (code === "Backspace") this.#draft = draft.slice(0, -1) || null;
    else if (choice.entry?.hint && (draft || /^[\d.]$/.test(text)))
      this.#draft = (draft + text).slice(0, LONGEST_ENTRY);
    else if (choice.entry && /^\d$/.test(text)) this.#draft = (draft + text).slice(0, MOST_DIGITS);
  }

  #submitNumber({ entry }: Choice): void {
    const draft = this.#draft;
    this.#draft = null;
    if (entry && draft && !entry.submit(draft)) this.onWrongNumber?.(entry.min, entry.max, entry.hint);
  }

  #edit(field: Field, { code, text, ctrl }: KeyEvent, confirms: boolean): void {
    const typed = this.textOf(field);
    if (confirms) {
      this.#submit(field);
      // After a name is entered, the focus returns to the default control.
      if (!field.submitLabel) this.#moved = false;
    } else if (code === "Backspace") this.#draft = charactersOf(typed).slice(0, -1).join("");
    else if (ctrl && code === "KeyU") this.#draft = "";
    else if (text !== "" && typed.length < (field.longest ?? LONGEST_DRAFT))
      this.#draft = (this.#draft ?? (field.submitLabel ? field.value : "")) + text;
  }

  #submit(field: Field): void {
    const isOffered = field.submitLabel !== undefined && field.value !== "";
    if (this.#draft !== null || field.clearsOnSubmit || isOffered) field.submit(this.textOf(field));
    if (!field.submitLabel || field.clearsOnSubmit) this.#draft = null;
  }
}
