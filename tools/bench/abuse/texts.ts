import { LIMITS } from "@wellduel/protocol";

const FIRST_IDEOGRAPH = 0x4e00;
const IDEOGRAPHS = 20_000;
/** A combining mark of three bytes. A character may have 15 of them. */
const MARK = "\u20d0";
/** What a message may hold besides its type and field names. */
const SPARE_BYTES = LIMITS.messageBytes - 100;

/** Texts with different numbers differ in their letters, and not only in their marks. */
function marked(characters: number, marks: number, number: number): string {
  const character = (offset: number) =>
    String.fromCodePoint(FIRST_IDEOGRAPH + (offset % IDEOGRAPHS)) + MARK.repeat(marks);
  return character(number) + character(Math.floor(number / IDEOGRAPHS)).repeat(characters - 1);
}

/** The longest that are accepted. */
export const longName = (number: number) => marked(LIMITS.nameCharacters, 15, number);
export const longTitle = (number: number) => marked(LIMITS.titleCharacters, 15, number);
export const longChat = (number: number) => marked(LIMITS.chatCharacters, 3, number);

/** As many characters as fit in a message, and not all ASCII. */
export const OVERLONG = `${"a".repeat(SPARE_BYTES)}中`;
/** One letter under marks of two classes in turn, which normalisation has to sort. */
export const TOWER = `a${"\u0301\u0316".repeat(SPARE_BYTES / 4)}`;
/** Each of these becomes 18 characters when a room's code is normalised. */
export const EXPANDING = "\ufdfa".repeat(SPARE_BYTES / 3);

/** A message whose list is full of items of the wrong type. */
export const withWrongItems = (message: object, field: string) =>
  JSON.stringify({ ...message, [field]: Array.from({ length: SPARE_BYTES / 3 }, () => ({})) });
