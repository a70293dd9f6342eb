import { type MatchSummary, OPPONENTS_TO_ESTABLISH, RECORD_MODES } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { dateText, ratingText, stopwatchText } from "../i18n/numbers.ts";
import type { LeaderboardLayer, ListLayer, ProfileLayer, Ranking } from "../navigation/layers.ts";
import { PAGE_SIZE } from "../navigation/records.ts";
import { type Action, action, type Choice, choice, type Field, numbersIn } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation" | "records" | "replays">;

export interface ListRow {
  /** The second column is the wide one. */
  readonly cells: readonly string[];
  readonly open: Action;
}

/** The leaderboard, or a profile with its matches. */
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

function emptyText({ records }: Text, { loaded, failed }: ListLayer, none: string): string {
  if (failed) return records.failed;
  return loaded ? none : records.loading;
}

function exitActions({ text, navigation, records }: UsedParts, page: ListLayer): Action[] {
  const back = action("back", text.back, () => navigation.back());
  return page.failed ? [action("retry", text.retry, () => records.retry(page)), back] : [back];
}

function pageChoice({ text }: UsedParts, { number, loaded }: ListLayer, set: (number: number) => void): Choice[] {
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

function leaderboardScreen(parts: UsedParts, page: LeaderboardLayer): ListScreen {
  const { text } = parts;
  const { records, match } = text;
  const row = (index: number, cells: readonly string[], label: string, open: () => void) => ({
    cells: [String((page.number - 1) * PAGE_SIZE + index + 1), ...cells],
    open: action(`row-${index}`, label, open),
  });
  const rows =
    page.by === "rating"
      ? page.loaded?.items.map(({ id, name, rating, deviation, ratedMatches, provisional }, index) =>
          row(
            index,
            [
              name,
              `${Math.round(rating ?? 0)}${provisional ? "?" : ""} ± ${Math.round(deviation)}`,
              String(ratedMatches),
            ],
            text.profile.title,
            () => parts.records.openProfile(id),
          ),
        )
      : page.loaded?.items.map(({ name, value, endedMs, match: id }, index) =>
          row(
            index,
            [name, page.by === "sprint" ? stopwatchText(value) : String(value), dateText(endedMs)],
            text.replay.title,
            () => parts.replays.open(id),
          ),
        );
  const columns = {
    rating: [records.rating, records.matches],
    sprint: [match.time, records.date],
    score: [match.score, records.date],
  };
  const ranking = choice<Ranking>("ranking", records.board, {
    value: page.by,
    values: ["rating", ...RECORD_MODES],
    show: (kind) => (kind === "rating" ? records.rating : text.modes[kind]),
    set: (kind) => parts.records.openLeaderboard(kind),
  });
  const hasProvisional = page.by === "rating" && page.loaded?.items.some(({ provisional }) => provisional);
  return {
    kind: "list",
    id: "ranking",
    title: records.title,
    lines: hasProvisional ? [records.provisional(OPPONENTS_TO_ESTABLISH)] : [],
    chart: [],
    choices: [ranking, ...pageChoice(parts, page, (number) => parts.records.openLeaderboard(page.by, number))],
    head: ["#", records.player, ...columns[page.by]],
    rows: rows ?? [],
    empty: emptyText(text, page, page.by === "rating" ? records.noRatings : records.noRecords),
    field: null,
    actions: exitActions(parts, page),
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

function profileLines({ profile: words }: Text, { id, loaded, link }: ProfileLayer): string[] {
  if (!loaded) return id === null ? [words.none] : [];
  const { rating, deviation, ratedMatches, provisional } = loaded.profile;
  const summary =
    rating === null ? words.unrated : words.rated(Math.round(rating), Math.round(deviation), ratedMatches);
  return [
    summary,
    ...(provisional ? [words.provisional(OPPONENTS_TO_ESTABLISH)] : []),
    ...(link ? [words.linkShown(link.code, Math.round(link.expiresInMs / 60_000))] : []),
  ];
}

function deleteDialog({ text, navigation, records }: UsedParts): Dialog {
  const { profile } = text;
  const actions = [
    action("back", text.quick.cancel, () => navigation.back()),
    action("confirm", profile.delete, () => records.deleteProfile()),
  ];
  return { id: "confirmDelete", title: profile.confirmDelete, lines: [profile.deleteWarning], table: [], actions };
}

function profileScreen(parts: UsedParts, page: ProfileLayer): ListScreen {
  const { text, navigation, client } = parts;
  const { profile: words, records } = text;
  const { id, loaded } = page;
  const isOwn = id === (client.profile?.id ?? null);
  const ownActions = [
    action("link", words.link, () => parts.records.makeLinkCode(page)),
    action("export", words.export, () => parts.records.exportProfile()),
    action("delete", words.delete, () => navigation.open({ kind: "confirmDelete" })),
  ];
  const submit = (code: string) => code.trim() !== "" && client.send({ type: "link", code });
  return {
    kind: "list",
    id: "profile",
    title: loaded?.profile.name ?? words.title,
    lines: profileLines(text, page),
    chart: loaded?.profile.ratings ?? [],
    choices: pageChoice(parts, page, (number) => parts.records.openProfile(id, number)),
    head: [records.date, records.game, records.outcome, records.rating],
    rows: (loaded?.items ?? []).map((match) => ({
      cells: historyCells(text, id, match),
      open: action(`row-${match.id}`, text.replay.title, () => parts.replays.open(match.id)),
    })),
    empty: id === null ? "" : emptyText(text, page, records.noMatches),
    field: isOwn
      ? { kind: "field", id: "linkCode", label: words.linkField, value: "", submitLabel: words.linkSubmit, submit }
      : null,
    actions: [...exitActions(parts, page), ...(isOwn && id !== null ? ownActions : [])],
    dialog: navigation.has("confirmDelete") ? deleteDialog(parts) : null,
  };
}

export function listScreen(parts: UsedParts, page: ListLayer): ListScreen {
  return page.kind === "profile" ? profileScreen(parts, page) : leaderboardScreen(parts, page);
}
