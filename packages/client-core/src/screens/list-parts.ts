import type { Text } from "../i18n/english.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import type { ListLayer } from "../navigation/layers.ts";
import type { Chart } from "./chart.ts";
import { type Action, action, type Choice, choice, type Field, numbersIn } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"navigation" | "records">;

export interface ListRow {
  /** The second column is the wide one. */
  readonly cells: readonly string[];
  readonly open: Action;
}

export interface Total {
  readonly label: string;
  readonly value: string;
  /** May be empty. */
  readonly detail: string;
}

export interface TitledList {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly ListRow[];
}

/** What a profile shows above its matches. */
export interface Overview {
  readonly totals: readonly Total[];
  readonly charts: readonly Chart[];
  readonly bests: TitledList | null;
  /** Its latest tournaments, with its places. Only a browser is given them here: a terminal has them as a section's rows. */
  readonly tournaments?: TitledList | undefined;
  /** Which matches it covers. May be empty. */
  readonly note: string;
}

/** The leaderboard, a list of tournaments, or a profile with its matches. */
export interface ListScreen {
  readonly kind: "list";
  readonly id: "ranking" | "profile" | "tournaments";
  readonly title: string;
  readonly lines: readonly string[];
  readonly overview: Overview | null;
  readonly choices: readonly Choice[];
  readonly head: readonly string[];
  readonly rows: readonly ListRow[];
  /** Shown in place of no rows. */
  readonly empty: string;
  readonly field: Field | null;
  readonly actions: readonly Action[];
  /** What one of the actions has to say. May be empty. */
  readonly answer: string;
  readonly dialog: Dialog | null;
}

const isPastEnd = ({ number, loaded }: ListLayer) => number > 1 && loaded?.items.length === 0;

export function emptyText({ records, profile, locale }: Text, page: ListLayer, none: string): string {
  if (page.failed) return page.failed === "missing" && page.kind === "profile" ? profile.missing : records.failed;
  if (!page.loaded) return records.loading;
  return isPastEnd(page) ? PAGE_TEXTS[locale].lists.pastEnd : none;
}

export function exitActions({ text, navigation, records }: UsedParts, page: ListLayer): Action[] {
  const back = action("back", text.back, () => navigation.back());
  const openLeaderboard = () => {
    navigation.closePages();
    records.openLeaderboard("rating");
  };
  if (page.failed === "missing") return [action("records", text.records.title, openLeaderboard), back];
  if (page.failed) return [action("retry", text.retry, () => records.retry(page)), back];
  return isPastEnd(page)
    ? [action("first", PAGE_TEXTS[text.locale].lists.firstPage, () => records.turnTo(page, 1)), back]
    : [back];
}

export function pageChoice({ text, records }: UsedParts, page: ListLayer): Choice[] {
  const last = page.number + Number(page.loaded?.more ?? false);
  if (last === 1 || isPastEnd(page) || page.failed === "missing") return [];
  const values = numbersIn({ min: 1, max: last });
  const set = (number: number) => records.turnTo(page, number);
  return [choice("page", PAGE_TEXTS[text.locale].lists.page, { value: page.number, values, show: String, set })];
}
