import {
  AnyRefusal,
  type Clock,
  FEATURES,
  LAST_PAGE,
  linkCode,
  matchSummary,
  type ProfileFigures,
  pageOf,
  profileDetail,
  profileFigures,
  profileSummary,
  soloRecord,
  type TournamentSummary,
  tournamentSummary,
} from "@wellduel/protocol";
import { type Api, type Call, fetchBytes, fetchJson } from "../connection/api.ts";
import type { Account } from "../state/account.ts";
import type { Download } from "../state/downloads.ts";
import type { Notices } from "../state/notices.ts";
import type { LeaderboardLayer, ListLayer, ProfileLayer, Ranking, TournamentListLayer } from "./layers.ts";
import type { Navigation } from "./navigation.ts";

/** As many rows as fit a terminal. */
export const PAGE_SIZE = 10;
/** The usual longest time between the two clicks of a double click. */
const DOUBLE_PRESS_MS = 500;

const isMissing = (error: unknown) => error instanceof AnyRefusal && error.code === "not_found";

/** A client that cannot show a whole profile at once shows one of these. */
export type ProfileSection = "results" | "pace" | "bests" | "tournaments" | "matches";

/** What stays of the open profile while the pages of its matches are turned. */
export interface OpenProfile {
  readonly id: string | null;
  section: ProfileSection;
  /** The last page that came. `figures` is null if the server has none to give. */
  loaded?: NonNullable<ProfileLayer["loaded"]> & {
    readonly figures: ProfileFigures | null;
    /** The latest few. */
    readonly tournaments: readonly TournamentSummary[];
  };
}

interface RecordsSetup {
  readonly clock: Clock;
  readonly api: Api;
  readonly navigation: Navigation;
  readonly account: Account;
  readonly notices: Notices;
  readonly download: Download;
  onChange(): void;
}

/** Opens the leaderboard, profiles and lists of tournaments, fills them from the server's API, and acts on the player's own profile. */
export class Records {
  /** As last seen. */
  #own: Account["profile"] = null;
  readonly #underWay = new Set<string>();
  /** It may still be in its field, and would now be refused. */
  #usedCode: string | null = null;
  #profile: OpenProfile = { id: null, section: "results" };

  constructor(private readonly setup: RecordsSetup) {}

  get profile(): Readonly<OpenProfile> {
    return this.#profile;
  }

  openLeaderboard(by: Ranking, wanted = 1): void {
    const number = Math.min(wanted, LAST_PAGE);
    const page: LeaderboardLayer = { kind: "leaderboard", by, number };
    const query = `page=${number}&size=${PAGE_SIZE}`;
    const [mode, goal] = by.split("-");
    const path = `records/${mode}?${query}${goal ? `&goal=${goal}` : ""}`;
    const { api } = this.setup;
    this.#open(page, async () => {
      if (page.by === "rating")
        page.loaded = await fetchJson(api, pageOf(profileSummary), { path: `leaderboard?${query}` });
      else page.loaded = await fetchJson(api, pageOf(soloRecord), { path });
    });
  }

  openTournaments(of: string | null = null, wanted = 1): void {
    const page: TournamentListLayer = { kind: "tournaments", of, number: Math.min(wanted, LAST_PAGE) };
    this.#open(page, async () => {
      page.loaded = await this.#fetchTournaments(of, page.number);
    });
  }

  #fetchTournaments(of: string | null, number: number) {
    const path = `${of ? `profiles/${of}/` : ""}tournaments?page=${number}&size=${PAGE_SIZE}`;
    return fetchJson(this.setup.api, pageOf(tournamentSummary), {
      path,
      secret: of ? this.setup.account.secret : undefined,
    });
  }

  openProfile(id: string | null, wanted = 1): void {
    this.#profile = { id, section: wanted > 1 ? "matches" : "results" };
    this.#openMatches(wanted);
  }

  showSection(section: ProfileSection): void {
    this.#profile.section = section;
    this.setup.onChange();
  }

  #openMatches(wanted: number): void {
    const open = this.#profile;
    const { id } = open;
    const number = Math.min(wanted, LAST_PAGE);
    const page: ProfileLayer = { kind: "profile", id, number };
    const { api, account, navigation } = this.setup;
    // Unless it has been answered, the question may have been about another profile.
    if (!this.#underWay.has("delete")) navigation.close("confirmDelete");
    this.#open(page, async () => {
      if (id === null) return;
      const path = `profiles/${id}/matches?page=${number}&size=${PAGE_SIZE}&features=${FEATURES.join()}`;
      const [profile, figures, matches, tournaments] = await Promise.all([
        open.loaded?.profile ?? fetchJson(api, profileDetail, { path: `profiles/${id}` }),
        open.loaded ? open.loaded.figures : this.#fetchFigures(id),
        fetchJson(api, pageOf(matchSummary), { path, secret: account.secret }),
        // The first release's server has none.
        open.loaded?.tournaments ??
          this.#fetchTournaments(id, 1).then(
            ({ items }) => items,
            () => [],
          ),
      ]);
      open.loaded = { ...matches, profile, figures, tournaments };
      page.loaded = open.loaded;
    });
  }

  /**
   * The rest of a profile is shown without them. Only a refusal is told: the first release's server has no such route and
   * answers in another form, and one that is out of reach fails the profile's other calls too.
   */
  async #fetchFigures(id: string): Promise<ProfileFigures | null> {
    const { api, account, notices } = this.setup;
    return fetchJson(api, profileFigures, {
      path: `profiles/${id}/figures?features=${FEATURES.join()}`,
      secret: account.secret,
    }).catch((error) => {
      if (error instanceof AnyRefusal && !isMissing(error)) notices.showError(error);
      return null;
    });
  }

  retry(page: ListLayer): void {
    this.turnTo(page, page.number);
  }

  turnTo(page: ListLayer, number: number): void {
    if (page.kind === "profile") this.#openMatches(number);
    else if (page.kind === "tournaments") this.openTournaments(page.of, number);
    else this.openLeaderboard(page.by, number);
  }

  /** A page that shows the player's own profile goes on doing so, whatever becomes of it. */
  followOwnProfile(): void {
    const { account, navigation } = this.setup;
    const [before, own] = [this.#own, account.profile];
    if (own === undefined || (own?.id === before?.id && own?.name === before?.name)) return;
    this.#own = own;
    if (navigation.find("profile")?.id === (before?.id ?? null)) this.openProfile(own?.id ?? null);
  }

  makeLinkCode(page: ProfileLayer): Promise<void> {
    return this.#once("code", async () => {
      page.link = await fetchJson(this.setup.api, linkCode, this.#asOwner("me/link", "POST"));
    });
  }

  /** A device that has a profile is warned first. */
  askToLink(typed: string): void {
    const { account, navigation } = this.setup;
    const code = typed.trim();
    if (code === "" || code === this.#usedCode || this.#underWay.has(`link ${code}`)) return;
    if (account.profile) navigation.open({ kind: "confirmLink", code, name: account.profile.name });
    else this.link(code);
  }

  link(code: string): Promise<void> {
    const { account, navigation } = this.setup;
    const step = async () => {
      if (await account.link(code)) this.#usedCode = code;
    };
    return this.#once(`link ${code}`, step, () => navigation.close("confirmLink"));
  }

  exportProfile(): Promise<void> {
    const { api, download } = this.setup;
    return this.#once("export", async () =>
      download("wellduel-profile.json", await fetchBytes(api, this.#asOwner("me", "GET"))),
    );
  }

  deleteProfile(): Promise<void> {
    const { api, navigation, account, notices } = this.setup;
    const id = account.profile?.id;
    const step = async () => {
      await fetchBytes(api, this.#asOwner("me", "DELETE"));
      if (account.profile?.id === id) account.forget();
      this.followOwnProfile();
      notices.show((text) => text.profile.deleted);
    };
    const leave = () => account.profile?.id !== id && navigation.has("confirmDelete") && navigation.closePages();
    return this.#once("delete", step, leave);
  }

  /**
   * Does nothing while the same step is under way, or has only just been. A dialog is closed no sooner, in `after`, so that
   * the second press of a double click lands on its button and not on whatever lies beneath.
   */
  async #once(name: string, step: () => Promise<void>, after = () => {}): Promise<void> {
    const { clock } = this.setup;
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    const finish = () => {
      this.#underWay.delete(name);
      after();
    };
    const startMs = clock.now();
    await this.#attempt(step);
    clock.after(Math.max(0, startMs + DOUBLE_PRESS_MS - clock.now()), finish);
  }

  #asOwner(path: string, method: Call["method"]): Call {
    return { path, method, secret: this.setup.account.secret };
  }

  #open(page: ListLayer, load: () => Promise<void>): void {
    this.setup.navigation.open(page);
    const fail = (error: unknown) => {
      page.failed = isMissing(error) ? "missing" : "error";
      if (page.failed === "error") throw error;
    };
    this.#attempt(() => load().catch(fail));
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    await step().catch((error) => this.setup.notices.showError(error));
    this.setup.onChange();
  }
}
