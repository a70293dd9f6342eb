import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { HomeScreen, RoomLine } from "../screens/home.ts";
import type { LobbyScreen } from "../screens/lobby.ts";
import type { MatchScreen } from "../screens/match.ts";
import type { Call } from "./calls.ts";
import { statusOf } from "./header.ts";
import { shownOf, type TournamentParts } from "./parts.ts";

function promptOf(parts: TournamentParts, call: Call) {
  const shown = shownOf(parts, call.view);
  const go = action("go", shown.words.actions.go, () => parts.visits.go("join", call.room));
  return { go, status: statusOf(shown), words: shown.words.room };
}

/** The tournaments that the player is in stand above the public rooms. */
export function homeWithTournaments(parts: TournamentParts, screen: HomeScreen): HomeScreen {
  const { navigation } = parts.app;
  const call = parts.calls.elsewhere;
  const lines = parts.watchList.views.map((view): RoomLine => {
    const shown = shownOf(parts, view);
    const open = action(`tournament-${view.code}`, shown.words.list.tournament, () =>
      navigation.openTournament(view.code),
    );
    return { code: view.code, players: view.settings.title, detail: statusOf(shown), enter: open };
  });
  const games = call ? [promptOf(parts, call).go, ...screen.games] : screen.games;
  return { ...screen, games, tournaments: lines };
}

/** Nobody is playing in a lobby, so there the question can open by itself, unless something else is open. */
export function lobbyWithCall(parts: TournamentParts, screen: LobbyScreen, call: Call): LobbyScreen {
  const { go, status, words } = promptOf(parts, call);
  if (screen.dialog || parts.app.navigation.top || parts.calls.isDeclined(call))
    return { ...screen, actions: [...screen.actions, go] };
  const dialog: Dialog = {
    id: "called",
    title: words.called,
    lines: [call.view.settings.title, status, words.leavesRoom],
    table: [],
    actions: [go, action("notNow", words.notNow, () => parts.calls.decline(call))],
  };
  return { ...screen, dialog };
}

/** A match keeps its keys: the notice tells of the call, and a dialog that is open anyway gains the way there, never as its default. */
export function matchWithCall(parts: TournamentParts, screen: MatchScreen, call: Call): MatchScreen {
  const { dialog } = screen;
  if (!dialog) return screen;
  const { go, status } = promptOf(parts, call);
  return {
    ...screen,
    dialog: { ...dialog, lines: [...dialog.lines, status], actions: dialog.actions.toSpliced(1, 0, go) },
  };
}
