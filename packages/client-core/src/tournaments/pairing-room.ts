import type { RoomMessage } from "@wellduel/protocol";
import { isReady } from "../connection/seats.ts";
import { tournamentTextIn } from "../i18n/tournament-texts.ts";
import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { LobbyScreen, SeatCard } from "../screens/lobby.ts";
import type { MatchScreen } from "../screens/match.ts";
import { roundName } from "./bracket.ts";
import { statusOf } from "./header.ts";
import { entrantName, isDecided, scoreText } from "./pairings.ts";
import { shownOf, type TournamentParts } from "./parts.ts";

/** Null until the tournament has come, as just after a reload. */
function pairingIn(parts: TournamentParts, { tournament }: RoomMessage) {
  const view = parts.watchList.get(tournament?.code)?.view;
  const pairing = view?.pairings[tournament?.pairing ?? -1];
  if (!view || !pairing) return null;
  const shown = shownOf(parts, view);
  return { shown, view, pairing, round: roundName(shown, pairing) };
}

function deadlineText(parts: TournamentParts, room: RoomMessage): string {
  const { text } = parts.app;
  const words = tournamentTextIn(text).room;
  const found = pairingIn(parts, room);
  if (found?.pairing.readyByMs === undefined) return "";
  const { view, pairing } = found;
  const left = parts.calls.timeLeft(view, pairing);
  const [seat] = room.you;
  if (seat === undefined) return words.waitingForBoth(left);
  if (isReady(room)) return words.waitingFor(entrantName(text, view, pairing.players[1 - seat]), left);
  return view.settings.pace === "live" ? words.beReady(left) : words.beReadyLeague(left);
}

/** The tournament decides the players and the settings, so all that is left is Ready. */
export function pairingLobby(
  parts: TournamentParts,
  screen: LobbyScreen,
  room: RoomMessage,
  code: string,
): LobbyScreen {
  const { text, navigation, rooms, readiness } = parts.app;
  const words = tournamentTextIn(text).room;
  const found = pairingIn(parts, room);
  const isSeated = room.you.length > 0;
  const ready = action("main", isReady(room) ? text.lobby.unready : text.lobby.ready, () =>
    readiness.setReady(!isReady(room)),
  );
  function seatCard(card: SeatCard, seat: number): SeatCard {
    const name = card.name ?? (found && entrantName(text, found.view, found.pairing.players[seat]));
    const isThere = room.seats[seat]?.connected || room.seats[seat]?.botLevel;
    return { ...card, name, status: isThere ? card.status : words.notHere };
  }
  const facts = [
    found?.round,
    text.settings.firstToWins(room.settings.firstTo),
    found?.pairing.wins.some(Boolean) && scoreText(found.pairing.wins),
    found?.view.settings.rated && text.quick.rated,
  ];
  const mayForfeit = screen.dialog?.id === "confirmQuit" && found?.view.settings.pace === "live";
  return {
    ...screen,
    title: found?.view.settings.title ?? screen.title,
    invite: null,
    seats: screen.seats.map(seatCard),
    status: deadlineText(parts, room) || screen.status,
    record: facts.filter(Boolean).join(" · "),
    actions: isSeated
      ? [ready, action("tournament", words.seeBracket, () => navigation.openTournament(code))]
      : [action("leave", words.back, () => rooms.leave())],
    fields: [],
    settings: [],
    dialog: screen.dialog && mayForfeit ? { ...screen.dialog, lines: [words.mayForfeit] } : screen.dialog,
  };
}

/** There is no rematch, and no seat to queue for. */
function resultDialog(parts: TournamentParts, dialog: Dialog, room: RoomMessage): Dialog {
  const { text, rooms } = parts.app;
  const words = tournamentTextIn(text).room;
  const found = pairingIn(parts, room);
  const hasPodium = found?.view.phase === "over" && !found.view.cancelled;
  const back = action("leave", hasPodium ? words.podium : words.back, () => rooms.leave());
  if (!isDecided(room)) return room.you.length > 0 ? dialog : { ...dialog, actions: [back] };
  // Until the tournament has heard of the result, its status is still about this pairing.
  const next = found?.pairing.status === "over" && (room.you.length > 0 || hasPodium) ? [statusOf(found.shown)] : [];
  return {
    ...dialog,
    id: "pairingResult",
    lines: [...dialog.lines.slice(0, 1), ...next],
    actions: [back, ...dialog.actions.filter(({ id }) => id === "review" || id === "replay")],
  };
}

export function pairingMatch(parts: TournamentParts, screen: MatchScreen, room: RoomMessage): MatchScreen {
  const { dialog, caption } = screen;
  const isResult = dialog?.id === "result" || dialog?.id === "nextGame";
  const actions = dialog?.actions.filter(({ id }) => id !== "main") ?? [];
  const found = pairingIn(parts, room);
  const round = found?.round;
  const words = tournamentTextIn(parts.app.text).room;
  const lines =
    found && dialog?.id === "pause" ? [words.pauseLimit(found.view.settings.absentMinutes)] : (dialog?.lines ?? []);
  return {
    ...screen,
    round,
    caption: [round, caption].filter(Boolean).join(" · "),
    seatQueue: null,
    dialog: dialog && (isResult ? resultDialog(parts, dialog, room) : { ...dialog, lines, actions }),
  };
}
