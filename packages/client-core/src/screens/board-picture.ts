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
import type { Skin } from "./skins.ts";

/** A stack this close to the top, with what is waiting, is marked. */
export const DANGER_ROWS = VISIBLE_ROWS - 4;

export interface Block {
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  /** Its kind, or `G` for garbage. */
  readonly letter: string;
}

/** A piece outside the well, as in the preview. Its origin is its bottom left corner. */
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
  /** The length of a full preview. `next` is shorter while prediction waits for the server. */
  readonly previewSlots: number;
  /** Waiting garbage, oldest first: for each row, which of its columns are filled. */
  readonly incoming: readonly (readonly boolean[])[];
  readonly danger: boolean;
}

const blocksOf = (cells: readonly Cell[], skin: Skin, letter: Kind) =>
  cells.map(([x, y]) => ({ x, y, colour: skin.kinds[letter], letter }));

function newFigure(rules: Rules, skin: Skin, deal: Deal): Figure {
  const cells = shapeOf(rules.shapes, deal);
  const [left, bottom] = [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
  const blocks = blocksOf(
    cells.map(([x, y]) => [x - left, y - bottom]),
    skin,
    deal.kind,
  );
  return {
    blocks,
    width: Math.max(...blocks.map(({ x }) => x)) + 1,
    height: Math.max(...blocks.map(({ y }) => y)) + 1,
  };
}

const figures = new WeakMap<Skin, Map<string, Figure>>();

/** The same object for the same piece. A skin belongs to one rule set. */
function figureOf(rules: Rules, skin: Skin, deal: Deal): Figure {
  const known = figures.get(skin) ?? new Map<string, Figure>();
  const figure = known.get(deal.kind + deal.facing) ?? newFigure(rules, skin, deal);
  figures.set(skin, known.set(deal.kind + deal.facing, figure));
  return figure;
}

const stacks = new WeakMap<readonly string[], { readonly skin: Skin; readonly blocks: readonly Block[] }>();

/** Most new pictures differ from the last in the piece alone. */
function stackOf(rows: readonly string[], skin: Skin): readonly Block[] {
  const known = stacks.get(rows);
  if (known?.skin === skin) return known.blocks;
  const blocks = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [] : [{ x, y, colour: lockedColour(skin, letter), letter }])),
  );
  stacks.set(rows, { skin, blocks });
  return blocks;
}

export function lockedColour(skin: Skin, letter: string): number {
  const kind = KINDS.find((each) => each === letter);
  return kind ? (skin.locked ?? skin.kinds[kind]) : skin.garbage;
}

function paint(rules: Rules, skin: Skin, view: BoardView): BoardPicture {
  const { rows, piece, hold, incoming } = view;
  const known = ({ kind, facing }: Deal) => facing < rules.shapes[kind].facings.length;
  const figuresOf = (deals: readonly Deal[]) => deals.filter(known).map((deal) => figureOf(rules, skin, deal));
  const [held = null] = figuresOf(hold ? [{ kind: hold, facing: 0 }] : []);
  return {
    stack: stackOf(rows, skin),
    piece: piece ? blocksOf(piece.cells, skin, piece.kind) : [],
    ghost: piece && rules.ghost && skin.ghost ? blocksOf(ghostOf(rows.map(maskOf), piece.cells), skin, piece.kind) : [],
    hold: rules.keys.includes("hold") ? { figure: held, used: view.holdUsed } : null,
    next: figuresOf(previewOf(view)),
    previewSlots: rules.preview,
    incoming: incoming.map((row) => [...row].map((letter) => letter !== ".")),
    danger: rows.length + incoming.length >= DANGER_ROWS,
  };
}

const painted = new WeakMap<BoardView, { readonly skin: Skin; readonly picture: BoardPicture }>();

/** The same object for the same view, so a client can tell that there is nothing to redraw. */
export function pictureOf(rules: Rules, skin: Skin, view: BoardView): BoardPicture {
  const known = painted.get(view);
  if (known?.skin === skin) return known.picture;
  const picture = paint(rules, skin, view);
  painted.set(view, { skin, picture });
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
export function sampleBlocks(skin: Skin): Block[] {
  return [...KINDS, "G" as const].map((letter, x) => ({
    x,
    y: 0,
    letter,
    colour: letter === "G" ? skin.garbage : skin.kinds[letter],
  }));
}
