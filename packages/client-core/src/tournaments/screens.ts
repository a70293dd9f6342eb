import { isReady } from "../connection/seats.ts";
import { tournamentTextIn } from "../i18n/tournament-texts.ts";
import { action } from "../screens/controls.ts";
import { loadingScreen, messageScreen } from "../screens/messages.ts";
import type { Screen, TournamentPage } from "../screens/screen.ts";
import { tournamentScreen } from "./page.ts";
import { pairingLobby, pairingMatch } from "./pairing-room.ts";
import { shownOf, type TournamentParts } from "./parts.ts";
import { homeWithTournaments, lobbyWithCall, matchWithCall } from "./reminders.ts";

export function pageScreen(parts: TournamentParts, layer: TournamentPage): Screen {
  const { text, navigation } = parts.app;
  const watched = parts.watchList.get(layer.code);
  if (watched?.view && layer.kind === "tournament")
    return tournamentScreen(shownOf(parts, watched.view), layer, watched.chat);
  if (watched?.state !== "missing") return loadingScreen(parts.app);
  const { missing, missingLine } = tournamentTextIn(text);
  const actions = [action("back", text.back, () => navigation.back())];
  return messageScreen({ id: "noTournament", title: missing, lines: [missingLine(layer.code ?? "")], actions });
}

/** What tournaments change in the title screen and in rooms. */
export function withTournaments(parts: TournamentParts, screen: Screen): Screen {
  const { room } = parts.app.client;
  const call = parts.calls.elsewhere;
  if (screen.kind === "home") return homeWithTournaments(parts, screen);
  if (screen.kind === "lobby") {
    const lobby = room?.tournament ? pairingLobby(parts, screen, room, room.tournament.code) : screen;
    return call ? lobbyWithCall(parts, lobby, call) : lobby;
  }
  if (screen.kind !== "match") return screen;
  const match = room?.tournament ? pairingMatch(parts, screen, room) : screen;
  return call ? matchWithCall(parts, match, call) : match;
}

/** The call that the player has yet to answer with Ready. */
function unansweredCall({ calls, app: { client } }: TournamentParts) {
  return calls.elsewhere ?? (client.room && isReady(client.room) ? undefined : calls.all[0]);
}

export function titleOf(parts: TournamentParts): string | null {
  const { text, navigation, client } = parts.app;
  const { page } = navigation;
  if (unansweredCall(parts)) return `● ${tournamentTextIn(text).room.called}`;
  if (page?.kind === "tournamentForm") return text.home.tournaments;
  if (page && page.kind !== "tournament") return null;
  if (!page && client.room?.phase === "countdown") return null;
  return parts.watchList.get(page?.code ?? client.room?.tournament?.code)?.view?.settings.title ?? null;
}

/** Null where the screen itself counts down: on the tournament's page, and in the pairing's lobby. */
export function callNotice(parts: TournamentParts): string | null {
  const { text, navigation, client } = parts.app;
  const { page, top } = navigation;
  const call = unansweredCall(parts);
  if (!call || (page ? page.kind === "tournament" && page.code === call.view.code : client.room?.code === call.room))
    return null;
  const words = tournamentTextIn(text).room;
  const notice = words.calledNotice(parts.calls.timeLeft(call.view, call.pairing));
  return client.isPlaying && !top ? `${notice} ${words.howToGo}` : notice;
}
