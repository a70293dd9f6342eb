import type { ListScreen, Parts } from "@wellduel/client-core";
import { chosenFile } from "../browser/files.ts";
import { ChoiceRow } from "./choice.tsx";
import { Buttons, FieldRow } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";

type UsedParts = Parts<"replays">;

function RatingChart({ ratings, label }: { readonly ratings: readonly number[]; readonly label: string }) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index},${(high - rating) / (high - low || 1)}`).join(" ");
  return (
    <figure class="card chart">
      <span>{Math.round(high)}</span>
      <svg viewBox={`0 0 ${ratings.length - 1} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
        <polyline points={points} />
      </svg>
      <span>{Math.round(low)}</span>
    </figure>
  );
}

function Rows({ screen: { head, rows, empty } }: { readonly screen: ListScreen }) {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <table class="list">
      <thead>
        <tr>
          {head.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, open }) => (
          <tr key={open.id}>
            {cells.map((cell, column) => (
              <td key={column} data-heading={head[column]}>
                <bdi>{cell}</bdi>
              </td>
            ))}
            <td>
              <button type="button" class="button small" onClick={open.run}>
                {open.label}
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function List({ screen, parts }: { readonly screen: ListScreen; readonly parts: UsedParts }) {
  const { text } = parts;
  const openFile = {
    kind: "action" as const,
    id: "open",
    label: text.replay.open,
    run: () => chosenFile((read) => parts.replays.openFile(read)),
  };
  return (
    <main class="page records">
      <header class="heading">
        <h1>
          <bdi>{screen.title}</bdi>
        </h1>
        {screen.choices.map((choice) => (
          <ChoiceRow key={choice.id} choice={choice} text={text} />
        ))}
      </header>
      {screen.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {screen.chart.length > 1 && <RatingChart ratings={screen.chart} label={text.profile.chart} />}
      {(screen.rows.length > 0 || screen.empty) && (
        <section class="card tight">
          <Rows screen={screen} />
        </section>
      )}
      {screen.field && <FieldRow field={screen.field} />}
      <Buttons actions={[...screen.actions, openFile]} />
      {screen.dialog && <DialogBox dialog={screen.dialog} />}
    </main>
  );
}
