import type { Parts, Screen } from "@wellduel/client-core";
import { AllBoards, StandingsTable } from "./all-boards.tsx";

type UsedParts = Parts<"navigation" | "notices" | "shell">;

/** A browser source for streaming software: boards, names, the clock and the result, on no background. */
export function StreamOverlay({ screen, parts }: { readonly screen: Screen; readonly parts: UsedParts }) {
  const names = screen.kind === "lobby" ? screen.seats.map(({ name, status }) => name ?? status) : [];
  const headline = screen.kind === "match" ? (screen.dialog?.title ?? screen.clock) : names.join(" · ");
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
