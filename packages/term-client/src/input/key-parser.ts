import { codeOfCharacter, codeOfSequence } from "./key-codes.ts";
import { LayoutGuess } from "./key-layouts.ts";

export interface KeyEvent {
  readonly kind: "key";
  /** As a browser's `KeyboardEvent.code`, or empty for a character whose key is not known. */
  readonly code: string;
  /** What it types, if anything. */
  readonly text: string;
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly action: "press" | "repeat" | "release";
}

export type TerminalEvent =
  | KeyEvent
  | { readonly kind: "blur" | "releasesOffered" | "status" }
  /** Counted from 1. */
  | { readonly kind: "cursor"; readonly column: number }
  | { readonly kind: "background"; readonly isLight: boolean };

const ESC = "\x1b";
const BELL = "\x07";
/** No key's sequence, and no answer, is nearly this long. */
const LONGEST_SEQUENCE = 64;

/** rxvt's arrows with Shift. */
const SHIFTED_FINALS = /^[a-d]$/;

function key(code: string, fields: Partial<KeyEvent> = {}): KeyEvent {
  return { kind: "key", code, text: "", shift: false, ctrl: false, action: "press", ...fields };
}

function characterKey(character: string, layout: LayoutGuess): KeyEvent {
  const code = codeOfCharacter(layout.usCharacter(character));
  if (character >= " " && character !== "\x7f") return key(code, { text: character, shift: /\p{Lu}/u.test(character) });
  return code ? key(code) : key(codeOfCharacter(String.fromCharCode(character.charCodeAt(0) + 64)), { ctrl: true });
}

/** `CSI key[:shifted[:base]] ; modifiers[:action] final`, which covers xterm's forms and kitty's. */
function sequenceEvents(parameters: string, final: string): TerminalEvent[] {
  if (final === "u" && parameters.startsWith("?")) return [{ kind: "releasesOffered" }];
  if (final === "O") return [{ kind: "blur" }];
  if (final === "n") return [{ kind: "status" }];
  if (final === "Z") return [key("Tab", { shift: true })];
  const [[typed = 0, , base = 0] = [], [modifiers = 1, action = 1] = []] = parameters
    .split(";")
    .map((field) => field.split(":").map(Number));
  if (final === "R") return parameters === "" ? [] : [{ kind: "cursor", column: modifiers }];
  // The base is the key's position on a US keyboard, whatever the layout.
  const code = codeOfSequence(final, base || typed);
  if (!code) return [];
  const bits = (modifiers || 1) - 1;
  const shift = (bits & 1) !== 0 || SHIFTED_FINALS.test(final);
  return [
    key(code, { shift, ctrl: (bits & 4) !== 0, action: action === 3 ? "release" : action === 2 ? "repeat" : "press" }),
  ];
}

/** `OSC 11 ; rgb:R/G/B`, with up to four hex digits to a channel. */
function commandEvents(text: string): TerminalEvent[] {
  const channels = /^11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i.exec(text)?.slice(1);
  const [red = 0, green = 0, blue = 0] =
    channels?.map((digits) => Number.parseInt(digits, 16) / 16 ** digits.length) ?? [];
  return channels ? [{ kind: "background", isLight: 0.3 * red + 0.6 * green + 0.1 * blue > 0.5 }] : [];
}

/** Turns a terminal's bytes into events, however they are split. */
export class KeyParser {
  readonly #decoder = new TextDecoder();
  readonly #layout = new LayoutGuess();
  #state: "text" | "escape" | "sequence" | "command" = "text";
  #parameters = "";
  #isPasting = false;

  /** An Escape was last, and only time can tell whether it is the key or the start of a sequence. */
  get isUndecided(): boolean {
    return this.#state === "escape";
  }

  feed(bytes: Uint8Array): TerminalEvent[] {
    return [...this.#decoder.decode(bytes, { stream: true })].flatMap((character) =>
      this.#take(character).flatMap((event) => this.#unlessPasted(event)),
    );
  }

  /** Nothing followed the Escape, so it was the key. */
  decide(): TerminalEvent[] {
    if (!this.isUndecided) return [];
    this.#state = "text";
    this.#isPasting = false;
    return [key("Escape")];
  }

  /** What is kept of an unfinished sequence. */
  get heldLength(): number {
    return this.#parameters.length;
  }

  /** What is pasted only ever types: it is no key, and its line ends are spaces. */
  #unlessPasted(event: TerminalEvent): TerminalEvent[] {
    // A paste whose end was lost must not cost the keyboard for good.
    if (event.kind === "key" && (event.ctrl || event.code === "Escape")) this.#isPasting = false;
    if (!this.#isPasting || event.kind !== "key") return [event];
    return [key("", { text: event.text || " " })];
  }

  #take(character: string): TerminalEvent[] {
    if (this.#state === "command") return this.#continueCommand(character);
    if (this.#state === "escape" && "[O]".includes(character)) {
      this.#state = character === "]" ? "command" : "sequence";
      this.#parameters = "";
      return [];
    }
    if (this.#state === "sequence" && character >= " " && character <= "~") return this.#continueSequence(character);
    const wasEscape = this.isUndecided;
    this.#state = character === ESC ? "escape" : "text";
    if (character === ESC) return wasEscape ? [key("Escape")] : [];
    // Escape and a character is that key with Alt, which has no meaning here and must not quit.
    return wasEscape && character >= " " ? [] : [characterKey(character, this.#layout)];
  }

  /** Alt-] starts the same way, so whatever cannot be the answer that was asked for is a key after all. */
  #continueCommand(character: string): TerminalEvent[] {
    const text = this.#parameters;
    const isEnd = character === ESC || character === BELL;
    const isAnswer = "11;".startsWith(text + character) || (text.startsWith("11;") && character >= " ");
    if (isAnswer && text.length < LONGEST_SEQUENCE) {
      this.#parameters += character;
      return [];
    }
    this.#state = "text";
    if (!isEnd) return this.#take(character);
    // The backslash that follows is passed over like any key with Alt.
    if (character === ESC) this.#state = "escape";
    return commandEvents(text);
  }

  #continueSequence(character: string): TerminalEvent[] {
    if (character < "@") {
      if (this.#parameters.length < LONGEST_SEQUENCE) this.#parameters += character;
      return [];
    }
    this.#state = "text";
    if (character === "~" && /^20[01]$/.test(this.#parameters)) this.#isPasting = this.#parameters === "200";
    return this.#parameters.length < LONGEST_SEQUENCE ? sequenceEvents(this.#parameters, character) : [];
  }
}
