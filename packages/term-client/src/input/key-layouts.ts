/** The three rows of letters on a US keyboard. */
const US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/** What the same keys type in other layouts, as XKB has them. A space is a dead key. */
const LAYOUTS = [
  // Russian
  "йцукенгшщзхъфывапролджэячсмитьбю.",
  // Ukrainian
  "йцукенгшщзхїфівапролджєячсмитьбю.",
  // Greek
  ";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./",
  // Hebrew
  "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
  // Arabic
  "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ",
  // Thai
  "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ",
];

const layoutWith = (character: string) =>
  character > "\x7f" ? LAYOUTS.find((layout) => layout.includes(character.toLowerCase())) : undefined;

/** What the key that typed a character types on a US keyboard. A character of no known layout stays as it is. */
export function usCharacter(character: string, layout = layoutWith(character)): string {
  return (character !== " " && layout && US[[...layout].indexOf(character.toLowerCase())]) || character;
}

/** A terminal tells only what was typed. Layouts put punctuation on different keys, so it is read by the last letter's. */
export class LayoutGuess {
  #layout: string | undefined;

  usCharacter(character: string): string {
    // Hebrew types Latin capitals with Shift, so only a small letter shows that the layout is Latin again.
    if (/[a-z]|\P{ASCII}/u.test(character)) this.#layout = layoutWith(character);
    return usCharacter(character, this.#layout);
  }
}
