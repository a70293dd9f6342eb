import type { MatchScreen, Parts } from "@wellduel/client-core";
import { loadStyles } from "../browser/styles.ts";
import { Boards } from "./boards.tsx";
import { lazy } from "./lazy.tsx";

let styles: Promise<unknown> | undefined;

async function fetchField() {
  styles ??= loadStyles("field-styles");
  const [views] = await Promise.all([import("./field.tsx"), styles]);
  return views;
}

const Field = lazy(async () => (await fetchField()).Field);
export const StandingsTable = lazy(async () => (await fetchField()).StandingsTable);

interface AllBoardsProps {
  readonly screen: Pick<MatchScreen, "panels" | "field">;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
}

/** The boards of a match or a replay. Until the code for many seats has come, the large ones are drawn as in a duel. */
export function AllBoards({ screen: { panels, field }, parts }: AllBoardsProps) {
  const large = <Boards panels={panels} text={parts.text} />;
  return field ? <Field panels={panels} field={field} parts={parts} meanwhile={large} /> : large;
}
