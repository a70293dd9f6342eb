import {
  linkCode,
  type MatchSummary,
  matchSummary,
  type Page,
  type ProfileDetail,
  type ProfileSummary,
  pageOf,
  profileDetail,
  profileSummary,
  type RecordMode,
  type SoloRecord,
  soloRecord,
} from "@wellduel/protocol";
import type { App } from "../app.ts";
import { type Call, fetchBytes, fetchJson } from "../connection/api.ts";
import type { Playback } from "../state/playback.ts";

/** What a terminal has room for. */
export const PAGE_SIZE = 10;

export type Ranking = "rating" | RecordMode;

/** `loaded` is undefined until the server answers. */
export type ArchivePage = { readonly number: number; failed?: boolean } & (
  | { readonly kind: "rating"; loaded?: Page<ProfileSummary> }
  | { readonly kind: RecordMode; loaded?: Page<SoloRecord> }
  | {
      readonly kind: "profile";
      /** Null on a device that has none. */
      readonly id: string | null;
      loaded?: Page<MatchSummary> & { readonly profile: ProfileDetail };
      link?: { readonly code: string; readonly expiresInMs: number };
      confirmsDelete?: boolean;
    }
);

/** What the server keeps, as a player browses it: a stack of pages, with at most one replay over them. */
export class Archive {
  playback: Playback | null = null;
  /** The id on this server of the replay that is open or on its way. A file has none. */
  match: string | null = null;
  #pages: ArchivePage[] = [];
  /** The program was started for this replay, and ends with it. */
  #isOnlyReplay = false;

  constructor(private readonly app: App) {}

  get page(): ArchivePage | undefined {
    return this.#pages.at(-1);
  }

  get isOpen(): boolean {
    return this.playback !== null || this.match !== null || this.page !== undefined;
  }

  back(): void {
    const { page } = this;
    if (this.#isOnlyReplay) this.app.host.quit?.();
    else if (this.playback || this.match) this.playback = null;
    else if (page?.kind === "profile" && page.confirmsDelete) page.confirmsDelete = false;
    else this.#pages.pop();
    this.match = null;
    this.app.changed();
  }

  closeAll(): void {
    this.#pages = [];
    this.playback = null;
    this.match = null;
  }

  showBoard(kind: Ranking, number = 1): void {
    const page: ArchivePage = { kind, number };
    const query = `page=${number}&size=${PAGE_SIZE}`;
    const { api } = this.app;
    this.#pages = [];
    this.#load(page, async () => {
      if (page.kind === "rating")
        page.loaded = await fetchJson(api, pageOf(profileSummary), { path: `leaderboard?${query}` });
      else page.loaded = await fetchJson(api, pageOf(soloRecord), { path: `records/${kind}?${query}` });
    });
  }

  showProfile(id: string | null, number = 1): void {
    const page: ArchivePage = { kind: "profile", id, number };
    const { api, account } = this.app;
    if (this.page?.kind === "profile") this.#pages.pop();
    this.#load(page, async () => {
      if (id === null) return;
      const path = `profiles/${id}/matches?page=${number}&size=${PAGE_SIZE}`;
      const [profile, matches] = await Promise.all([
        fetchJson(api, profileDetail, { path: `profiles/${id}` }),
        fetchJson(api, pageOf(matchSummary), { path, secret: account.secret }),
      ]);
      page.loaded = { ...matches, profile };
    });
  }

  /** Asks again for a page that did not come. */
  retry(page: ArchivePage): void {
    if (page.kind === "profile") this.showProfile(page.id, page.number);
    else this.showBoard(page.kind, page.number);
  }

  /** With `onlyIfBlank`, someone else's profile stays open. */
  profileChanged(onlyIfBlank = false): void {
    if (this.page?.kind === "profile" && (!onlyIfBlank || this.page.id === null))
      this.showProfile(this.app.client.profile?.id ?? null);
  }

  openReplay(match: string): Promise<void> {
    this.match = match;
    this.app.changed();
    return this.#attempt(async () => {
      try {
        const bytes = await fetchBytes(this.app.api, { path: `matches/${match}/replay` });
        const playback = await this.#read(bytes);
        // The player may have moved on, or their next match begun.
        if (this.match === match) this.#watch(playback);
      } catch (error) {
        if (this.match === match) this.match = null;
        throw error;
      }
    });
  }

  openFile(read: () => Promise<Uint8Array>): Promise<void> {
    return this.#attempt(async () => this.#watch(await this.#read(await read())));
  }

  watchOnly(playback: Playback): void {
    this.#isOnlyReplay = true;
    this.#watch(playback);
  }

  saveReplay({ file, bytes }: Playback): void {
    this.app.saveFile(`wellduel-${file.match.slice(0, 8)}.json${bytes[0] === 0x1f ? ".gz" : ""}`, bytes);
  }

  makeLinkCode(page: ArchivePage & { kind: "profile" }): Promise<void> {
    return this.#attempt(async () => {
      page.link = await fetchJson(this.app.api, linkCode, this.#asOwner("me/link", "POST"));
    });
  }

  exportProfile(): Promise<void> {
    return this.#attempt(async () =>
      this.app.saveFile("wellduel-profile.json", await fetchBytes(this.app.api, this.#asOwner("me", "GET"))),
    );
  }

  deleteProfile(): Promise<void> {
    return this.#attempt(async () => {
      await fetchBytes(this.app.api, this.#asOwner("me", "DELETE"));
      this.closeAll();
      this.app.account.forget();
      this.app.notify((text) => text.profile.deleted);
    });
  }

  /** A page fetches the code that replays a match only when it is first needed. */
  async #read(bytes: Uint8Array): Promise<Playback> {
    const { Playback } = await import("../state/playback.ts").catch((error) => {
      this.app.host.codeIsMissing?.();
      throw error;
    });
    return Playback.open(bytes, this.app.platform.clock, this.app.platform.schedule);
  }

  #watch(playback: Playback): void {
    this.playback = playback;
    this.app.callOuts.forget();
  }

  #asOwner(path: string, method: Call["method"]): Call {
    return { path, method, secret: this.app.account.secret };
  }

  #load(page: ArchivePage, load: () => Promise<void>): void {
    this.#pages.push(page);
    this.app.changed();
    const failed = (error: unknown) => {
      page.failed = true;
      throw error;
    };
    this.#attempt(() => load().catch(failed));
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    await step().catch((error) => this.app.report(error));
    this.app.changed();
  }
}
