import { SHARED_LIMITS } from "./limits.ts";
import { refusal, type SharedErrorCode } from "./shared-errors.ts";

/** What stands for a name whose profile has been deleted. Clients show it in words. */
export const DELETED_NAME = "—";

/** What one of the server's own bots is called in messages, results and replays. Clients show it in their language. */
export const botName = (level: number) => `Level ${level}`;

/** Controls, direction overrides, line separators, lone surrogates, the zero-width space and the byte order mark. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\ufeff]/gu;
/**
 * What draws nothing, but has a width in some fonts: every space but the plain one, the Hangul, Khitan and ideographic
 * fillers, the braille and Egyptian blanks, the null notehead and the object replacement character.
 */
const BLANKS = /[^\P{Zs} ]|[\u115f\u1160\u3164\uffa0\u303f\u2800\ufffc\u{13441}\u{13442}\u{1d159}]|\u{16fe4}/gu;
const ZERO_WIDTH = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Enough for any emoji sequence or syllable, and too few for a tower of combining marks. */
const CODE_UNITS_PER_CHARACTER = 16;

const SHORT_NAME_CODE_UNITS = 64;

/** Longer input is refused unread: normalising it and removing control characters would not shorten it enough. */
const RAW_UNITS_PER_CHARACTER = 4 * CODE_UNITS_PER_CHARACTER;
/** Normalising a run of combining marks takes the square of its length, and no character has this many. */
const LONG_RUN_OF_MARKS = /(?:^|\P{M})\p{M}{32}/u;
/** Several times the length of any room code or link code. */
const LONGEST_TYPED_CODE = 64;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them, up to `most` of them. Each takes time in proportion to the whole text. */
export function charactersOf(text: string, most = Number.POSITIVE_INFINITY): string[] {
  if (/^[ -~]*$/.test(text)) return [...text.slice(0, most)];
  segmenter ??= new Intl.Segmenter();
  const characters: string[] = [];
  for (const { segment } of segmenter.segment(text)) if (characters.push(segment) >= most) break;
  return characters;
}

/** In Unicode's composed form, NFC. A text that would be slow to compose is left as it is. */
export function composed(text: string): string {
  return LONG_RUN_OF_MARKS.test(text) ? text : text.normalize("NFC");
}

/** Text that is safe to put on any screen. */
export function printable(text: string): string {
  return text.replace(UNSAFE, "");
}

/** The text without what draws nothing. A blank may look like a space or like nothing, so the caller says which. */
export function drawnPart(text: string, blank: " " | ""): string {
  return text.replace(BLANKS, blank).replace(ZERO_WIDTH, "");
}

export function drawsNothing(text: string): boolean {
  return !/[^\p{Z}\p{M}]/u.test(drawnPart(printable(text), ""));
}

const tidy = (raw: string) => composed(printable(raw)).trim();

function fits(text: string, mostCharacters: number): boolean {
  if (text.length > mostCharacters * CODE_UNITS_PER_CHARACTER) return false;
  const characters = charactersOf(text, mostCharacters + 1);
  const overgrown = characters.some(({ length }) => length > CODE_UNITS_PER_CHARACTER);
  return !drawsNothing(text) && !overgrown && characters.length <= mostCharacters;
}

/** Whether the text is a name just as it stands. */
export function isName(text: string): boolean {
  return text === tidy(text) && fits(text, SHARED_LIMITS.nameCharacters);
}

function clean(raw: string, max: number, code: SharedErrorCode): string {
  const text = raw.trim().length > max * RAW_UNITS_PER_CHARACTER ? "" : tidy(raw);
  if (!fits(text, max)) throw refusal(code, { max });
  return text;
}

/** Each returns the text as it will be shown, or throws a refusal. */
export const cleanName = (raw: string) => clean(raw, SHARED_LIMITS.nameCharacters, "bad_name");
export const cleanChat = (raw: string) =>
  clean(raw.replace(/[\t\r\n]+/g, " "), SHARED_LIMITS.chatCharacters, "bad_chat");

/** A blank title is none. */
export function cleanTitle(raw: string): string | undefined {
  return drawsNothing(raw) ? undefined : clean(raw, SHARED_LIMITS.titleCharacters, "bad_title");
}

/** For where 100 names are sent together. It cuts only a name that is mostly combining marks or joined emoji. */
export function shortName(name: string): string {
  return name.length > SHORT_NAME_CODE_UNITS ? printable(name.slice(0, SHORT_NAME_CODE_UNITS)) : name;
}

/** A stranger's text, made short and safe to quote in an error. */
export function excerpt(text: string): string {
  return printable(text.slice(0, 32));
}

export function normalCode(code: string): string {
  return code.trim().slice(0, LONGEST_TYPED_CODE).normalize("NFKC").trim().toUpperCase();
}
