import type { TournamentAct, TournamentEntrant, TournamentPerson } from "@wellduel/protocol";
import { dateText } from "../i18n/numbers.ts";
import { action } from "../screens/controls.ts";
import type { EntrantRow, EntrantTable, PodiumStep, TournamentScreen } from "../screens/tournament-screen.ts";
import { numberOf, personName, scoreText } from "./pairings.ts";
import type { Shown } from "./parts.ts";

function rowOf(
  { app, view, ownId }: Shown,
  person: TournamentPerson,
  [first, ...rest]: readonly (string | number)[],
  isOut: boolean,
): EntrantRow {
  const { id } = person;
  const name = personName(app.text, view, person);
  return {
    key: id,
    cells: [first ?? "", name, ...rest].map(String),
    isOwn: id === ownId,
    isOut,
    open: action(`entrant-${id}`, name, () => app.navigation.open({ kind: "tournamentDetail", about: "entrant", id })),
  };
}

/** In a round robin a place is only as the table stands, until the end. */
export const finalPlaceOf = ({ view }: Shown, { place }: TournamentEntrant) =>
  view.cancelled || (view.settings.format === "roundRobin" && view.phase !== "over") ? undefined : place;

export function entrantState(shown: Shown, entrant: TournamentEntrant): string {
  const { words, app, view } = shown;
  const place = finalPlaceOf(shown, entrant);
  if (entrant.withdrawn) return words.entrants.withdrawn;
  if (place !== undefined) return app.text.field.place(place);
  return view.phase === "over" ? "" : entrant.here ? words.entrants.here : words.entrants.away;
}

/** By seed, and once it is over, by place. */
export function entrantTable(shown: Shown): EntrantTable {
  const { view, words } = shown;
  const { entrants: labels } = words;
  const isOpen = view.phase === "open";
  const isSeeded = view.pairings.length > 0 || view.settings.seeding === "hand";
  const seeded = [...view.entrants.entries()];
  if (view.phase === "over") seeded.sort(([, a], [, b]) => (a.place ?? seeded.length) - (b.place ?? seeded.length));
  const rows = seeded.map(([index, entrant]) => {
    const record = isOpen ? [] : [scoreText([entrant.wins, entrant.losses])];
    const isOut =
      entrant.withdrawn === true || (view.phase === "running" && finalPlaceOf(shown, entrant) !== undefined);
    return rowOf(shown, entrant, [index + 1, ...record, entrantState(shown, entrant)], isOut);
  });
  const removed = isOpen && shown.isOrganiser ? view.removed : [];
  const seeding = isOpen ? labels.seededAtStart[view.settings.seeding] : "";
  return {
    head: [isSeeded ? labels.seed : "#", labels.name, ...(isOpen ? [] : [labels.pairings]), words.list.state],
    rows: [...rows, ...removed.map((person) => rowOf(shown, person, ["", labels.removed], true))],
    note: rows.length === 0 ? labels.none : seeding,
  };
}

export function roundRobinTable(shown: Shown): EntrantTable | null {
  const { entrants, settings, pairings } = shown.view;
  if (settings.format !== "roundRobin" || pairings.length === 0) return null;
  const labels = shown.words.entrants;
  const ranked = entrants.toSorted((a, b) => (a.place ?? entrants.length) - (b.place ?? entrants.length));
  return {
    head: ["#", labels.name, labels.pairings, labels.difference, labels.games],
    rows: ranked.map((entrant) => {
      const { place = "", wins, losses, gameWins, gameLosses, withdrawn = false } = entrant;
      const difference = `${gameWins > gameLosses ? "+" : ""}${gameWins - gameLosses}`;
      return rowOf(
        shown,
        entrant,
        [place, scoreText([wins, losses]), difference, scoreText([gameWins, gameLosses])],
        withdrawn,
      );
    }),
    note: labels.tieBreaks,
  };
}

export function podiumOf({ view, app: { text }, ownId }: Shown): PodiumStep[] | null {
  if (view.phase !== "over" || view.cancelled) return null;
  return [1, 2, 3].flatMap((place) => {
    const placed = view.entrants.filter((each) => each.place === place);
    const names = placed.map((each) => personName(text, view, each));
    return names.length > 0
      ? { place, label: text.field.place(place), names, isOwn: placed.some(({ id }) => id === ownId) }
      : [];
  });
}

function actText(
  { view, words: { acts }, app }: Shown,
  { kind, entrant, pairing, wins = [0, 0] }: TournamentAct,
): string {
  const name = entrant ? personName(app.text, view, entrant) : "";
  const number = numberOf(view, pairing);
  switch (kind) {
    case "addBot":
    case "remove":
    case "readmit":
    case "withdraw":
      return acts[kind](name);
    case "award":
      return acts.award(number, name);
    case "replay":
      return acts.replay(number);
    case "correct":
      return acts.correct(number, scoreText(wins));
    case "feature":
      return pairing === undefined ? acts.unfeature : acts.feature(number);
    default:
      return acts[kind];
  }
}

/** In the device's time zone, with the date unless that is today's. */
function timeText(atMs: number, nowMs: number): string {
  const time = new Date(atMs).toTimeString().slice(0, "00:00".length);
  return dateText(atMs) === dateText(nowMs) ? time : `${dateText(atMs)} ${time}`;
}

export function actList(shown: Shown): TournamentScreen["acts"] {
  const { view, words } = shown;
  const rows = view.acts.toReversed().map((act) => ({
    time: timeText(act.atMs, view.nowMs),
    text: act.undone ? words.acts.undone(actText(shown, act), act.undone) : actText(shown, act),
  }));
  return { rows, empty: words.acts.none };
}
