import type { MatchSummary, Page, ProfileDetail, ProfileSummary, RecordMode, SoloRecord } from "@wellduel/protocol";
import type { Slot } from "../state/key-map.ts";
import type { Playback } from "../state/playback.ts";
import type { PracticeBoard } from "../state/practice-board.ts";

export const TABS = ["game", "keys", "controllers", "look"] as const;
export type Tab = (typeof TABS)[number];

export const RULES_TABS = ["rules", "setups"] as const;
export type RulesTab = (typeof RULES_TABS)[number];

export type Ranking = "rating" | RecordMode;

/** One page of a list. `loaded` is undefined until the server answers. */
interface ListPage<Loaded> {
  readonly number: number;
  loaded?: Loaded;
  /** `missing` if the server has no such thing, so that trying again is no use. */
  failed?: "missing" | "error";
}

export type LeaderboardLayer = { readonly kind: "leaderboard" } & (
  | ({ readonly by: "rating" } & ListPage<Page<ProfileSummary>>)
  | ({ readonly by: RecordMode } & ListPage<Page<SoloRecord>>)
);

export interface ProfileLayer extends ListPage<Page<MatchSummary> & { readonly profile: ProfileDetail }> {
  readonly kind: "profile";
  /** Null on a device that has no profile. */
  readonly id: string | null;
  link?: { readonly code: string; readonly expiresInMs: number };
}

export type ListLayer = LeaderboardLayer | ProfileLayer;

/** The warning before a link code takes the device from the profile of this name to another. */
export interface LinkLayer {
  readonly kind: "confirmLink";
  readonly code: string;
  readonly name: string;
}

interface ReplayLayer {
  readonly kind: "replay";
  /** Its id on this server, or null for a file. */
  readonly match: string | null;
  /** Null while it loads. */
  readonly playback: Playback | null;
  /** The program was started for this replay, and ends when it is closed. */
  readonly isStandalone?: boolean;
}

/** Asked before a set-up of rules is lost. It can always be cancelled. */
export interface QuestionLayer {
  readonly kind: "question";
  readonly title: string;
  readonly lines: readonly string[];
  readonly answers: readonly { readonly id: string; readonly label: string; run(): void }[];
}

/** A layer that is a whole screen, and so has an address of its own. */
export type PageLayer = Extract<
  Layer,
  { readonly kind: "options" | "leaderboard" | "profile" | "replay" | "customRules" }
>;

/** Something that the player has opened over the title screen or a room. */
export type Layer =
  /** The room's lobby in place of the match's result. */
  | { readonly kind: "lobby" }
  | { readonly kind: "confirmQuit" }
  | { readonly kind: "chat" }
  /** The list of those in the room, in a client that does not show it all the time. */
  | { readonly kind: "people" }
  /** What the host can do about the person in this row of that list. */
  | { readonly kind: "person"; readonly row: string }
  | { readonly kind: "options"; readonly tab: Tab }
  /** In the options: the next key that is pressed is bound to this slot. */
  | { readonly kind: "keyPrompt"; readonly slot: Slot }
  | { readonly kind: "practice"; readonly board: PracticeBoard }
  | { readonly kind: "customRules"; readonly tab: RulesTab }
  | QuestionLayer
  | ListLayer
  | { readonly kind: "confirmDelete" }
  | LinkLayer
  | ReplayLayer;
