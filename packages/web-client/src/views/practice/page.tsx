import type { PracticeScreen, Text } from "@wellduel/client-core";
import { ChoiceRow } from "../choice.tsx";
import { Button, FieldRow } from "../controls.tsx";

export function PracticePage({ screen, text }: { readonly screen: PracticeScreen; readonly text: Text }) {
  return (
    <main class="page practice-page">
      <h1>{screen.title}</h1>
      <section class="card games">
        {screen.entries.map((entry, index) =>
          entry.kind === "action" ? (
            <Button key={entry.id} action={entry} main={index === 0} />
          ) : (
            <ChoiceRow key={entry.id} choice={entry} text={text} />
          ),
        )}
      </section>
      <section class="card">
        <h2>{screen.races.title}</h2>
        <div class="races">
          {screen.races.all.map((race) => (
            <Button key={race.id} action={{ ...race, hint: race.best }} />
          ))}
        </div>
      </section>
      <section class="card">
        <FieldRow field={screen.fumen} />
        <p class="problem" role="alert">
          {screen.problem}
        </p>
      </section>
      <Button action={screen.back} />
    </main>
  );
}
