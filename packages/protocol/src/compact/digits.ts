/** A number is any run of high digits and then one low one, each a printable ASCII character. Under 64 it is one byte. */
const FIRST = 32;
const LOW = 64;
const HIGH = 31;
const ASCII = new TextDecoder();

/** Writes one compact message at a time, with no string made until its end. */
export class DigitWriter {
  #codes = new Uint8Array(256);
  #length = 0;

  start(mark: string): this {
    this.#length = 0;
    this.characters(mark);
    return this;
  }

  number(value: number): void {
    if (value >= LOW) this.#high(Math.floor(value / LOW));
    this.#put(FIRST + (value % LOW));
  }

  characters(text: string): void {
    for (let index = 0; index < text.length; index++) this.#put(text.charCodeAt(index));
  }

  finish(): string {
    return ASCII.decode(this.#codes.subarray(0, this.#length));
  }

  #put(code: number): void {
    if (this.#length === this.#codes.length) this.#codes = Uint8Array.from([...this.#codes, ...this.#codes]);
    this.#codes[this.#length++] = code;
  }

  #high(value: number): void {
    if (value >= HIGH) this.#high(Math.floor(value / HIGH));
    this.#put(FIRST + LOW + (value % HIGH));
  }
}

/** Reads a compact message, after its first character. It throws a `RangeError` for one that is malformed. */
export class DigitReader {
  #at = 1;

  constructor(private readonly text: string) {}

  get isDone(): boolean {
    return this.#at >= this.text.length;
  }

  number(): number {
    for (let high = 0; ; ) {
      const digit = this.text.charCodeAt(this.#at++) - FIRST;
      if (!(digit >= 0 && digit < LOW + HIGH)) throw new RangeError("A number is cut short");
      if (digit < LOW) return high * LOW + digit;
      high = high * HIGH + digit - LOW;
    }
  }

  characters(count: number): string {
    this.#at += count;
    if (this.#at > this.text.length) throw new RangeError("A text is cut short");
    return this.text.slice(this.#at - count, this.#at);
  }
}
