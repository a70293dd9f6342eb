import { FULL_MASK } from "../board/stack.ts";
import type { Deal } from "../piece/movement.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { itemAt, KINDS, WIDTH } from "../units.ts";

/** Draws a whole number from 0 up to, but not including, `bound`, uniformly. */
export type Draw = (bound: number) => number;

/** The source of all randomness in a match. The engine sees only the values that it deals. */
export interface Dealer {
  /** One or more further pieces. */
  pieces(): readonly Deal[];
  /**
   * Rows that are sent together, as masks of filled cells. `starts` has those that begin a further attack. What it
   * draws depends on `rows` alone, so that a log is enough to bring a new dealer to the same position.
   */
  garbage(rows: number, starts?: readonly number[]): readonly number[];
  /** For a random target. Without it, the first rival is taken. */
  readonly choose?: Draw | undefined;
}

function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length), 1));
}

function pick<T>(items: readonly T[], draw: Draw): T {
  return itemAt(items, draw(items.length));
}

type ShapesByKind = readonly (readonly Deal[])[];

const PIECE_DEALS: Readonly<Record<RuleSet["deal"], (kinds: ShapesByKind, draw: Draw) => Deal[]>> = {
  bag: (kinds, draw) => shuffled(kinds, draw).map((facings) => itemAt(facings, 0)),
  doubleBag: (kinds, draw) => PIECE_DEALS.bag([...kinds, ...kinds], draw),
  random: (kinds, draw) => [itemAt(pick(kinds, draw), 0)],
  kind: (kinds, draw) => [pick(pick(kinds, draw), draw)],
  shape: (kinds, draw) => [pick(kinds.flat(), draw)],
};

const COLUMN_BITS = Array.from({ length: WIDTH }, (_, x) => 1 << x);

/** `last` is the row that was dealt before these, if any was. */
type DealGarbage = (
  rows: number,
  draw: Draw,
  starts: readonly number[],
  messPercent: number,
  last?: number,
) => number[];

const GARBAGE_DEALS: Readonly<Record<RuleSet["garbage"]["rows"], DealGarbage>> = {
  oneHole: (rows, draw) => new Array<number>(rows).fill(FULL_MASK ^ pick(COLUMN_BITS, draw)),
  messy(rows, draw, starts, messPercent) {
    let hole = 0;
    return Array.from({ length: rows }, (_, row) => {
      const [anyColumn, otherColumn, chance] = [draw(WIDTH), (hole + 1 + draw(WIDTH - 1)) % WIDTH, draw(100)];
      if (row === 0 || starts.includes(row)) hole = anyColumn;
      else if (chance < messPercent) hole = otherColumn;
      return FULL_MASK ^ (1 << hole);
    });
  },
  shifting(rows, draw, _starts, _messPercent, last = FULL_MASK) {
    let row = last;
    return Array.from({ length: rows }, () => {
      row =
        FULL_MASK ^
        pick(
          COLUMN_BITS.filter((bit) => row & bit),
          draw,
        );
      return row;
    });
  },
  scattered: (rows, draw) =>
    Array.from({ length: rows }, () =>
      shuffled(COLUMN_BITS, draw)
        .slice(0, draw(WIDTH))
        .reduce((mask, bit) => mask | bit, 0),
    ),
};

/** Pieces, garbage and targets have a source each, so that attacks never change the order of pieces. */
export function createDealer(
  rules: Pick<RuleSet, "shapes" | "deal" | "garbage">,
  draws: { readonly pieces: Draw; readonly garbage: Draw; readonly targets?: Draw },
): Dealer {
  const kinds = KINDS.map((kind) => rules.shapes[kind].facings.map((_, facing) => ({ kind, facing })));
  const dealt = kinds.filter((facings) => facings.length > 0);
  let lastRow: number | undefined;
  return {
    pieces: () => PIECE_DEALS[rules.deal](dealt, draws.pieces),
    garbage(rows, starts = []) {
      const { rows: kind, messPercent = 0 } = rules.garbage;
      const masks = GARBAGE_DEALS[kind](rows, draws.garbage, starts, messPercent, lastRow);
      lastRow = masks.at(-1);
      return masks;
    },
    choose: draws.targets,
  };
}
