import type { ServerMessage } from "@wellduel/protocol";
import type { LoadedPart, PartLoader } from "./part-loader.ts";

/** What the rest of the app uses of tournaments. */
export interface TournamentHooks extends LoadedPart {
  /** The tab's title, where a tournament decides it. */
  readonly title: string | null;
  /** Says that the player's pairing is waiting for them elsewhere, and for how long. */
  readonly notice: string | null;
  /** Returns true for an error that it has dealt with. */
  receive(message: ServerMessage): boolean;
}

/** Nothing is missed while it loads: the server says nothing of a tournament until that code asks. */
export type TournamentLoader = PartLoader<TournamentHooks>;
