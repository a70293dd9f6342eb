import type { ListScreen, Parts } from "@wellduel/client-core";
import { PAGE_TEXTS } from "@wellduel/client-core/page-texts";
import { chosenFile } from "../browser/files.ts";
import { ChoiceRow } from "./choice.tsx";
import { Buttons, FieldRow } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";
import { ListTable } from "./list-table.tsx";
import { ProfileOverview } from "./profile-overview.tsx";

type UsedParts = Parts<"replays" | "navigation" | "notices" | "shell">;

export function List({ screen, parts }: { readonly screen: ListScreen; readonly parts: UsedParts }) {
  const { text } = parts;
  const openFile = {
    kind: "action" as const,
    id: "open",
    label: text.replay.open,
    run: () => chosenFile((read) => parts.replays.openFile(read)),
  };
  // Below an overview, the choice of page stays beside the rows that it turns.
  const choices = (isWithRows: boolean) =>
    screen.choices
      .filter(({ id }) => isWithRows === (id === "page" && screen.overview !== null))
      .map((choice) => <ChoiceRow key={choice.id} choice={choice} text={text} />);
  return (
    <main class="page records">
      <header class="heading">
        <h1>
          <bdi>{screen.title}</bdi>
        </h1>
        {choices(false)}
      </header>
      {screen.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {screen.overview && <ProfileOverview overview={screen.overview} parts={parts} />}
      {(screen.rows.length > 0 || screen.empty) && (
        <section class="card tight">
          {screen.overview && (
            <header class="heading">
              <h2>{PAGE_TEXTS[text.locale].lists.matches}</h2>
              {choices(true)}
            </header>
          )}
          {screen.rows.length > 0 ? <ListTable {...screen} /> : <p class="empty">{screen.empty}</p>}
        </section>
      )}
      {screen.field && <FieldRow field={screen.field} />}
      <footer class={screen.overview ? "pinned" : undefined}>
        <p aria-live="polite">{screen.answer}</p>
        <Buttons actions={screen.id === "tournaments" ? screen.actions : [...screen.actions, openFile]} />
      </footer>
      {screen.dialog && <DialogBox dialog={screen.dialog} />}
    </main>
  );
}
