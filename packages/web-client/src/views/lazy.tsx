import type { Parts } from "@wellduel/client-core";
import type { ComponentChildren, FunctionComponent } from "preact";
import { onDemand } from "../browser/updates.ts";
import { DialogBox } from "./dialog.tsx";

type UsedParts = Parts<"navigation" | "notices" | "shell">;

/** A view whose code is fetched when it is first shown. With `isScreen`, it shows a loading or error page meanwhile. */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>, isScreen = false) {
  let View: FunctionComponent<Props> | "unasked" | "loading" | "missing" = "unasked";
  return (props: Props & { readonly parts: UsedParts; readonly meanwhile?: ComponentChildren }) => {
    const { parts } = props;
    const settle = (outcome: typeof View) => {
      View = outcome;
      parts.shell.redraw();
    };
    if (View === "unasked") {
      View = "loading";
      onDemand(parts.shell, fetch(), settle, () => {
        settle("missing");
        if (!isScreen) parts.notices.show((text) => text.connection.partMissing);
      });
    }
    if (typeof View !== "string") return <View {...props} />;
    if (!isScreen) return props.meanwhile;
    const { text } = parts;
    const reload = {
      kind: "action" as const,
      id: "reload",
      label: text.connection.reload,
      run: () => location.reload(),
    };
    const back = { ...reload, id: "back", label: text.back, run: () => parts.navigation.back() };
    const dialog = {
      id: "loading" as const,
      title: text.records.failed,
      lines: [text.connection.partMissing],
      table: [],
      actions: [reload, back],
    };
    return (
      <main class="page">
        {View === "loading" ? <h1 class="empty late">{text.records.loading}</h1> : <DialogBox dialog={dialog} />}
      </main>
    );
  };
}
