import { itemAt } from "@wellduel/engine";
import type { RoomReport } from "./events.ts";
import { bothPlayers, decide, giveUpRoom, winnerByDefault } from "./pairings.ts";
import type { StoredPairing, TournamentState } from "./state.ts";

function countGame(
  pairing: StoredPairing,
  players: readonly number[],
  { winner, isForfeit, isLast }: Extract<RoomReport, { kind: "game" }>,
): void {
  if (winner !== null) pairing.wins[winner === 0 ? 0 : 1]++;
  if (winner !== null && (isForfeit || itemAt(pairing.wins, winner) >= pairing.firstTo)) {
    // The attempt stays, so that its room can go on showing the result.
    pairing.room = null;
    pairing.outcome = { winner: itemAt(players, winner), reason: isForfeit ? "forfeit" : "played" };
  } else if (isLast) giveUpRoom(pairing);
}

/** Nodes race to open rooms, and an organiser can act at any moment, so a report is checked against the pairing as it now is. */
export function applyReport(state: TournamentState, report: RoomReport, nowMs: number): void {
  const pairing = state.pairings[report.pairing];
  const players = pairing && bothPlayers(pairing);
  if (state.phase !== "running" || !players || pairing.outcome || pairing.attempt !== report.attempt) return;
  const { room } = pairing;
  if (report.kind === "roomOpened") {
    const isBusy = state.pairings.some((each) => each.room && players.some((player) => each.players.includes(player)));
    if (!isBusy && !state.paused) pairing.room = { code: report.room, openedMs: nowMs, hasStarted: false };
    return;
  }
  if (!room) return;
  switch (report.kind) {
    case "calledAgain":
      if (!room.hasStarted) room.openedMs = nowMs;
      break;
    case "seriesStarted":
      room.hasStarted = true;
      break;
    case "game":
      room.hasStarted = true;
      countGame(pairing, players, report);
      break;
    case "absent": {
      const absent = players.filter((_, seat) => report.seats.includes(seat));
      const isLeague = state.settings.pace === "league";
      if (isLeague) state.idle = [...new Set([...(state.idle ?? []), ...absent])];
      if (isLeague || absent.length === 0) giveUpRoom(pairing);
      else decide(pairing, { winner: winnerByDefault(state, players, absent), reason: "absent" });
      break;
    }
    case "roomClosed":
      giveUpRoom(pairing);
  }
}
