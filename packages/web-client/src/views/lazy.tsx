import type { App } from "@wellduel/client-core";
import type { FunctionComponent } from "preact";
import { onDemand } from "../browser/updates.ts";
import { DialogBox } from "./dialog.tsx";

/** A view whose code is fetched when it is first shown. `isScreen`: it is all that there is to see. */
export function lazy<Props extends { readonly app: App }>(
  fetch: () => Promise<FunctionComponent<Props>>,
  isScreen = false,
) {
  let View: FunctionComponent<Props> | "unasked" | "coming" | "missing" = "unasked";
  return (props: Props) => {
    const { app } = props;
    const settle = (outcome: typeof View) => {
      View = outcome;
      app.changed();
    };
    if (View === "unasked") {
      View = "coming";
      onDemand(app, fetch(), settle, () => {
        settle("missing");
        if (!isScreen) app.notify((text) => text.connection.partMissing);
      });
    }
    if (typeof View !== "string") return <View {...props} />;
    if (!isScreen) return null;
    const { text } = app;
    const reload = {
      kind: "action" as const,
      id: "reload",
      label: text.connection.reload,
      run: () => location.reload(),
    };
    const back = { ...reload, id: "back", label: text.back, run: () => app.commands.run("quit") };
    const dialog = {
      id: "loading" as const,
      title: text.records.failed,
      lines: [text.connection.partMissing],
      table: [],
      actions: [reload, back],
    };
    return (
      <main class="page">
        {View === "coming" ? <h1 class="empty late">{text.records.loading}</h1> : <DialogBox dialog={dialog} />}
      </main>
    );
  };
}
