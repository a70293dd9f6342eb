import { GOALS, isRace } from "@wellduel/engine";
import { OPPONENTS_TO_ESTABLISH, RECORD_MODES, RECORD_TABLES } from "@wellduel/protocol";
import { modeText } from "../i18n/names.ts";
import { dateText, stopwatchText } from "../i18n/numbers.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import type { LeaderboardLayer, ListLayer, Ranking } from "../navigation/layers.ts";
import { PAGE_SIZE } from "../navigation/records.ts";
import { tableName, tableNamed } from "../state/record-tables.ts";
import { action, choice } from "./controls.ts";
import { emptyText, exitActions, type ListScreen, pageChoice } from "./list-parts.ts";
import type { Parts } from "./parts.ts";
import { profileScreen } from "./profile.ts";

export type { ListScreen } from "./list-parts.ts";

type UsedParts = Parts<"client" | "navigation" | "records" | "replays" | "account" | "settings" | "shell">;

function leaderboardScreen(parts: UsedParts, page: LeaderboardLayer): ListScreen {
  const { text } = parts;
  const { records, match } = text;
  const { lists } = PAGE_TEXTS[text.locale];
  const row = (index: number, cells: readonly string[], label: string, open: () => void) => ({
    cells: [String((page.number - 1) * PAGE_SIZE + index + 1), ...cells],
    open: action(`row-${index}`, label, open),
  });
  const table = tableNamed(page.by);
  const isTimed = table !== undefined && isRace(GOALS[table.mode]);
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
          row(index, [name, isTimed ? stopwatchText(value) : String(value), dateText(endedMs)], text.replay.title, () =>
            parts.replays.open(id),
          ),
        );
  const columns = table ? [isTimed ? match.time : match.score, lists.date] : [records.rating, lists.matches];
  const tables = parts.client.features.includes("practice") ? RECORD_TABLES.map(tableName) : RECORD_MODES;
  const ranking = choice<Ranking>("ranking", lists.board, {
    value: page.by,
    values: ["rating", ...tables],
    show(name) {
      const named = tableNamed(name);
      return named ? modeText(text, named) : records.rating;
    },
    set: (kind) => parts.records.openLeaderboard(kind),
  });
  const hasProvisional = page.by === "rating" && page.loaded?.items.some(({ provisional }) => provisional);
  return {
    kind: "list",
    id: "ranking",
    title: records.title,
    lines: hasProvisional ? [lists.provisional(OPPONENTS_TO_ESTABLISH)] : [],
    overview: null,
    choices: [ranking, ...pageChoice(parts, page)],
    head: ["#", lists.player, ...columns],
    rows: rows ?? [],
    empty: emptyText(text, page, page.by === "rating" ? lists.noRatings : lists.noRecords),
    field: null,
    actions: exitActions(parts, page),
    answer: "",
    dialog: null,
  };
}

export function listScreen(parts: UsedParts, page: Exclude<ListLayer, { kind: "tournaments" }>): ListScreen {
  return page.kind === "profile" ? profileScreen(parts, page) : leaderboardScreen(parts, page);
}
