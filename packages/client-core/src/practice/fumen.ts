import { type Cell, KINDS, type Kind, POSITION_LIMITS } from "@wellduel/engine";
import type { Position } from "@wellduel/engine/match";
import { decoder, type EncodePage, encoder, Field, Mino, type Page } from "tetris-fumen";
import { LONGEST_FUMEN } from "../screens/practice-screen.ts";
import { firstPagesOf } from "./fumen-pages.ts";

/** A fumen has no more. Rows above them are left out of a code. */
export const FUMEN_ROWS = 23;
const ROWS_BY_VERSION: Readonly<Record<string, number>> = { 115: FUMEN_ROWS, 110: 21 };
/** A comment holds 4,095 characters. */
const LONGEST_QUIZ = 1000;
const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;

/** A link has more before the code, and may have `&` or `#` and more after it. */
const CODE = /[vmd](\d{3})@([^&#]*)/;
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

/** All that a fumen holds of a position. */
export type FumenPosition = Pick<Position, "rows" | "queue" | "hold">;

export interface FumenPage extends FumenPosition {
  /** The piece that is then placed on these rows. */
  readonly placed?: { readonly kind: Kind; readonly cells: readonly Cell[] } | undefined;
}

/** `i18n/practice-texts.ts` has their words. */
export type FumenMistake = "empty" | "tooLong" | "notFumen" | "version" | "damaged" | "blank";

const kindOf = (letter: string | undefined) => KINDS.find((kind) => kind === letter);
const shapeText = (cells: readonly Cell[]) => cells.map(String).sort().join(" ");

/** Undefined for a piece that reaches above the fumen's rows. */
function operationOf({ kind, cells }: NonNullable<FumenPage["placed"]>): Mino | undefined {
  const wanted = shapeText(cells);
  // A fumen places a piece by one of its own cells.
  return ROTATIONS.flatMap((rotation) => cells.map(([x, y]) => new Mino(kind, rotation, x, y))).find(
    (mino) => shapeText(mino.positions().map(({ x, y }) => [x, y])) === wanted && mino.isValid(),
  );
}

function fieldOf(rows: readonly string[]): Field {
  const topFirst = rows.slice(0, FUMEN_ROWS).toReversed().join("");
  return Field.create(topFirst.replaceAll(".", "_").replaceAll("G", "X") || undefined);
}

/** Each page's queue, extended by the pieces that later pages show. A viewer then works out most comments from the one before. */
function longQueues(pages: readonly FumenPage[]): string[] {
  const queues = pages.map(({ queue }) => queue);
  for (let index = pages.length - 2; index >= 0; index--) {
    const [queue = "", later = ""] = queues.slice(index, index + 2);
    const used = !pages[index]?.hold && pages[index + 1]?.hold ? 2 : 1;
    const goesOn = pages[index]?.placed && queue.length >= used && later.startsWith(queue.slice(used));
    if (goesOn && later.length < LONGEST_QUIZ) queues[index] = queue.slice(0, used) + later;
  }
  return queues;
}

/** A game, with a page for each placement. The queue and the hold go in a quiz comment: `#Q=[hold](current)next`. */
export function pagesToFumen(pages: readonly FumenPage[]): string {
  const queues = longQueues(pages);
  const encoded = pages.map(({ rows, hold, placed }, index): EncodePage => {
    const queue = queues[index] ?? "";
    return {
      field: fieldOf(rows),
      comment: hold || queue ? `#Q=[${hold ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}` : "",
      operation: placed && operationOf(placed),
      flags: { lock: true },
    };
  });
  // The breaks are optional, and chat programs end a link at them.
  return encoder.encode(encoded).replaceAll("?", "");
}

export const positionToFumen = ({ rows, queue, hold }: FumenPosition) => pagesToFumen([{ rows, queue, hold }]);

/** Whether a code of these pages leaves out something above its top row. */
export const isTooTall = (pages: readonly FumenPage[]) =>
  pages.some(({ rows, placed }) => rows.length > FUMEN_ROWS || placed?.cells.some(([, y]) => y >= FUMEN_ROWS));

function positionIn(first: Page, pages: readonly Page[]): FumenPosition {
  const field = first.field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
  const rows = field.split("\n").filter(Boolean).reverse();
  const [, hold, current = "", next = ""] = QUIZ.exec(first.comment.replace(/\s/g, "").toUpperCase()) ?? [];
  // A piece that does not lock is only on its way to where a later page has it.
  const placed = pages.flatMap(({ operation, flags }, index) =>
    flags.lock || index === pages.length - 1 ? (kindOf(operation?.type) ?? []) : [],
  );
  const queue = hold || current || next ? current + next : placed.join("");
  return { rows, queue: queue.slice(0, POSITION_LIMITS.queue), hold: kindOf(hold) ?? null };
}

const unescaped = (text: string) =>
  text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Reads a code or a link to it. The position is that of its first page. */
export function positionFromFumen(pasted: string): { position: FumenPosition } | { mistake: FumenMistake } {
  if (pasted.length > LONGEST_FUMEN) return { mistake: "tooLong" };
  if (pasted.trim() === "") return { mistake: "empty" };
  // A link inside another link is escaped twice.
  const [, version, tail = ""] = CODE.exec(unescaped(unescaped(pasted))) ?? [];
  if (version === undefined) return { mistake: "notFumen" };
  const rows = ROWS_BY_VERSION[version];
  if (rows === undefined) return { mistake: "version" };
  const digits = tail.replace(/[?\s]/g, "");
  const data = /^[A-Za-z\d+/]*$/.test(digits) && firstPagesOf(digits, rows, POSITION_LIMITS.queue);
  if (!data) return { mistake: "damaged" };
  try {
    const pages = decoder.decode(`v${version}@${data}`);
    const position = pages[0] && positionIn(pages[0], pages);
    return position && (position.rows.length > 0 || position.queue || position.hold)
      ? { position }
      : { mistake: "blank" };
  } catch {
    return { mistake: "damaged" };
  }
}
