import * as z from "zod/mini";

/** Text that a device keeps between runs: a browser's local storage, or files. Either call may throw. */
export interface Store {
  read(name: string): string | null;
  write(name: string, text: string): void;
}

export const STORE_FORMAT = 1;
const fields = z.record(z.string(), z.unknown());

export type StoreTrouble = "damaged" | "unwritable";

/** One JSON object in a store. Fields that this version does not know are kept as they are. */
export class StoredRecord {
  /** Changes that the store refused. They last for this run. */
  #unsaved: Record<string, unknown> = {};

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly onTrouble: (trouble: StoreTrouble, name: string) => void,
  ) {}

  read(): Record<string, unknown> {
    return { ...this.#attempt(() => this.#load()), ...this.#unsaved };
  }

  /** Reads first, so that another window's changes stay, and so that what cannot be read is not written over. */
  update(change: Readonly<Record<string, unknown>>): void {
    Object.assign(this.#unsaved, change);
    this.#attempt(() => {
      this.#save({ ...this.#load(), ...change });
      for (const field of Object.keys(change)) delete this.#unsaved[field];
    });
  }

  #load(): Record<string, unknown> {
    // trim() also takes off a byte order mark.
    const text = this.store.read(this.name)?.trim() || "{}";
    try {
      return fields.parse(JSON.parse(text));
    } catch {
      this.store.write(`${this.name}.damaged`, text);
      this.#save({});
      this.onTrouble("damaged", this.name);
      return {};
    }
  }

  #save(values: Readonly<Record<string, unknown>>): void {
    this.store.write(this.name, `${JSON.stringify({ format: STORE_FORMAT, ...values }, null, 2)}\n`);
  }

  #attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch {
      this.onTrouble("unwritable", this.name);
      return undefined;
    }
  }
}
