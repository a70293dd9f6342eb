import type { Platform } from "./platform.ts";
import type { StoredRecord } from "./store.ts";

/** A private server's password, which the device stores for that address alone. */
export class Password {
  #value: string | undefined;

  constructor(
    private readonly platform: Pick<Platform, "serverUrl" | "password">,
    private readonly record: StoredRecord,
  ) {
    const saved = platform.serverUrl === null ? undefined : record.read()[platform.serverUrl];
    this.#value = platform.password ?? (typeof saved === "string" ? saved : undefined);
  }

  get value(): string | undefined {
    return this.#value;
  }

  set(typed: string): void {
    this.#value = typed;
    if (this.platform.serverUrl !== null) this.record.update({ [this.platform.serverUrl]: typed });
  }
}
