import { DialogBox } from "../dialog.tsx";
import type { PageProps } from "../page-props.ts";
import { PracticePage } from "./page.tsx";

export { LessonGuide } from "./guide.tsx";
export { FreePlayTools } from "./tools.tsx";

/** The Practice page and free play. They load together, on demand. */
export function PracticePages({ screen, parts }: PageProps) {
  if (screen.kind === "practice") return <PracticePage screen={screen} text={parts.text} />;
  if (screen.kind !== "message") return null;
  return (
    <main class="late">
      <h1 class="unseen">Wellduel</h1>
      <DialogBox key={screen.dialog.id} dialog={screen.dialog} />
    </main>
  );
}
