import * as z from "zod/mini";
import type { Platform } from "./platform.ts";
import type { StoredRecord } from "./store.ts";

const MOST_MUTED = 100;

const savedDevice = z.object({
  secret: z.optional(z.string()),
  number: z.optional(z.int()),
  muted: z.optional(z.array(z.string())),
});
type Saved = z.infer<typeof savedDevice>;

/** `randomUUID` is missing from a page that is served over plain HTTP. */
const newSecret = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const numberFrom = (secret: string) =>
  1000 + [...secret].reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % 9000, 0);

/**
 * Who this device is to one server, with or without a profile, and whom it has muted there. Each address has a secret of
 * its own, so no server can pose as the device on another.
 */
export class Device {
  readonly #key: string;
  #saved: Saved;

  constructor(
    private readonly platform: Pick<Platform, "serverUrl" | "secret" | "random">,
    private readonly record: StoredRecord,
  ) {
    this.#key = platform.serverUrl ?? "offline";
    this.#saved = this.#read();
  }

  /** For `hello`. An offline server has nobody to tell this device from. */
  get secret(): string | undefined {
    const { serverUrl, secret } = this.platform;
    if (serverUrl === null || secret !== undefined) return secret;
    return this.#saved.secret ?? this.#update((saved) => ({ secret: saved.secret ?? newSecret() })).secret;
  }

  /** For the default name, such as "Player 1816". An ssh key's follows from its secret, since it may have no storage yet. */
  get number(): number {
    const { secret } = this.platform;
    return this.#saved.number ?? (secret === undefined ? this.renumber() : numberFrom(secret));
  }

  /** Never the number that it had. */
  renumber(): number {
    const drawn = Math.floor(this.platform.random() * 9000);
    const number = 1000 + (1000 + drawn === this.#saved.number ? (drawn + 1) % 9000 : drawn);
    this.#update(() => ({ number }));
    return number;
  }

  /** After another window has renumbered the device. */
  reread(): void {
    this.#saved = { ...this.#saved, ...this.#read() };
  }

  hasMuted(person: string): boolean {
    return this.#saved.muted?.includes(person) ?? false;
  }

  setMuted(person: string, isMuted: boolean): void {
    this.#update(({ muted = [] }) => ({
      muted: [...muted.filter((each) => each !== person), ...(isMuted ? [person] : [])].slice(-MOST_MUTED),
    }));
  }

  #read(): Saved {
    return savedDevice.safeParse(this.record.read()[this.#key]).data ?? {};
  }

  /** Reads first, since another window may have written. If the store is blocked, the change lasts for this run. */
  #update(change: (saved: Saved) => Saved): Saved {
    const saved = { ...this.#saved, ...this.#read() };
    this.#saved = { ...saved, ...change(saved) };
    this.record.update({ [this.#key]: this.#saved });
    return this.#saved;
  }
}
