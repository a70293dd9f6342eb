import type { LobbyScreen, Parts, Screen } from "@wellduel/client-core";
import { AllBoards, StandingsTable } from "./all-boards.tsx";

type UsedParts = Parts<"client" | "navigation" | "notices" | "shell">;

/** A duel's players; or of a room of many seats, its title and how many are ready. Its code stays off the stream. */
function lobbyLine({ seats }: LobbyScreen, { client: { room }, text }: UsedParts): string {
  if (seats.length > 0 || !room) return seats.map(({ name, status }) => name ?? status).join(" · ");
  const seated = room.seats.filter((seat) => seat !== null);
  const count = text.field.readyCount(seated.filter(({ ready }) => ready).length, seated.length);
  return [room.settings.title, count].filter(Boolean).join(" · ");
}

/** A browser source for streaming software: boards, names, the clock and the result, on no background. */
export function StreamOverlay({ screen, parts }: { readonly screen: Screen; readonly parts: UsedParts }) {
  const waiting = screen.kind === "lobby" ? lobbyLine(screen, parts) : "";
  const headline = screen.kind === "match" ? (screen.dialog?.title ?? screen.clock) : waiting;
  const standings = screen.kind === "match" && screen.dialog?.standings;
  return (
    <main class="match">
      <h1 class="headline">
        <bdi>{headline || "Wellduel"}</bdi>
      </h1>
      {screen.kind === "match" && <AllBoards screen={screen} parts={parts} />}
      {standings && (
        <div class="dialog card">
          <StandingsTable standings={standings} parts={parts} />
        </div>
      )}
    </main>
  );
}
