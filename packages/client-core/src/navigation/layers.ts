import type {
  MatchSummary,
  Page,
  ProfileDetail,
  ProfileSummary,
  SoloRecord,
  TournamentSummary,
} from "@wellduel/protocol";
import type { RuleDraft } from "../custom-rules/rule-setup.ts";
import type { HandlingBoard } from "../state/handling-board.ts";
import type { Slot } from "../state/key-map.ts";
import type { Playback } from "../state/playback.ts";
import type { RecordTableName } from "../state/record-tables.ts";

export const TABS = ["game", "keys", "controllers", "look"] as const;
export type Tab = (typeof TABS)[number];

export const RULES_TABS = ["rules", "setups"] as const;
export type RulesTab = (typeof RULES_TABS)[number];

/** `bracket` is also a round robin's pairings. */
export type TournamentTab = "table" | "bracket" | "entrants" | "chat" | "acts" | "more";

export type Ranking = "rating" | RecordTableName;

/** One page of a list. `loaded` is undefined until the server answers. */
interface ListPage<Loaded> {
  readonly number: number;
  loaded?: Loaded;
  /** `missing` if the server has no such thing, so that trying again is no use. */
  failed?: "missing" | "error";
}

export type LeaderboardLayer = { readonly kind: "leaderboard" } & (
  | ({ readonly by: "rating" } & ListPage<Page<ProfileSummary>>)
  | ({ readonly by: RecordTableName } & ListPage<Page<SoloRecord>>)
);

export interface ProfileLayer extends ListPage<Page<MatchSummary> & { readonly profile: ProfileDetail }> {
  readonly kind: "profile";
  /** Null on a device that has no profile. */
  readonly id: string | null;
  link?: { readonly code: string; readonly expiresInMs: number };
}

export interface TournamentListLayer extends ListPage<Page<TournamentSummary>> {
  readonly kind: "tournaments";
  /** The profile that entered or organised them. Null for the public ones. */
  readonly of: string | null;
}

export type ListLayer = LeaderboardLayer | ProfileLayer | TournamentListLayer;

export interface TournamentLayer {
  readonly kind: "tournament";
  readonly code: string;
  /** Until the player chooses one, it follows the tournament's phase. */
  readonly tab?: TournamentTab;
}

export interface TournamentFormLayer {
  readonly kind: "tournamentForm";
  /** The tournament that is edited. A new one has none. */
  readonly code?: string;
}

/** A dialog over a tournament's page. */
export type TournamentDetailLayer = { readonly kind: "tournamentDetail" } & (
  | { readonly about: "pairing" | "managing"; readonly pairing: number }
  | { readonly about: "score"; readonly pairing: number; readonly wins?: readonly [number, number] }
  | { readonly about: "entrant"; readonly id: string }
  | { readonly about: "bots" }
);

/** The warning before a link code takes the device from the profile of this name to another. */
export interface LinkLayer {
  readonly kind: "confirmLink";
  readonly code: string;
  readonly name: string;
}

/** Where the player is in a replay's review. */
export interface ReviewPlace {
  /** By default the player's own, or else the loser's. */
  readonly seat?: number | undefined;
  /** The placement whose finding was chosen. By default, the costliest is shown. */
  readonly piece?: number | undefined;
  /** It was opened from the replay, so going back leaves that open. */
  readonly isOverReplay?: boolean;
}

/** A dialog over a replay, about one of its boards. */
export interface ReplayDialogLayer {
  readonly kind: "replayDialog";
  readonly about: "takeOver" | "fumen";
  readonly seat: number;
  /** In a terminal, the code that was just copied. */
  readonly copied?: { readonly of: "position" | "game"; readonly code: string };
}

interface ReplayLayer {
  readonly kind: "replay";
  /** Its id on this server, or null for a file. */
  readonly match: string | null;
  /** Null while it loads. */
  readonly playback: Playback | null;
  /** The program was started for this replay, and ends when it is closed. */
  readonly isStandalone?: boolean;
  readonly review?: ReviewPlace | undefined;
}

export interface RulesLayer {
  readonly kind: "customRules";
  readonly tab: RulesTab;
  /** A tournament's rules. Without it, they are the room's. */
  readonly draft?: RuleDraft;
}

/** Asked before something is lost, such as a set-up of rules or a result. It can always be cancelled. */
export interface QuestionLayer {
  readonly kind: "question";
  readonly title: string;
  readonly lines: readonly string[];
  /** In place of "Cancel", where that could be taken for the answer. */
  readonly cancel?: string;
  readonly answers: readonly { readonly id: string; readonly label: string; run(): void }[];
}

/** A layer that is a whole screen, and so has an address of its own. */
export type PageLayer = Extract<
  Layer,
  {
    readonly kind:
      | "options"
      | "leaderboard"
      | "profile"
      | "replay"
      | "customRules"
      | "practicePage"
      | "tournaments"
      | "tournament"
      | "tournamentForm";
  }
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
  | { readonly kind: "handlingBoard"; readonly board: HandlingBoard }
  /** With `fumen`, it opens that code or link as soon as it has loaded. So it starts the lesson, or shows that it is over. */
  | { readonly kind: "practicePage"; readonly fumen?: string | undefined; readonly lesson?: "start" | "over" }
  /** Over free play: its menu, the board being painted, or a fumen to copy. */
  | { readonly kind: "practiceMenu" | "painting" | "fumenCode" }
  | RulesLayer
  | QuestionLayer
  | ListLayer
  | TournamentLayer
  | TournamentFormLayer
  | TournamentDetailLayer
  | { readonly kind: "confirmDelete" }
  | LinkLayer
  | ReplayDialogLayer
  | ReplayLayer;
