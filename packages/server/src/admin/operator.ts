import { type AdminReport, cleanChat, isTournamentCode, normalCode, printable, Refusal } from "@wellduel/protocol";
import type { BanList } from "../limits/ban-list.ts";
import type { Storage } from "../storage/storage.ts";
import { accepted } from "../storage/tournaments.ts";
import { addressKey, isAddress } from "../support/addresses.ts";
import type { Runtime } from "../support/runtime.ts";
import { withTimeout } from "../support/timeout.ts";
import { type AdminCommand, EMPTY_REPORT } from "./commands.ts";

export const LISTS = ["rooms", "players", "bans", "tournaments"] as const;
export const ACTIONS = ["announce", "close", "kick", "ban", "unban"] as const;

const isNodeSilent = (error: unknown) => error instanceof Refusal && error.code === "node_silent";

export interface OperatorDependencies extends Runtime<"clock" | "wallMs" | "log"> {
  readonly bans: Pick<BanList, "read" | "all">;
  readonly topology: { runOnEveryNode(command: AdminCommand): Promise<AdminReport[]> };
}

/** What the holder of the admin token can do, on every node at once. */
export class Operator {
  constructor(
    private readonly server: OperatorDependencies,
    private readonly call: Storage["call"],
  ) {}

  async list(what: (typeof LISTS)[number]): Promise<AdminReport> {
    if (what === "tournaments") return { ...EMPTY_REPORT, tournaments: await this.call("unfinishedTournaments") };
    return what === "bans" ? { ...EMPTY_REPORT, bans: await this.#bans() } : this.#run({ kind: what });
  }

  async do(action: (typeof ACTIONS)[number], given: string): Promise<AdminReport> {
    const subject = printable(given).trim();
    const line = `Admin: ${action} ${JSON.stringify(subject)}`;
    const report = await this.#perform(action, subject).catch((error) => {
      if (isNodeSilent(error)) this.server.log(`${line}, which did not reach every node`);
      throw error;
    });
    this.server.log(line);
    return report;
  }

  async #perform(action: (typeof ACTIONS)[number], subject: string): Promise<AdminReport> {
    if (action === "announce") return this.#run({ kind: action, subject: cleanChat(subject) });
    if (action === "ban" || action === "unban") {
      const bans = await (action === "ban" ? this.#newBans(subject) : this.#bansOf(subject));
      if (bans.length === 0) throw new Refusal("no_such_subject", { given: subject });
      const changes = bans.map((ban) => ({ ban, isLifted: action === "unban" }));
      return { ...(await this.#run({ kind: "readBans", changes })), bans };
    }
    if (action === "close" && isTournamentCode(normalCode(subject))) return this.#closeTournament(normalCode(subject));
    const report = await this.#run({ kind: action, subject: action === "close" ? normalCode(subject) : subject });
    if (report.count === 0) throw new Refusal("no_such_subject", { given: subject });
    return report;
  }

  /** The nodes find it closed as they find any change that another made, and then close its rooms. */
  async #closeTournament(code: string): Promise<AdminReport> {
    accepted(await this.call("changeTournament", code, [{ kind: "close" }], this.server.wallMs()));
    return { ...EMPTY_REPORT, count: 1 };
  }

  /** As fresh as the database can make them. */
  async #bans(): Promise<AdminReport["bans"]> {
    const { bans, clock } = this.server;
    await withTimeout(clock, bans.read());
    return bans.all;
  }

  /** By their subject, or by the name that went with them. */
  async #bansOf(given: string): Promise<AdminReport["bans"]> {
    const key = isAddress(given) ? addressKey(given) : given;
    return (await this.#bans()).filter(({ subject, label }) => subject === key || (label === key && label !== ""));
  }

  /** An address; a profile, by its name or id; or a connection, which is its profile and its address. */
  async #newBans(subject: string): Promise<AdminReport["bans"]> {
    // An address or a profile can be banned while a node is silent.
    const { players } = await this.#run({ kind: "players" }).catch((error) =>
      isNodeSilent(error) ? EMPTY_REPORT : Promise.reject(error),
    );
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
      createdMs: this.server.wallMs(),
    }));
  }

  /** One that is connected can be banned while the database does not answer. */
  async #profile(nameOrId: string, players: AdminReport["players"]): Promise<{ id: string; name: string } | undefined> {
    const found = await withTimeout(this.server.clock, this.call("profileByNameOrId", nameOrId));
    if (found) return found.value;
    const player = players.find(({ name, profile }) => profile !== null && [name, profile].includes(nameOrId));
    if (!player?.profile) throw new Refusal("storage_down");
    return { id: player.profile, name: player.name };
  }

  async #run(command: AdminCommand): Promise<AdminReport> {
    const reports = await this.server.topology.runOnEveryNode(command);
    const count = reports.reduce((sum, report) => sum + report.count, 0);
    return {
      rooms: reports.flatMap(({ rooms }) => rooms),
      players: reports.flatMap(({ players }) => players),
      bans: [],
      count,
    };
  }
}
