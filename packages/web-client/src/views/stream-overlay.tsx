import type { Parts, Screen } from "@wellduel/client-core";
import { Boards } from "./boards.tsx";

/** A browser source for streaming software: boards, names, the clock and the result, on no background. */
export function StreamOverlay({ screen, parts }: { readonly screen: Screen; readonly parts: Parts }) {
  const names = screen.kind === "lobby" ? screen.seats.map(({ name, status }) => name ?? status) : [];
  const headline = screen.kind === "match" ? (screen.dialog?.title ?? screen.clock) : names.join(" · ");
  return (
    <main class="match">
      <h1 class="headline">
        <bdi>{headline || "Wellduel"}</bdi>
      </h1>
      {screen.kind === "match" && <Boards panels={screen.panels} text={parts.text} />}
    </main>
  );
}
