import type { Range } from "@wellduel/protocol";

interface Labelled {
  /** Stays the same while the label changes, so that focus can stay too. */
  readonly id: string;
  readonly label: string;
}

export interface Action extends Labelled {
  readonly kind: "action";
  readonly hint?: string;
  run(): void;
}

export interface Choice extends Labelled {
  readonly kind: "choice";
  readonly value: string;
  /** Null for a value that this player can only read. */
  readonly step: ((by: 1 | -1) => void) | null;
}

export interface Field extends Labelled {
  readonly kind: "field";
  readonly value: string;
  /** With a label, the text is submitted only on request. Without, also on leaving the field. */
  readonly submitLabel?: string;
  /** Otherwise the text stays, so that it can be corrected. */
  readonly clearsOnSubmit?: boolean;
  readonly isSecret?: boolean;
  submit(text: string): void;
}

/** The keys of one action. */
export interface Binding extends Labelled {
  readonly kind: "binding";
  readonly keys: readonly { readonly name: string; readonly conflict: string | null; remove(): void }[];
  /** While it waits for a key. */
  readonly prompt: string | null;
  add(): void;
}

/** Something on a menu. Both clients draw the same ones, each in its own way. */
export type Control = Action | Choice | Field | Binding;

export function action(id: string, label: string, run: () => void, hint?: string): Action {
  return { kind: "action", id, label, run, hint };
}

export interface ChoiceSpec<Value> {
  readonly values: readonly Value[];
  readonly value: Value;
  show(value: Value): string;
  readonly set: ((value: Value) => void) | null;
}

/** Steps through the values, wrapping at either end. */
export function choice<Value>(id: string, label: string, { values, value, show, set }: ChoiceSpec<Value>): Choice {
  const step = (by: number) => {
    const next = values.at((values.indexOf(value) + by) % values.length);
    if (next !== undefined) set?.(next);
  };
  return { kind: "choice", id, label, value: show(value), step: set && values.length > 1 ? step : null };
}

export function numbersIn({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
