import { type Block, type BoardPicture, hexColour, type Panel, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import { brushOf, type Pen, paintBlocks } from "./blocks.ts";
import { Glide } from "./glide.ts";

/** Hidden rows that are drawn above the well, so that a new piece shows at once. */
export const HEADROOM = 2;

export const GARBAGE_COLOUR = 0xf7626e;

const ROWS = VISIBLE_ROWS + HEADROOM;
const WHOLE_WELL = { left: 0, right: WIDTH, bottom: 0, top: ROWS };

/** In cells. */
type Area = typeof WHOLE_WELL;

/** The whole cells that blocks touch when they are drawn this far from their places. */
function areaOf(blocks: readonly Block[], offset = { x: 0, y: 0 }): Area {
  const [xs, ys] = [blocks.map(({ x }) => x + offset.x), blocks.map(({ y }) => y + offset.y)];
  return {
    left: Math.floor(Math.min(...xs)),
    right: Math.ceil(Math.max(...xs)) + 1,
    bottom: Math.floor(Math.min(...ys)),
    top: Math.ceil(Math.max(...ys)) + 1,
  };
}

const isIn = ({ x, y }: Block, { left, right, bottom, top }: Area) => x >= left && x < right && y >= bottom && y < top;

const COLUMNS = [...Array(WIDTH).keys()];

/** Around the cells that are not what they were. */
function changedCells(before: readonly string[], after: readonly string[]): Area {
  const ys = [...Array(ROWS).keys()].filter((y) => before[y] !== after[y]);
  const xs = COLUMNS.filter((x) => ys.some((y) => (before[y]?.[x] ?? ".") !== (after[y]?.[x] ?? ".")));
  return { left: xs[0] ?? 0, right: (xs.at(-1) ?? -1) + 1, bottom: ys[0] ?? 0, top: (ys.at(-1) ?? -1) + 1 };
}

const areAlike = (a: readonly Block[], b: readonly Block[]) =>
  a.length === b.length &&
  a.every(({ x, y, letter }, index) => x === b[index]?.x && y === b[index].y && letter === b[index].letter);

/** Each state from the server makes a new picture of the player's own board, though prediction has mostly shown it already. */
const looksTheSame = (a: Panel, b: Panel) =>
  a.skin === b.skin &&
  areAlike(a.picture.piece, b.picture.piece) &&
  (a.picture.stack === b.picture.stack || areAlike(a.picture.stack, b.picture.stack));

const garbageIn = (rows: readonly string[]) => rows.filter((row) => row.includes("G")).length;

/** Paints one well, and of that only what changed. The player's own shows each state at once; any other glides to it. */
export class WellPainter {
  readonly #piece = new Glide();
  readonly #stack = new Glide();
  #panel: Panel | null = null;
  #size = 0;
  /** What the next painting must paint over. */
  #stale: Area[] = [];
  #isGliding = false;

  /** While this is true, `show` must be called on every frame. */
  get isGliding(): boolean {
    return this.#isGliding;
  }

  show(pen: Pen, panel: Panel, glides: boolean): void {
    const nowMs = performance.now();
    const before = this.#panel;
    const size = pen.canvas.width / WIDTH;
    if (before?.seat === panel.seat && size === this.#size && looksTheSame(before, panel)) {
      this.#panel = panel;
      if (this.#isGliding) this.#paint(pen, nowMs);
      return;
    }
    const isComparable =
      before?.seat === panel.seat &&
      before.skin === panel.skin &&
      size === this.#size &&
      before.picture.stack.length > 0 &&
      panel.picture.stack.length > 0;
    this.#stale.push(isComparable ? changedCells(before.view.rows, panel.view.rows) : WHOLE_WELL);
    this.#panel = panel;
    this.#size = size;
    const [was, is] = [before?.picture.piece ?? [], panel.picture.piece];
    const isSamePiece = before?.view.pieces === panel.view.pieces && was[0] && was[0].letter === is[0]?.letter;
    if (glides && isSamePiece && before.seat === panel.seat) this.#piece.follow(was, is, nowMs);
    else this.#piece.stop();
    if (glides && isComparable)
      this.#stack.jump(0, Math.max(0, garbageIn(panel.view.rows) - garbageIn(before.view.rows)), nowMs);
    else if (before?.seat !== panel.seat) this.#stack.stop();
    this.#paint(pen, nowMs);
  }

  #paint(pen: Pen, nowMs: number): void {
    if (!this.#panel) return;
    const { picture, skin } = this.#panel;
    const size = this.#size;
    const brush = brushOf(skin, size);
    const floor = ROWS * size;
    const [piece, isRising] = [this.#piece.at(nowMs), this.#stack.isMoving(nowMs)];
    const stackFloor = floor - Math.round(this.#stack.at(nowMs).y * size);
    const stale = isRising ? [WHOLE_WELL] : this.#stale;
    for (const { left, right, bottom, top } of stale)
      pen.clearRect(left * size, floor - top * size, (right - left) * size, (top - bottom) * size);
    paintBlocks(
      pen,
      picture.stack.filter((block) => isRising || stale.some((area) => isIn(block, area))),
      brush,
      0,
      stackFloor,
    );
    paintBlocks(pen, picture.ghost, { ...brush, style: "ghost" }, 0, stackFloor);
    paintBlocks(pen, picture.piece, brush, Math.round(piece.x * size), floor - Math.round(piece.y * size));
    this.#stale = isRising
      ? [WHOLE_WELL]
      : [areaOf(picture.ghost), areaOf(picture.piece, piece)].filter(({ left, right }) => left < right);
    this.#isGliding = isRising || this.#piece.isMoving(nowMs);
  }
}

/** The waiting rows in small, in the order that they will stand, so that their holes can be read. */
export function paintIncoming(pen: Pen, rows: BoardPicture["incoming"]): void {
  const { width, height } = pen.canvas;
  const size = Math.max(1, Math.floor(width / WIDTH));
  const shown = rows.slice(0, Math.floor(height / size));
  pen.fillStyle = hexColour(GARBAGE_COLOUR);
  for (const [row, cells] of shown.entries()) {
    const y = height - (shown.length - row) * size;
    pen.fillRect(width - WIDTH * size, y, WIDTH * size, size - (size > 3 ? 1 : 0));
    for (const [x, filled] of cells.entries()) if (!filled) pen.clearRect(width - (WIDTH - x) * size, y, size, size);
  }
}
