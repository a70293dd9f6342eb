import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import { PROFILE_TEXTS } from "../i18n/profile-texts.ts";
import type { ProfileLayer } from "../navigation/layers.ts";
import type { ProfileSection } from "../navigation/records.ts";
import { action, choice } from "./controls.ts";
import { emptyText, type ListScreen, type Overview, pageChoice } from "./list-parts.ts";
import type { Parts } from "./parts.ts";
import { ratingChart } from "./profile-charts.ts";
import { bestRows, coverageNote, paceFigures, resultTotals } from "./profile-figures.ts";
import { historyCells } from "./profile-history.ts";
import { tournamentRows } from "./tournament-list.ts";

type UsedParts = Parts<"client" | "navigation" | "records" | "replays" | "shell">;
type Body = Pick<ListScreen, "overview" | "choices" | "head" | "rows" | "empty">;

const NO_LIST = { overview: null, choices: [], head: [], rows: [], empty: "" };

function matchList(parts: UsedParts, page: ProfileLayer): Body {
  const { text, replays } = parts;
  const { lists } = PAGE_TEXTS[text.locale];
  return {
    overview: null,
    choices: pageChoice(parts, page),
    head: [lists.date, lists.game, lists.outcome, text.records.rating],
    rows: (page.loaded?.items ?? []).map((match) => ({
      cells: historyCells(text, page.id, match),
      open: action(`row-${match.id}`, text.replay.title, () => replays.open(match.id)),
    })),
    empty: page.id === null ? "" : emptyText(text, page, lists.noMatches),
  };
}

/** A profile's figures and matches. A browser shows them all, and a terminal one section at a time. */
export function profileBody(parts: UsedParts, page: ProfileLayer): Body {
  const { text, records, shell, client } = parts;
  const words = PROFILE_TEXTS[text.locale];
  const { loaded, section } = records.profile;
  // The rows stay until the next page comes, or a browser would lose its place in the scroll.
  const matches = matchList(parts, page.loaded || page.failed ? page : { ...page, loaded });
  if (!loaded || page.failed === "missing") return matches;

  const { profile, figures } = loaded;
  const tournaments = loaded.tournaments.length > 0 ? tournamentRows(parts, loaded.tournaments, true) : undefined;
  const rating = ratingChart(text.records.rating, words, profile, figures?.ratings);
  const totals = figures ? resultTotals(words, figures) : [];
  const pace = figures ? paceFigures(text, words, figures) : { totals: [], charts: [] };
  const rows = figures ? bestRows(parts, words, figures) : [];
  const bests = {
    title: words.sections.bests,
    head: [PAGE_TEXTS[text.locale].lists.date, words.best, words.value],
    rows,
  };
  const note = figures ? coverageNote(words, figures, page.id === client.profile?.id) : "";

  if (shell.kind === "browser") {
    const overview: Overview = {
      totals: [...totals, ...pace.totals],
      charts: [...rating, ...pace.charts],
      bests: rows.length > 0 ? bests : null,
      tournaments,
      note,
    };
    return tournaments || overview.totals.length + overview.charts.length + rows.length > 0
      ? { ...matches, overview }
      : matches;
  }

  const only = (shown: Partial<Overview>) => ({ totals: [], charts: [], bests: null, note, ...shown });
  const sections = new Map<ProfileSection, Body>();
  if (totals.length > 0) sections.set("results", { ...NO_LIST, overview: only({ totals, charts: rating }) });
  if (pace.totals.length > 0) sections.set("pace", { ...NO_LIST, overview: only(pace) });
  if (rows.length > 0) sections.set("bests", { ...NO_LIST, overview: only({}), head: bests.head, rows });
  if (tournaments) sections.set("tournaments", { ...NO_LIST, head: tournaments.head, rows: tournaments.rows });
  if (sections.size === 0) return matches;
  const body = sections.get(section) ?? matches;
  const show = choice<ProfileSection>("section", words.show, {
    value: sections.has(section) ? section : "matches",
    values: [...sections.keys(), "matches"],
    show: (each) => words.sections[each],
    set: (each) => records.showSection(each),
  });
  return { ...body, choices: [show, ...body.choices] };
}
