import type { LobbyScreen, MatchScreen, Parts, Screen } from "@wellduel/client-core";
import { AllBoards, StandingsTable } from "./all-boards.tsx";
import { Table } from "./dialog.tsx";
import { ResultDetails } from "./lazy-details.tsx";

type UsedParts = Parts<"client" | "navigation" | "notices" | "settings" | "shell">;

/** A duel's players; or of a room of many seats, its title and how many are ready. Its code stays off the stream. */
function lobbyLine({ seats }: LobbyScreen, { client: { room }, text }: UsedParts): string {
  if (seats.length > 0 || !room) return seats.map(({ name, status }) => name ?? status).join(" · ");
  const seated = room.seats.filter((seat) => seat !== null);
  const count = text.field.readyCount(seated.filter(({ ready }) => ready).length, seated.length);
  return [room.settings.title, count].filter(Boolean).join(" · ");
}

const matchLine = ({ round, dialog, clock }: MatchScreen) =>
  [round, dialog?.title ?? clock].filter(Boolean).join(" · ");

/** A browser source for streaming software: boards, names, the clock and the result, on no background. */
export function StreamOverlay({ screen, parts }: { readonly screen: Screen; readonly parts: UsedParts }) {
  const waiting = screen.kind === "lobby" ? lobbyLine(screen, parts) : "";
  const headline = screen.kind === "match" ? matchLine(screen) : waiting;
  const dialog = screen.kind === "match" ? screen.dialog : null;
  return (
    <main class="match">
      <h1 class="headline">
        <bdi>{headline || "Wellduel"}</bdi>
      </h1>
      {screen.kind === "match" && <AllBoards screen={screen} parts={parts} />}
      {dialog && (dialog.standings || dialog.table.length > 0) && (
        <div class="dialog card">
          {dialog.standings ? (
            <StandingsTable standings={dialog.standings} parts={parts} />
          ) : (
            <Table rows={dialog.table} />
          )}
          <ResultDetails dialog={dialog} parts={parts} />
        </div>
      )}
    </main>
  );
}
