import type { Text, TournamentFormScreen } from "@wellduel/client-core";
import { ChoiceRow } from "../choice.tsx";
import { Buttons, FieldRow } from "../controls.tsx";
import { DialogWithChoices } from "../dialog.tsx";

export function TournamentForm({ screen, text }: { readonly screen: TournamentFormScreen; readonly text: Text }) {
  const { title, fields, settings, rules, problem, actions, dialog } = screen;
  return (
    <main class="page tournament-form">
      <h1>{title}</h1>
      <section class="card tight">
        {fields.map((field) => (
          <FieldRow key={field.id} field={field} />
        ))}
        {settings.map((choice) => (
          <div key={choice.id} class="setting">
            <ChoiceRow choice={choice} text={text} />
            {choice.help && <p class="note">{choice.help}</p>}
          </div>
        ))}
        <button type="button" class="quiet" onClick={rules.run}>
          {rules.label}
        </button>
      </section>
      <footer>
        <p class="problem" role="alert">
          {problem}
        </p>
        <Buttons key={dialog?.id} actions={actions} />
      </footer>
      {dialog && <DialogWithChoices key={dialog.id} dialog={dialog} text={text} />}
    </main>
  );
}
