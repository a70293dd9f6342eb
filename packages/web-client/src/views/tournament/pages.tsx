import { DialogBox } from "../dialog.tsx";
import type { PageProps } from "../page-props.ts";
import { TournamentForm } from "./form.tsx";
import { TournamentOverlay } from "./overlay.tsx";
import { Tournament } from "./page.tsx";

/** A tournament's page, form and overlay. They load together, on demand. */
export function TournamentPages({ screen, parts }: PageProps) {
  if (screen.kind === "tournamentForm") return <TournamentForm screen={screen} text={parts.text} />;
  if (screen.kind === "message") {
    return (
      <main class="late">
        <h1 class="unseen">Wellduel</h1>
        <DialogBox dialog={screen.dialog} />
      </main>
    );
  }
  if (screen.kind !== "tournament") return null;
  if (parts.platform.quiet) return <TournamentOverlay screen={screen} />;
  return <Tournament key={screen.code} screen={screen} parts={parts} />;
}
