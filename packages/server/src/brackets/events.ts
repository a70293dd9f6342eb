import type { OrganiserAction, TournamentPerson } from "@wellduel/protocol";

/** One room's turn at a pairing. */
export interface Attempt {
  readonly pairing: number;
  readonly attempt: number;
}

/** What a person asks for. It is refused if it cannot be done. `by` is a profile's id. */
export type TournamentRequest =
  /** It changes nothing for one who is entered. */
  | { readonly kind: "enter"; readonly entrant: TournamentPerson }
  | { readonly kind: "leave"; readonly by: string }
  /** An entrant has entered or watched again, and so is no longer idle. */
  | { readonly kind: "back"; readonly id: string }
  /** `ratings` is by profile, and leaves out those with none. `lot` is a random text, which orders all else. */
  | {
      readonly kind: "start";
      readonly by: string;
      readonly ratings: Readonly<Record<string, number>>;
      readonly lot: string;
    }
  /** `newId` is for a bot, if the action adds one. */
  | { readonly kind: "manage"; readonly by: string; readonly action: OrganiserAction; readonly newId: string }
  /** By the operator, or because nothing has happened in it for long. */
  | { readonly kind: "close" };

/** What happened in a pairing's room, whose seats are in the order of its players. One that comes too late changes nothing. */
export type RoomReport = Attempt &
  (
    | { readonly kind: "roomOpened"; readonly room: string }
    /** After an outage, the players who are awaited in the room have their full time again. */
    | { readonly kind: "calledAgain" }
    | { readonly kind: "seriesStarted" }
    /** The room is gone or given up. The score stands, and the pairing is due again. */
    | { readonly kind: "roomClosed" }
    /** These seats were not ready in time. */
    | { readonly kind: "absent"; readonly seats: readonly number[] }
    | {
        readonly kind: "game";
        /** A seat. Null if the game was drawn or abandoned. */
        readonly winner: number | null;
        /** The loser left, or did not come back, and so loses the whole series. */
        readonly isForfeit: boolean;
        /** The room will start no further game. If the pairing is not decided, it is due again. */
        readonly isLast: boolean;
      }
  );

export type ProfileReport =
  | { readonly kind: "profileRenamed"; readonly id: string; readonly name: string }
  /** `newId` takes the place of its id, so that nothing leads back to it. */
  | { readonly kind: "profileDeleted"; readonly id: string; readonly newId: string };

export type TournamentEvent = TournamentRequest | RoomReport | ProfileReport;
