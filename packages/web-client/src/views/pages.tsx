import { CustomRules } from "./custom-rules.tsx";
import { List } from "./list.tsx";
import { Options } from "./options.tsx";
import type { PageProps } from "./page-props.ts";
import { Replay } from "./replay.tsx";

export { pageScreen } from "@wellduel/client-core/pages";

/** The screens that a visitor may never open. They load together, on demand. */
export function Pages({ screen, parts }: PageProps) {
  if (screen.kind === "options") return <Options screen={screen} parts={parts} />;
  if (screen.kind === "list") return <List key={screen.id} screen={screen} parts={parts} />;
  if (screen.kind === "customRules") return <CustomRules screen={screen} parts={parts} />;
  return screen.kind === "replay" ? <Replay screen={screen} parts={parts} /> : null;
}
