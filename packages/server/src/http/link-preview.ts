import { hasManySeats } from "@wellduel/engine";
import type { RoomSummary, TournamentSummary } from "@wellduel/protocol";

/** What a chat program shows beside a link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

const PITCH = "A versus falling-block game. Open the link and play, with nothing to install.";

export const SITE_PREVIEW: Preview = { title: "Wellduel", description: PITCH };
export const REPLAY_PREVIEW: Preview = { title: "A Wellduel replay", description: "Watch the match, move by move." };
export const SETUP_PREVIEW: Preview = { title: "Wellduel rules", description: "Opens a new room with these rules." };

/** A private room looks just like one that does not exist, so that pages are no way to try out codes. */
export function invitePreview(room: RoomSummary | null): Preview {
  if (!room) return { title: "You are invited to a duel", description: PITCH };
  const seated = room.seats.flatMap((seat) => seat?.name ?? []);
  const [names, game] = hasManySeats(room.seats.length)
    ? [seated[0], `a match of up to ${room.seats.length}`]
    : [seated.join(" vs "), "a duel"];
  const call = room.seats.includes(null) ? `${names} invites you to ${game}` : `Watch ${names}`;
  return { title: room.title ?? call, description: room.title ? `${call}. ${PITCH}` : PITCH };
}

const FORMATS = { single: "Single elimination", double: "Double elimination", roundRobin: "Round robin" };

/** One that is not public looks just like one that does not exist, as a private room does. */
export function tournamentPreview(tournament: TournamentSummary | undefined): Preview {
  if (!tournament) return { title: "You are invited to a tournament", description: PITCH };
  const { settings, organiser, entrants, phase, cancelled, winners } = tournament;
  const ending = cancelled ? "It was cancelled." : winners.length === 1 ? `${winners[0]} won.` : "See the results.";
  const call = { open: "Open the link to enter.", running: "Open the link to watch.", over: ending }[phase];
  const field = `${entrants} ${entrants === 1 ? "entrant" : "entrants"}`;
  return {
    title: settings.title,
    description: `${FORMATS[settings.format]}, ${field}, organised by ${organiser}. ${call}`,
  };
}
