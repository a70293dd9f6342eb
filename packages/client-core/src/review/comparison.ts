import { type Cell, maskOf, type Rules, VISIBLE_ROWS, viewOf, WIDTH } from "@wellduel/engine";
import type { Finding, Line, Play } from "../analysis/analyst.ts";
import { reasonText } from "../i18n/analysis-texts.ts";
import type { Text } from "../i18n/english.ts";
import { clockText } from "../i18n/numbers.ts";
import { REVIEW_TEXTS, type ReviewText } from "../i18n/review-texts.ts";
import { pictureOf } from "../screens/board-picture.ts";
import type { Comparison, Diagram } from "../screens/review-pane.ts";
import type { Skin } from "../screens/skins.ts";

/** More would hide the move itself. */
const MOST_FOLLOWING = 3;

/**
 * Each play's cells on the first play's stack, as if cleared rows stayed where they are. A piece may thus be split by a
 * full row. The list ends where garbage rises, since the first stack has no place for that.
 */
export function cellsOnFirstStack(line: Line): Cell[][] {
  let heights = Array.from({ length: 3 * VISIBLE_ROWS }, (_, y) => y);
  let expected = line[0].rows.map(maskOf);
  const placed: Cell[][] = [];
  for (const { rows, cells } of line) {
    const masks = rows.map(maskOf);
    if (masks.join() !== expected.join()) break;
    placed.push(cells.map(([x, y]) => [x, heights[y] ?? y]));
    for (const [x, y] of cells) masks[y] = (masks[y] ?? 0) | (1 << x);
    const stays = (_: number, y: number) => masks[y] !== 2 ** WIDTH - 1;
    heights = heights.filter(stays);
    expected = masks.filter(stays);
  }
  return placed;
}

/** The cells that the reason speaks of. */
function holesOf({ played: { rows, cells }, reason }: Finding): Cell[] {
  const isEmpty = (x: number, y: number) =>
    y >= 0 && (rows[y]?.[x] ?? ".") === "." && !cells.some((cell) => cell[0] === x && cell[1] === y);
  const emptyFrom = (x: number, y: number): Cell[] => (isEmpty(x, y) ? [[x, y], ...emptyFrom(x, y - 1)] : []);
  if (reason.code === "madeHole") return cells.flatMap(([x, y]) => emptyFrom(x, y - 1));
  if (reason.code !== "coveredHole" && reason.code !== "blockedWell") return [];
  const x = reason.column - 1;
  const top = Math.max(-1, ...cells.flatMap((cell) => (cell[0] === x ? cell[1] : [])));
  const highest = Array.from({ length: Math.max(0, top) }, (_, y) => y).findLast((y) => isEmpty(x, y));
  return emptyFrom(x, highest ?? -1);
}

const listText = ({ locale }: Text, items: readonly string[]) => items.join(locale === "en" ? ", " : "，");

function outcomeOf({ move }: ReviewText, { kind, spin, lines, attack }: Play): string[] {
  const clear = spin !== "none" ? move.spin(kind, lines) : lines > 0 ? move.clear(lines) : [];
  return [clear, attack > 0 ? move.attack(attack) : []].flat();
}

function moveText(text: Text, play: Play): string {
  const words = REVIEW_TEXTS[text.locale];
  const columns = play.cells.map(([x]) => x + 1);
  const place = words.move.columns(play.kind, Math.min(...columns), Math.max(...columns));
  return listText(text, [play.hold ? words.move.hold : [], place, outcomeOf(words, play)].flat());
}

const floorOf = ({ cells }: Play) => Math.min(...cells.map(([, y]) => y));
const shapeOf = (play: Play) => String(play.cells.map(([x, y]) => [x, y - floorOf(play)]).sort());

/** A piece and its columns may be the same in both moves. The better one then says how it differs. */
export function betterMoveText(text: Text, better: Play, played: Play): string {
  const { move } = REVIEW_TEXTS[text.locale];
  const plain = moveText(text, better);
  if (plain !== moveText(text, played)) return plain;
  const rise = floorOf(better) - floorOf(played);
  const turn = shapeOf(better) === shapeOf(played) ? [] : move.turned;
  const height = rise === 0 ? [] : (rise > 0 ? move.higher : move.lower)(Math.abs(rise));
  return listText(text, [plain, turn, height].flat());
}

function followingText(text: Text, plays: readonly Play[]): string[] {
  const words = REVIEW_TEXTS[text.locale];
  const named = plays.map((play) => {
    const outcome = listText(text, outcomeOf(words, play));
    return outcome ? `${play.kind} (${outcome})` : play.kind;
  });
  return named.length > 0 ? [words.following(listText(text, named))] : [];
}

function blocksOf(skin: Skin, line: Line): Pick<Diagram, "move" | "following"> {
  const cells = cellsOnFirstStack(line).slice(0, 1 + MOST_FOLLOWING);
  const [move = [], ...following] = line
    .slice(0, cells.length)
    .map(({ kind }, index) => (cells[index] ?? []).map(([x, y]) => ({ x, y, colour: skin.kinds[kind], letter: kind })));
  return { move, following };
}

export interface Shown {
  readonly text: Text;
  readonly rules: Rules;
  readonly skin: Skin;
  /** From 1, for the costliest. */
  readonly rank: number;
  readonly isOwn: boolean;
}

export function comparisonOf(finding: Finding, { text, rules, skin, rank, isOwn }: Shown): Comparison {
  const words = REVIEW_TEXTS[text.locale];
  const view = viewOf(finding.board);
  const { played, better } = finding;
  const diagrams: Comparison["diagrams"] = [
    {
      ...blocksOf(skin, [played]),
      title: isOwn ? words.yours : words.played,
      holes: holesOf(finding),
      lines: [moveText(text, played)],
    },
    {
      ...blocksOf(skin, better),
      title: words.better,
      holes: [],
      lines: [betterMoveText(text, better[0], played), ...followingText(text, better.slice(1))],
    },
  ];
  const blocks = diagrams.flatMap(({ move, following }) => [move, ...following].flat());
  const situation = [
    view.hold && `${text.match.hold} ${view.hold}`,
    view.next && `${text.match.next} ${[...view.next].join(" ")}`,
    view.incoming.length > 0 && words.waitingRows(view.incoming.length),
  ];
  return {
    heading: `${words.finding(rank, clockText(finding.frame))} · ${words.piece(finding.piece)}`,
    reason: reasonText(text.locale, finding.reason),
    cost: words.cost(finding.cost.toFixed(1)),
    picture: pictureOf(rules, skin, view),
    situation: situation.filter(Boolean).join(" · "),
    waitingLabel: words.waiting,
    height: Math.max(view.rows.length, ...blocks.map(({ y }) => y + 1)),
    diagrams,
  };
}
