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

interface Option {
  readonly label: string;
  /** For where all the options stand side by side. */
  readonly shortLabel: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** What may be typed: the whole numbers of a range, or with a `hint`, other text. */
interface NumberEntry extends Range {
  readonly value: string;
  /** Says what is allowed, as a sentence. */
  readonly hint?: string;
  /** Returns false, and changes nothing, if the text is not one of them. */
  submit(text: string): boolean;
}

export interface Choice extends Labelled {
  readonly kind: "choice";
  readonly value: string;
  /** Null for a value that this player can only read. */
  readonly step: ((by: 1 | -1) => void) | null;
  /** False at the end of an ordered list. */
  canStep(by: 1 | -1): boolean;
  options(): readonly Option[];
  readonly entry: NumberEntry | null;
  /** What it does, for a label that does not say enough. */
  readonly help?: string;
}

export interface Field extends Labelled {
  readonly kind: "field";
  readonly value: string;
  /** With a label, the text is submitted only on request. Without, also on leaving the field. */
  readonly submitLabel?: string;
  /** Otherwise the text stays, so that it can be corrected. */
  readonly clearsOnSubmit?: boolean;
  readonly isSecret?: boolean;
  /** How many characters it takes, where that is more than a link has. */
  readonly longest?: number;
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
  /** What a step goes through. Numbers must ascend. */
  readonly values: readonly Value[];
  /** The numbers that may be typed, as `numbersIn(range)`. They may be more than `values`. */
  readonly typed?: readonly (Value & number)[];
  /** In place of `typed`. `read` gives undefined for a text that is not allowed. */
  readonly written?: Range & { readonly hint: string; readonly value: string; read(text: string): Value | undefined };
  readonly value: Value;
  show(value: Value): string;
  showShort?(value: Value): string;
  readonly set: ((value: Value) => void) | null;
}

/** Numbers stop at their ends, and a typed one may lie between two steps. Other values wrap. */
function neighbour<Value>({ values, value }: ChoiceSpec<Value>, by: 1 | -1): Value | undefined {
  if (typeof value !== "number") return values.at((values.indexOf(value) + by) % values.length);
  return by > 0 ? values.find((each) => Number(each) > value) : values.findLast((each) => Number(each) < value);
}

function numberEntry<Value>({ typed = [], written, value }: ChoiceSpec<Value>, choose: (value: Value) => void) {
  const { min = typed[0], max = typed.at(-1), hint, value: shown = String(value) } = written ?? {};
  if (min === undefined || max === undefined) return null;
  const readWhole = (text: string) => (/^\d+$/.test(text) ? typed.find((each) => each === Number(text)) : undefined);
  function submit(text: string): boolean {
    // A Chinese input method may write full-width digits.
    const read = (written?.read ?? readWhole)(text.normalize("NFKC").trim());
    if (read !== undefined) choose(read);
    return read !== undefined;
  }
  return { min, max, hint, value: shown, submit };
}

export function choice<Value>(id: string, label: string, spec: ChoiceSpec<Value>): Choice {
  const { values, value, show, showShort = show, set } = spec;
  const choose = (next: Value | undefined) => {
    if (next !== undefined && next !== value) set?.(next);
  };
  return {
    kind: "choice",
    id,
    label,
    value: show(value),
    step: set && values.length > 1 ? (by) => choose(neighbour(spec, by)) : null,
    canStep: (by) => neighbour(spec, by) !== undefined,
    options: () =>
      values.map((each) => ({
        label: show(each),
        shortLabel: showShort(each),
        isChosen: each === value,
        choose: () => choose(each),
      })),
    entry: numberEntry(spec, choose),
  };
}

export function numbersIn({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
