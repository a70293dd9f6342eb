import type { Limits } from "@wellduel/protocol";

/** A connection's messages that wait for an earlier one's handler, bounded in number and in length. */
export class Backlog {
  readonly #texts: string[] = [];
  #characters = 0;

  constructor(private readonly limits: Pick<Limits, "messageBurst" | "backlogCharacters">) {}

  /** Returns false, and keeps nothing, if there is no room for it. */
  add(text: string): boolean {
    const { messageBurst, backlogCharacters } = this.limits;
    if (this.#texts.length >= messageBurst || this.#characters + text.length > backlogCharacters) return false;
    this.#texts.push(text);
    this.#characters += text.length;
    return true;
  }

  takeNext(): string | undefined {
    const text = this.#texts.shift();
    this.#characters -= text?.length ?? 0;
    return text;
  }

  takeAll(): string[] {
    this.#characters = 0;
    return this.#texts.splice(0);
  }
}
