import { encode, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Storage } from "../storage/storage.ts";
import type { Runtime } from "../support/runtime.ts";
import { sleep, withTimeout } from "../support/timeout.ts";
import { newGuestName } from "./profiles.ts";
import type { RoomMembership } from "./room-membership.ts";

/** One rename reaches every room that the profile is in, but is charged for only one. So each waits this long for the last. */
const RENAME_GAP_MS = 1000;

interface Connected {
  readonly client: Client;
  readonly membership: RoomMembership;
}

/** Tells this process's connections what has become of their profile. */
export class ProfileUpdates {
  /** For each profile whose name is being passed on: whether it has been renamed again since. */
  readonly #isStale = new Map<string, boolean>();

  constructor(
    private readonly sessions: Iterable<Connected>,
    private readonly storage: Storage | undefined,
    private readonly runtime: Runtime<"clock" | "randomBytes" | "reportFault">,
  ) {}

  deleted(id: string): void {
    for (const { client, membership } of this.#using(id)) {
      Object.assign(client, { profile: null, name: newGuestName(this.runtime) });
      // It asked for a rated match.
      membership.setQueued(null);
      client.connection.reply(encodeRefusal(new Refusal("profile_deleted")));
      membership.room?.members.identityChanged(client);
    }
  }

  /** The name is read from storage, so that two nodes' renames end alike in whatever order they come. */
  async renamed(id: string): Promise<void> {
    const { storage, runtime } = this;
    const isUnderWay = this.#isStale.has(id);
    this.#isStale.set(id, true);
    if (isUnderWay) return;
    try {
      while (storage && this.#isStale.get(id) && this.#using(id).length > 0) {
        this.#isStale.set(id, false);
        const name = (await withTimeout(runtime.clock, storage.call("profileById", id)))?.value?.name;
        if (name === undefined || this.#isStale.get(id)) continue;
        if (this.#passOn(id, name)) await sleep(runtime.clock, RENAME_GAP_MS);
      }
    } catch (error) {
      runtime.reportFault(error);
    }
    this.#isStale.delete(id);
  }

  /** Returns whether it was news to any. */
  #passOn(id: string, name: string): boolean {
    const behind = this.#using(id).filter(({ client }) => client.name !== name);
    for (const { client, membership } of behind) {
      client.name = name;
      client.connection.reply(encode({ type: "profile", id, name }));
      membership.room?.members.identityChanged(client);
    }
    return behind.length > 0;
  }

  #using(id: string): Connected[] {
    return [...this.sessions].filter(({ client }) => client.profile === id);
  }
}
