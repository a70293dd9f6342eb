import type { Cancel, Clock } from "@wellduel/protocol";

/** A change that has had no answer for this long was lost. */
const ANSWER_MS = 3000;

/** The host's changes to a room's settings that are on their way, so that a second press builds on the first. */
export class SettingEdits {
  /** By setting, oldest first. */
  readonly #sent = new Map<string, readonly unknown[]>();
  readonly #said = new Map<string, unknown>();
  #cancelWait: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  /** What the setting will be once the server has answered. `value` is what it last said. */
  expected<Value>(id: string, value: Value, allowed: readonly Value[]): Value {
    const sent = this.#sent.get(id) ?? [];
    // Until the first is answered, a later one that leads back to `value` only looks answered.
    const isAnswered = this.#said.get(id) !== value;
    const unanswered = isAnswered ? sent.slice(sent.indexOf(value) + 1 || sent.length) : sent;
    this.#said.set(id, value);
    this.#sent.set(id, unanswered);
    return allowed.find((each) => each === unanswered.at(-1)) ?? value;
  }

  note(id: string, value: unknown): void {
    this.#sent.set(id, [...(this.#sent.get(id) ?? []), value]);
    this.#cancelWait?.();
    this.#cancelWait = this.clock.after(ANSWER_MS, () => {
      this.clear();
      this.onChange();
    });
    this.onChange();
  }

  clear(): void {
    this.#cancelWait?.();
    this.#sent.clear();
  }
}
