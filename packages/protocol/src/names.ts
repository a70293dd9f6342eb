import { type ErrorCode, Refusal } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** Controls, direction overrides, line separators, lone surrogates, the zero-width space and the byte order mark. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\ufeff]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Enough for any emoji sequence or syllable, and too few for a tower of combining marks. */
const CODE_UNITS_PER_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. */
export function charactersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Text that is safe to put on any screen. */
export function printable(text: string): string {
  return text.replace(UNSAFE, "");
}

const tidy = (raw: string) => printable(raw).normalize("NFC").trim();

function fits(text: string, mostCharacters: number): boolean {
  const characters = charactersOf(text);
  const overgrown = characters.some(({ length }) => length > CODE_UNITS_PER_CHARACTER);
  return VISIBLE.test(text) && !overgrown && characters.length <= mostCharacters;
}

/** Whether the text is a name just as it stands. */
export function isName(text: string): boolean {
  return text === tidy(text) && fits(text, LIMITS.nameCharacters);
}

function clean(raw: string, max: number, refusal: ErrorCode): string {
  const text = tidy(raw);
  if (!fits(text, max)) throw new Refusal(refusal, { max });
  return text;
}

/** Each returns the text as it will be shown, or throws a refusal. */
export const cleanName = (raw: string) => clean(raw, LIMITS.nameCharacters, "bad_name");
export const cleanChat = (raw: string) => clean(raw.replace(/[\t\r\n]+/g, " "), LIMITS.chatCharacters, "bad_chat");

/** A blank title is none. */
export function cleanTitle(raw: string): string | undefined {
  return tidy(raw) === "" ? undefined : clean(raw, LIMITS.titleCharacters, "bad_title");
}

/** A stranger's text, made short and safe to quote in an error. */
export function excerpt(text: string): string {
  return printable(text.slice(0, 32));
}

export function normalCode(code: string): string {
  return code.normalize("NFKC").trim().toUpperCase();
}
