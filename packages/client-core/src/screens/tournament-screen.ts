import type { TournamentPhase } from "@wellduel/protocol";
import type { TournamentTab } from "../navigation/layers.ts";
import type { ChatBox } from "./chat.ts";
import type { Action, Choice, Field } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Invite } from "./invite.ts";

/** One of the two lines of a pairing's card. */
export interface PairingSide {
  /** The player, or until they are known, such as "Winner of 7". */
  readonly name: string;
  readonly isKnown: boolean;
  /** From 1. Null for one who is not known. */
  readonly seed: number | null;
  /** Games won, or a mark for a pairing that was not played out. Empty before the first game. At most two columns wide. */
  readonly score: string;
  readonly outcome: "won" | "lost" | null;
  readonly isOwn: boolean;
  /**
   * The `id` of the card in this same section whose winner comes here: draw a line from it. It is never a bye's, since
   * those are looked through. Null for a seed, and for one who comes from another section.
   */
  readonly from: number | null;
}

export interface PairingCard {
  /** Unique in the tournament. */
  readonly id: number;
  /** What people call it, as in "Winner of 7". A bye has 0. */
  readonly number: number;
  /** Nobody plays it: a bye, or a second final that was not needed. Leave it out. */
  readonly isBye: boolean;
  /** `playing` is live, and can be watched. */
  readonly status: "waiting" | "called" | "playing" | "over";
  /** Such as "Live", "Called" or "Forfeit". May be empty. */
  readonly note: string;
  readonly sides: readonly [PairingSide, PairingSide];
  readonly isOwn: boolean;
  /** The stream shows it. */
  readonly isFeatured: boolean;
  /** Opens its details as the screen's `dialog`. The label says all that the card shows, for a screen reader. */
  readonly open: Action;
}

export interface BracketRound {
  /** Such as "Round 1" or "Semi-finals". */
  readonly name: string;
  /** From top to bottom. Byes are among them, so a card's index gives its position in the full tree. */
  readonly cards: readonly PairingCard[];
}

export interface BracketSection {
  /** `main` is the only bracket, the winners' bracket, or a round robin's rounds. */
  readonly id: "main" | "losers" | "final" | "third";
  /** Empty where it needs none. */
  readonly title: string;
  /** A round that has only byes is left out. */
  readonly rounds: readonly BracketRound[];
}

export interface Bracket {
  /** False for a round robin, whose rounds have no lines between them. */
  readonly isTree: boolean;
  readonly sections: readonly BracketSection[];
  /** The `id` of the card to show first: the player's own next, or else a live one, or else the next or last to be played. */
  readonly current: number | null;
}

export interface EntrantRow {
  readonly key: string;
  /** The second is the name, which is the wide one. */
  readonly cells: readonly string[];
  readonly isOwn: boolean;
  /** Out, withdrawn or removed: draw it faintly. */
  readonly isOut: boolean;
  /** Opens the entrant's details as the screen's `dialog`. */
  readonly open: Action;
}

export interface EntrantTable {
  readonly head: readonly string[];
  readonly rows: readonly EntrantRow[];
  /** Goes under it: a round robin's tie-breaks, how the seeds will be given, or that nobody has entered. May be empty. */
  readonly note: string;
}

export interface PodiumStep {
  /** 1, 2 or 3. */
  readonly place: number;
  /** Such as "1st". */
  readonly label: string;
  /** More than one where the place is shared. */
  readonly names: readonly string[];
  readonly isOwn: boolean;
}

export type ResultsFile = "standings" | "pairings";

/** A tournament's page. Every tab's content is always there, so a wide screen can show several, and an overlay its pick. */
export interface TournamentScreen {
  readonly kind: "tournament";
  readonly code: string;
  readonly phase: TournamentPhase;
  readonly title: string;
  /** The format, the entrants, the series length, the rules and so on, the most telling first. */
  readonly facts: readonly string[];
  /** Such as "Your next opponent: winner of Ada and Bob" or "You are out, 5th". */
  readonly status: string;
  /** The player's pairing has a room, and `status` counts down: make it stand out. */
  readonly isCalled: boolean;
  /** While people can enter. Afterwards it is in `more`. */
  readonly invite: Invite | null;
  /** For one who can enter: their name and the button. It takes the focus. `problem` may be empty. */
  readonly entry: { readonly field: Field; readonly problem: string } | null;
  /** At most five, and maybe none. The first is the default. */
  readonly actions: readonly Action[];
  /** Once it has been played out. The best first. */
  readonly podium: readonly PodiumStep[] | null;
  readonly tab: TournamentTab;
  /** Only those that have something to show. The chat's label has its unread count. */
  readonly tabs: Choice;
  /** In the order of the options of `tabs`. */
  readonly tabIds: readonly TournamentTab[];
  /** Null before the start. */
  readonly bracket: Bracket | null;
  /** A round robin's standings, from its start. */
  readonly table: EntrantTable | null;
  readonly entrants: EntrantTable;
  /** Null if the chat is switched off. `people` are those who have written, to be muted. */
  readonly chat: ChatBox | null;
  /** For a client that shows the chat beside another tab. */
  markChatRead(): void;
  /** What the organiser has done, the latest first. `empty` is shown in place of no rows. */
  readonly acts: { readonly rows: readonly { readonly time: string; readonly text: string }[]; readonly empty: string };
  /** The last tab: the addresses of the page and of the stream, the results as files, the rules, and cancelling. */
  readonly more: {
    readonly links: readonly {
      readonly id: "page" | "stream" | ResultsFile;
      readonly label: string;
      readonly url: string;
    }[];
    readonly actions: readonly Action[];
  };
  readonly back: Action;
  /** A pairing's or an entrant's details, or a question. It may have `choices`, and up to six actions. */
  readonly dialog: Dialog | null;
}

/** Creates a tournament, or edits one that has not started. */
export interface TournamentFormScreen {
  readonly kind: "tournamentForm";
  readonly title: string;
  /** The title, and a name for one who has no profile. Each must be submitted on leaving it, before an action runs. */
  readonly fields: readonly Field[];
  /** At most eleven. Some have `help`. */
  readonly settings: readonly Choice[];
  /** Opens the editor of custom rules, with the saved set-ups. */
  readonly rules: Action;
  /** Why it could not be created. May be empty. */
  readonly problem: string;
  /** Create or Save, which is the default, and then Back. */
  readonly actions: readonly Action[];
  readonly dialog: Dialog | null;
}
