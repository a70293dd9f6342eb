import { type MatchSummary, OPPONENTS_TO_ESTABLISH, RECORD_MODES } from "@wellduel/protocol";
import type { App } from "../app.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { dateText, ratingText, stopwatchText } from "../i18n/numbers.ts";
import { type ArchivePage, PAGE_SIZE, type Ranking } from "../navigation/records.ts";
import { type Action, action, type Choice, choice, type Field, numbersIn } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";

export interface ListRow {
  /** The second is the wide one. */
  readonly cells: readonly string[];
  readonly open: Action;
}

/** A page of the archive: a ranking, or a profile with its matches. */
export interface ListScreen {
  readonly kind: "list";
  readonly id: "ranking" | "profile";
  readonly title: string;
  readonly lines: readonly string[];
  /** Ratings, oldest first. */
  readonly chart: readonly number[];
  readonly choices: readonly Choice[];
  readonly head: readonly string[];
  readonly rows: readonly ListRow[];
  /** Shown in place of no rows. */
  readonly empty: string;
  readonly field: Field | null;
  readonly actions: readonly Action[];
  readonly dialog: Dialog | null;
}

type ProfilePage = ArchivePage & { kind: "profile" };

function emptyText({ records }: Text, { loaded, failed }: ArchivePage, none: string): string {
  if (failed) return records.failed;
  return loaded ? none : records.loading;
}

function ways({ text, archive }: App, page: ArchivePage): Action[] {
  const back = action("back", text.back, () => archive.back());
  return page.failed ? [action("retry", text.retry, () => archive.retry(page)), back] : [back];
}

function pageChoice({ text }: App, { number, loaded }: ArchivePage, set: (number: number) => void): Choice[] {
  const last = number + Number(loaded?.more ?? false);
  return last > 1
    ? [
        choice("page", text.records.page, {
          value: number,
          values: numbersIn({ min: 1, max: last }),
          show: String,
          set,
        }),
      ]
    : [];
}

function rankingScreen(app: App, page: Exclude<ArchivePage, ProfilePage>): ListScreen {
  const { text, archive } = app;
  const { records, match } = text;
  const row = (index: number, cells: readonly string[], label: string, open: () => void) => ({
    cells: [String((page.number - 1) * PAGE_SIZE + index + 1), ...cells],
    open: action(`row-${index}`, label, open),
  });
  const rows =
    page.kind === "rating"
      ? page.loaded?.items.map(({ id, name, rating, deviation, ratedMatches, provisional }, index) =>
          row(
            index,
            [
              name,
              `${Math.round(rating ?? 0)}${provisional ? "?" : ""} ± ${Math.round(deviation)}`,
              String(ratedMatches),
            ],
            text.profile.title,
            () => archive.showProfile(id),
          ),
        )
      : page.loaded?.items.map(({ name, value, endedMs, match: id }, index) =>
          row(
            index,
            [name, page.kind === "sprint" ? stopwatchText(value) : String(value), dateText(endedMs)],
            text.replay.title,
            () => archive.openReplay(id),
          ),
        );
  const columns = {
    rating: [records.rating, records.matches],
    sprint: [match.time, records.date],
    score: [match.score, records.date],
  };
  const ranking = choice<Ranking>("ranking", records.board, {
    value: page.kind,
    values: ["rating", ...RECORD_MODES],
    show: (kind) => (kind === "rating" ? records.rating : text.modes[kind]),
    set: (kind) => archive.showBoard(kind),
  });
  const hasProvisional = page.kind === "rating" && page.loaded?.items.some(({ provisional }) => provisional);
  return {
    kind: "list",
    id: "ranking",
    title: records.title,
    lines: hasProvisional ? [records.provisional(OPPONENTS_TO_ESTABLISH)] : [],
    chart: [],
    choices: [ranking, ...pageChoice(app, page, (number) => archive.showBoard(page.kind, number))],
    head: ["#", records.player, ...columns[page.kind]],
    rows: rows ?? [],
    empty: emptyText(text, page, page.kind === "rating" ? records.noRatings : records.noRecords),
    field: null,
    actions: ways(app, page),
    dialog: null,
  };
}

function historyCells(
  text: Text,
  id: string | null,
  { players, winner, reason, rules, mode, frames, endedMs }: MatchSummary,
): string[] {
  const seat = players.findIndex(({ profile }) => profile === id);
  const [own, opponent] = [players[seat], players[1 - seat]];
  const undecided = reason === "topout" || reason === "time" ? text.result.draw : text.result.none;
  const versus = winner === null ? undecided : winner === seat ? text.records.won : text.records.lost;
  const solo = reason === "goal" ? stopwatchText(frames) : String(own?.score ?? 0);
  const game = `${text.rules[rules]} · ${opponent ? nameText(text, opponent) : text.modes[mode]}`;
  return [dateText(endedMs), game, opponent ? versus : solo, own?.rating ? ratingText(own.rating) : ""];
}

function profileLines({ profile: words }: Text, { id, loaded, link }: ProfilePage): string[] {
  if (!loaded) return id === null ? [words.none] : [];
  const { rating, deviation, ratedMatches, provisional } = loaded.profile;
  const standing =
    rating === null ? words.unrated : words.rated(Math.round(rating), Math.round(deviation), ratedMatches);
  return [
    standing,
    ...(provisional ? [words.provisional(OPPONENTS_TO_ESTABLISH)] : []),
    ...(link ? [words.linkShown(link.code, Math.round(link.expiresInMs / 60_000))] : []),
  ];
}

function deleteDialog({ text, archive }: App): Dialog {
  const { profile } = text;
  const actions = [
    action("back", text.quick.cancel, () => archive.back()),
    action("confirm", profile.delete, () => archive.deleteProfile()),
  ];
  return { id: "confirmDelete", title: profile.confirmDelete, lines: [profile.deleteWarning], table: [], actions };
}

function profileScreen(app: App, page: ProfilePage): ListScreen {
  const { text, archive, client } = app;
  const { profile: words, records } = text;
  const { id, loaded } = page;
  const isOwn = id === (client.profile?.id ?? null);
  const askToDelete = () => {
    page.confirmsDelete = true;
    app.changed();
  };
  const ownActions = [
    action("link", words.link, () => archive.makeLinkCode(page)),
    action("export", words.export, () => archive.exportProfile()),
    action("delete", words.delete, askToDelete),
  ];
  const submit = (code: string) => code.trim() !== "" && client.send({ type: "link", code });
  return {
    kind: "list",
    id: "profile",
    title: loaded?.profile.name ?? words.title,
    lines: profileLines(text, page),
    chart: loaded?.profile.ratings ?? [],
    choices: pageChoice(app, page, (number) => archive.showProfile(id, number)),
    head: [records.date, records.game, records.outcome, records.rating],
    rows: (loaded?.items ?? []).map((match) => ({
      cells: historyCells(text, id, match),
      open: action(`row-${match.id}`, text.replay.title, () => archive.openReplay(match.id)),
    })),
    empty: id === null ? "" : emptyText(text, page, records.noMatches),
    field: isOwn
      ? { kind: "field", id: "linkCode", label: words.linkField, value: "", submitLabel: words.linkSubmit, submit }
      : null,
    actions: [...ways(app, page), ...(isOwn && id !== null ? ownActions : [])],
    dialog: page.confirmsDelete ? deleteDialog(app) : null,
  };
}

export function listScreen(app: App, page: ArchivePage): ListScreen {
  return page.kind === "profile" ? profileScreen(app, page) : rankingScreen(app, page);
}
