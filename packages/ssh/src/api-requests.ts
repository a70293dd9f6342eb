import type { App, Platform } from "@wellduel/client-core";
import type { AddressShare } from "./address-shares.ts";
import { Budget } from "./budget.ts";
import { NOTICES, type Notice, SSH_LIMITS } from "./limits.ts";
import type { TaskQueue } from "./scheduler.ts";

/** A request is answered outside the connection's tasks, partly on storage's thread, so it is charged a flat price. */
const REQUEST_MS = 3;
const REPLAY_PATH = /^api\/matches\/(\w+)\/replay$/;

/** A gzip file ends with its unpacked size. This one is our own server's, so it can be trusted. */
const unpackedBytes = (file: Buffer) => file.readUInt32LE(file.length - 4);

/** A refusal here shows its own notice. The request then never resolves, or the client would show a second error. */
const unanswered = () => new Promise<Response>(() => {});

export interface ApiSetup {
  readonly request: Platform["request"];
  readonly serverUrl: string;
  readonly share: AddressShare;
  readonly tasks: TaskQueue;
  /** The unpacked size of all the replays that are open, from this address and on this server. */
  openReplayBytes(): typeof SSH_LIMITS.openReplayBytes;
  app(): { readonly replays: Pick<App["replays"], "match" | "close">; readonly notices: Pick<App["notices"], "show"> };
}

/** One ssh player's calls of the API. A replay is simulated and held in the server's process, so those are bounded. */
export class ApiRequests {
  readonly #replayBudget: Budget;
  #replay: { readonly match: string; readonly bytes: number } | undefined;

  constructor(private readonly setup: ApiSetup) {
    this.#replayBudget = new Budget(setup.share.scheduler.loop.clock, SSH_LIMITS.connectionReplayBytes);
  }

  get openReplayBytes(): number {
    return this.#replay?.match === this.setup.app().replays.match ? this.#replay.bytes : 0;
  }

  readonly request: Platform["request"] = async (path, init) => {
    this.setup.tasks.charge(REQUEST_MS);
    // There is nowhere to save a profile's export, which the client then says, so it is not made.
    if (path === "api/me" && init.method === "GET") return new Response();
    const match = REPLAY_PATH.exec(path)?.[1];
    if (match === undefined) return this.setup.request(path, init);
    const { share } = this.setup;
    // One at a time for an address, so that each is paid for before the next is fetched.
    const fetched = share.lastReplayFetch.then(() => this.#fetchReplay(match, () => this.setup.request(path, init)));
    share.lastReplayFetch = fetched.catch(() => {});
    return (await fetched) ?? unanswered();
  };

  async #fetchReplay(match: string, fetch: () => Promise<Response>): Promise<Response | undefined> {
    const { share, serverUrl, app } = this.setup;
    const isWanted = () => app().replays.match === match;
    const refuse = (notice: Notice) => {
      if (!isWanted()) return undefined;
      app().replays.close();
      app().notices.show(notice);
      return undefined;
    };
    const budgets = [this.#replayBudget, share.replayBytes];
    if (!isWanted()) return undefined;
    if (budgets.some((budget) => budget.msUntil(1) > 0)) return refuse(NOTICES.replayRate);
    const response = await fetch();
    if (!response.ok) return response;
    const file = Buffer.from(await response.arrayBuffer());
    const bytes = unpackedBytes(file);
    for (const budget of budgets) budget.spend(bytes);
    if (bytes > SSH_LIMITS.replayBytes) return refuse(NOTICES.replayTooLong(`${serverUrl}m/${match}`));
    const [open, most] = [this.setup.openReplayBytes(), SSH_LIMITS.openReplayBytes];
    if (open.address + bytes > most.address || open.server + bytes > most.server) return refuse(NOTICES.replaysOpen);
    if (!isWanted()) return undefined;
    this.#replay = { match, bytes };
    return new Response(file);
  }
}
