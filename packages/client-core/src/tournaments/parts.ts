import type { TournamentView } from "@wellduel/protocol";
import type { Api } from "../connection/api.ts";
import { type TournamentText, tournamentTextIn } from "../i18n/tournament-texts.ts";
import type { AllParts } from "../screens/parts.ts";
import type { Calls } from "./calls.ts";
import type { GameList } from "./game-list.ts";
import type { Requests } from "./requests.ts";
import type { RoomVisits } from "./room-visits.ts";
import type { WatchList } from "./watch-list.ts";

/** What a tournament's screens read and act on. */
export interface TournamentParts {
  readonly app: AllParts;
  readonly api: Api;
  readonly watchList: WatchList;
  readonly calls: Calls;
  readonly visits: RoomVisits;
  readonly requests: Requests;
  readonly gameList: GameList;
}

/** One tournament, as this player sees it. */
export interface Shown extends TournamentParts {
  readonly view: TournamentView;
  readonly words: TournamentText;
  readonly ownId: string | undefined;
  readonly isOrganiser: boolean;
}

export function shownOf(parts: TournamentParts, view: TournamentView): Shown {
  const { text, client } = parts.app;
  const ownId = client.profile?.id;
  return { ...parts, view, words: tournamentTextIn(text), ownId, isOrganiser: view.organiser.id === ownId };
}
