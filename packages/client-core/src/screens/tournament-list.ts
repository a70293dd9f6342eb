import type { TournamentSummary } from "@wellduel/protocol";
import { dateText } from "../i18n/numbers.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import { tournamentTextIn } from "../i18n/tournament-texts.ts";
import type { TournamentListLayer } from "../navigation/layers.ts";
import { action, choice } from "./controls.ts";
import { emptyText, exitActions, type ListScreen, pageChoice, type TitledList } from "./list-parts.ts";
import type { Parts } from "./parts.ts";

/** A profile's list has its places, and the public one has the winners. */
export function tournamentRows(
  { text, navigation }: Parts<"navigation">,
  tournaments: readonly TournamentSummary[],
  hasPlaces: boolean,
): TitledList {
  const { list, phases } = tournamentTextIn(text);
  function outcome({ phase, cancelled, winners, place }: TournamentSummary): string {
    if (cancelled) return phases.cancelled;
    if (hasPlaces) return phase === "over" && place !== undefined ? text.field.place(place) : phases[phase];
    return winners.length === 1 ? list.wonBy(winners.join()) : phases[phase];
  }
  return {
    title: text.home.tournaments,
    head: [PAGE_TEXTS[text.locale].lists.date, list.tournament, list.entrants, hasPlaces ? list.place : list.state],
    rows: tournaments.map((each) => ({
      cells: [dateText(each.createdMs), each.settings.title, String(each.entrants), outcome(each)],
      open: action(`row-${each.code}`, list.tournament, () => navigation.openTournament(each.code)),
    })),
  };
}

export function tournamentListScreen(
  parts: Parts<"client" | "navigation" | "records">,
  page: TournamentListLayer,
): ListScreen {
  const { text, navigation, records, client } = parts;
  const { list } = tournamentTextIn(text);
  const ownId = client.profile?.id ?? null;
  const values = [...new Set([null, ownId, page.of])];
  const whose = choice("whose", list.show, {
    values,
    value: page.of,
    show: (id) => (id === null ? list.public : id === ownId ? list.own : list.theirs),
    set: (id) => records.openTournaments(id),
  });
  const create = action("create", list.create, () => navigation.open({ kind: "tournamentForm" }));
  return {
    kind: "list",
    id: "tournaments",
    ...tournamentRows(parts, page.loaded?.items ?? [], page.of !== null),
    lines: [],
    overview: null,
    choices: [...(values.length > 1 ? [whose] : []), ...pageChoice(parts, page)],
    empty: emptyText(text, page, list.none),
    field: null,
    actions: [create, ...exitActions(parts, page)],
    answer: "",
    dialog: null,
  };
}
