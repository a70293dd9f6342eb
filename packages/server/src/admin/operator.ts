import { type AdminReport, cleanChat, normalCode, printable, Refusal } from "@wellduel/protocol";
import { addressKey, isAddress } from "../http/addresses.ts";
import type { Hub } from "../hub.ts";
import type { Storage } from "../storage/storage.ts";
import { type Errand, merged, NOTHING } from "./errands.ts";

export const LISTS = ["rooms", "players", "bans"] as const;
export const DEEDS = ["announce", "close", "kick", "ban", "unban"] as const;

/** What the holder of the admin token can do, on every node at once. */
export class Operator {
  constructor(
    private readonly hub: Hub,
    private readonly call: Storage["call"],
  ) {}

  async list(what: (typeof LISTS)[number]): Promise<AdminReport> {
    return what === "bans" ? { ...NOTHING, bans: await this.call("bans") } : this.#ask({ kind: what });
  }

  async do(deed: (typeof DEEDS)[number], given: string): Promise<AdminReport> {
    const subject = printable(given).trim();
    const report = await this.#carryOut(deed, subject);
    this.hub.log(`Admin: ${deed} ${JSON.stringify(subject)}`);
    return report;
  }

  async #carryOut(deed: (typeof DEEDS)[number], subject: string): Promise<AdminReport> {
    if (deed === "announce") return this.#ask({ kind: deed, subject: cleanChat(subject) });
    if (deed === "ban" || deed === "unban") {
      const bans = await (deed === "ban"
        ? this.#ban(subject)
        : this.call("removeBans", isAddress(subject) ? addressKey(subject) : subject));
      if (bans.length === 0) throw new Refusal("no_such_subject", { given: subject });
      return { ...(await this.#ask({ kind: "readBans" })), bans };
    }
    const report = await this.#ask({ kind: deed, subject: deed === "close" ? normalCode(subject) : subject });
    if (report.count === 0) throw new Refusal("no_such_subject", { given: subject });
    return report;
  }

  /** An address; a profile, by its name or id; or a connection, which is its profile and its address. */
  async #ban(subject: string): Promise<AdminReport["bans"]> {
    const player = (await this.#ask({ kind: "players" })).players.find(({ id }) => id === subject);
    const profile = player || isAddress(subject) ? undefined : await this.call("profileByNameOrId", subject);
    const subjects = player
      ? [player.profile ?? [], player.address].flat()
      : isAddress(subject)
        ? [addressKey(subject)]
        : profile
          ? [profile.id]
          : [];
    const bans = subjects.map((each) => ({
      subject: each,
      label: (player ?? profile)?.name ?? "",
      createdMs: this.hub.services.wallMs(),
    }));
    await this.call("addBans", bans);
    return bans;
  }

  async #ask(errand: Errand): Promise<AdminReport> {
    return merged(await this.hub.fleet.askAll(errand));
  }
}
