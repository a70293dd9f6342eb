import {
  type BoardView,
  type Cell,
  type Deal,
  ghostOf,
  KINDS,
  type Kind,
  maskOf,
  previewOf,
  type Rules,
  shapeOf,
  VISIBLE_ROWS,
} from "@wellduel/engine";
import type { Look } from "./looks.ts";

/** A stack this close to the top, with what is waiting, is marked. */
const DANGER_ROWS = VISIBLE_ROWS - 4;

export interface Block {
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  /** Its kind, or `G` for garbage. */
  readonly letter: string;
}

/** A piece by itself, measured from its own bottom left. */
export interface Figure {
  readonly blocks: readonly Block[];
  readonly width: number;
  readonly height: number;
}

/** A board as coloured blocks. A client needs no rules to draw it. */
export interface BoardPicture {
  readonly stack: readonly Block[];
  readonly piece: readonly Block[];
  readonly ghost: readonly Block[];
  /** Null where the rules have no hold. */
  readonly hold: { readonly figure: Figure | null; readonly used: boolean } | null;
  readonly next: readonly Figure[];
  /** The length of a full preview. `next` is shorter while an echo waits for the server. */
  readonly previewSlots: number;
  /** Waiting garbage, oldest first: for each row, which of its columns are filled. */
  readonly incoming: readonly (readonly boolean[])[];
  readonly danger: boolean;
}

const blocksOf = (cells: readonly Cell[], look: Look, letter: Kind) =>
  cells.map(([x, y]) => ({ x, y, colour: look.kinds[letter], letter }));

function newFigure(rules: Rules, look: Look, deal: Deal): Figure {
  const cells = shapeOf(rules.shapes, deal);
  const [left, bottom] = [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
  const blocks = blocksOf(
    cells.map(([x, y]) => [x - left, y - bottom]),
    look,
    deal.kind,
  );
  return {
    blocks,
    width: Math.max(...blocks.map(({ x }) => x)) + 1,
    height: Math.max(...blocks.map(({ y }) => y)) + 1,
  };
}

const figures = new WeakMap<Look, Map<string, Figure>>();

/** The same object for the same piece. A look belongs to one rule set. */
function figureOf(rules: Rules, look: Look, deal: Deal): Figure {
  const known = figures.get(look) ?? new Map<string, Figure>();
  const figure = known.get(deal.kind + deal.facing) ?? newFigure(rules, look, deal);
  figures.set(look, known.set(deal.kind + deal.facing, figure));
  return figure;
}

const stacks = new WeakMap<readonly string[], { readonly look: Look; readonly blocks: readonly Block[] }>();

/** Most new pictures differ from the last in the piece alone. */
function stackOf(rows: readonly string[], look: Look): readonly Block[] {
  const known = stacks.get(rows);
  if (known?.look === look) return known.blocks;
  const blocks = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [] : [{ x, y, colour: lockedColour(look, letter), letter }])),
  );
  stacks.set(rows, { look, blocks });
  return blocks;
}

function lockedColour(look: Look, letter: string): number {
  const kind = KINDS.find((each) => each === letter);
  return kind ? (look.locked ?? look.kinds[kind]) : look.garbage;
}

function paint(rules: Rules, look: Look, view: BoardView): BoardPicture {
  const { rows, piece, hold, incoming } = view;
  const known = ({ kind, facing }: Deal) => facing < rules.shapes[kind].facings.length;
  const figuresOf = (deals: readonly Deal[]) => deals.filter(known).map((deal) => figureOf(rules, look, deal));
  const [held = null] = figuresOf(hold ? [{ kind: hold, facing: 0 }] : []);
  return {
    stack: stackOf(rows, look),
    piece: piece ? blocksOf(piece.cells, look, piece.kind) : [],
    ghost: piece && rules.ghost && look.ghost ? blocksOf(ghostOf(rows.map(maskOf), piece.cells), look, piece.kind) : [],
    hold: rules.keys.includes("hold") ? { figure: held, used: view.holdUsed } : null,
    next: figuresOf(previewOf(view)),
    previewSlots: rules.preview,
    incoming: incoming.map((row) => [...row].map((letter) => letter !== ".")),
    danger: rows.length + incoming.length >= DANGER_ROWS,
  };
}

const painted = new WeakMap<BoardView, { readonly look: Look; readonly picture: BoardPicture }>();

/** The same object for the same view, so a client can tell that there is nothing to redraw. */
export function pictureOf(rules: Rules, look: Look, view: BoardView): BoardPicture {
  const known = painted.get(view);
  if (known?.look === look) return known.picture;
  const picture = paint(rules, look, view);
  painted.set(view, { look, picture });
  return picture;
}

/** The board with nothing on it, for a pause. */
export function hiddenPicture({ hold, previewSlots }: BoardPicture): BoardPicture {
  return {
    stack: [],
    piece: [],
    ghost: [],
    hold: hold && { figure: null, used: false },
    next: [],
    previewSlots,
    incoming: [],
    danger: false,
  };
}

/** One block of each kind, and then one of garbage. */
export function sampleBlocks(look: Look): Block[] {
  return [...KINDS, "G" as const].map((letter, x) => ({
    x,
    y: 0,
    letter,
    colour: letter === "G" ? look.garbage : look.kinds[letter],
  }));
}
