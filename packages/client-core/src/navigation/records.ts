import { linkCode, matchSummary, pageOf, profileDetail, profileSummary, soloRecord } from "@wellduel/protocol";
import { type Api, type Call, fetchBytes, fetchJson } from "../connection/api.ts";
import type { Account } from "../state/account.ts";
import type { Download } from "../state/downloads.ts";
import type { Notices } from "../state/notices.ts";
import type { LeaderboardLayer, ListLayer, ProfileLayer, Ranking } from "./layers.ts";
import type { Navigation } from "./navigation.ts";

/** As many rows as fit a terminal. */
export const PAGE_SIZE = 10;

interface RecordsSetup {
  readonly api: Api;
  readonly navigation: Navigation;
  readonly account: Account;
  readonly notices: Notices;
  readonly download: Download;
  onChange(): void;
}

/** Opens the leaderboard and profiles, fills them from the server's API, and acts on the player's own profile. */
export class Records {
  constructor(private readonly setup: RecordsSetup) {}

  openLeaderboard(by: Ranking, number = 1): void {
    const page: LeaderboardLayer = { kind: "leaderboard", by, number };
    const query = `page=${number}&size=${PAGE_SIZE}`;
    const { api } = this.setup;
    this.#open(page, async () => {
      if (page.by === "rating")
        page.loaded = await fetchJson(api, pageOf(profileSummary), { path: `leaderboard?${query}` });
      else page.loaded = await fetchJson(api, pageOf(soloRecord), { path: `records/${by}?${query}` });
    });
  }

  openProfile(id: string | null, number = 1): void {
    const page: ProfileLayer = { kind: "profile", id, number };
    const { api, account, navigation } = this.setup;
    navigation.close("confirmDelete");
    this.#open(page, async () => {
      if (id === null) return;
      const path = `profiles/${id}/matches?page=${number}&size=${PAGE_SIZE}`;
      const [profile, matches] = await Promise.all([
        fetchJson(api, profileDetail, { path: `profiles/${id}` }),
        fetchJson(api, pageOf(matchSummary), { path, secret: account.secret }),
      ]);
      page.loaded = { ...matches, profile };
    });
  }

  retry(page: ListLayer): void {
    if (page.kind === "profile") this.openProfile(page.id, page.number);
    else this.openLeaderboard(page.by, page.number);
  }

  /** An open profile page switches to the player's own. With `onlyIfBlank`, someone else's stays. */
  ownProfileChanged(id: string, { onlyIfBlank = false } = {}): void {
    const page = this.setup.navigation.find("profile");
    if (page && (!onlyIfBlank || page.id === null)) this.openProfile(id);
  }

  makeLinkCode(page: ProfileLayer): Promise<void> {
    return this.#attempt(async () => {
      page.link = await fetchJson(this.setup.api, linkCode, this.#asOwner("me/link", "POST"));
    });
  }

  exportProfile(): Promise<void> {
    const { api, download } = this.setup;
    return this.#attempt(async () =>
      download("wellduel-profile.json", await fetchBytes(api, this.#asOwner("me", "GET"))),
    );
  }

  deleteProfile(): Promise<void> {
    const { api, navigation, account, notices } = this.setup;
    return this.#attempt(async () => {
      await fetchBytes(api, this.#asOwner("me", "DELETE"));
      navigation.closePages();
      account.forget();
      notices.show((text) => text.profile.deleted);
    });
  }

  #asOwner(path: string, method: Call["method"]): Call {
    return { path, method, secret: this.setup.account.secret };
  }

  #open(page: ListLayer, load: () => Promise<void>): void {
    this.setup.navigation.open(page);
    const fail = (error: unknown) => {
      page.failed = true;
      throw error;
    };
    this.#attempt(() => load().catch(fail));
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    await step().catch((error) => this.setup.notices.showError(error));
    this.setup.onChange();
  }
}
