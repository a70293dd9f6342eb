import { type AdminReport, cleanChat, normalCode, printable, Refusal } from "@wellduel/protocol";
import { addressKey, isAddress } from "../http/addresses.ts";
import type { Hub } from "../hub.ts";
import { promptly } from "../promptly.ts";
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
    return what === "bans" ? { ...NOTHING, bans: await this.#bans() } : this.#ask({ kind: what });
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
      const bans = await (deed === "ban" ? this.#newBans(subject) : this.#bansOf(subject));
      if (bans.length === 0) throw new Refusal("no_such_subject", { given: subject });
      const changes = bans.map((ban) => ({ ban, isLifted: deed === "unban" }));
      return { ...(await this.#ask({ kind: "readBans", changes })), bans };
    }
    const report = await this.#ask({ kind: deed, subject: deed === "close" ? normalCode(subject) : subject });
    if (report.count === 0) throw new Refusal("no_such_subject", { given: subject });
    return report;
  }

  /** As fresh as the database can make them. */
  async #bans(): Promise<AdminReport["bans"]> {
    const { banned, clock } = this.hub.services;
    await promptly(clock, banned.read());
    return banned.all;
  }

  /** By their subject, or by the name that went with them. */
  async #bansOf(given: string): Promise<AdminReport["bans"]> {
    const key = isAddress(given) ? addressKey(given) : given;
    return (await this.#bans()).filter(({ subject, label }) => subject === key || (label === key && label !== ""));
  }

  /** An address; a profile, by its name or id; or a connection, which is its profile and its address. */
  async #newBans(subject: string): Promise<AdminReport["bans"]> {
    const { players } = await this.#ask({ kind: "players" });
    const player = players.find(({ id }) => id === subject);
    const profile = player || isAddress(subject) ? undefined : await this.#profile(subject, players);
    const subjects = player
      ? [player.profile ?? [], player.address].flat()
      : isAddress(subject)
        ? [addressKey(subject)]
        : profile
          ? [profile.id]
          : [];
    return subjects.map((each) => ({
      subject: each,
      label: (player ?? profile)?.name ?? "",
      createdMs: this.hub.services.wallMs(),
    }));
  }

  /** One that is connected can be banned while the database does not answer. */
  async #profile(nameOrId: string, players: AdminReport["players"]): Promise<{ id: string; name: string } | undefined> {
    const found = await promptly(this.hub.services.clock, this.call("profileByNameOrId", nameOrId));
    if (found) return found.value;
    const player = players.find(({ name, profile }) => profile !== null && [name, profile].includes(nameOrId));
    if (!player?.profile) throw new Refusal("storage_down");
    return { id: player.profile, name: player.name };
  }

  async #ask(errand: Errand): Promise<AdminReport> {
    return merged(await this.hub.fleet.askAll(errand));
  }
}
