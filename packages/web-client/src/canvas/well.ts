import { type BoardPicture, type Panel, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import { brushOf, type Pen, paintBlocks } from "./blocks.ts";
import { Glide } from "./glide.ts";

/** Hidden rows that are drawn above the well, so that a new piece shows at once. */
export const HEADROOM = 2;

const GARBAGE_COLOUR = 0xf7626e;

const garbageIn = ({ stack }: BoardPicture) =>
  new Set(stack.flatMap(({ letter, y }) => (letter === "G" ? y : []))).size;

/** Paints one well. The player's own shows each state at once; any other glides from one to the next. */
export class WellPainter {
  readonly #piece = new Glide();
  readonly #stack = new Glide();
  #panel: Panel | null = null;
  #isScheduled = false;

  show(pen: Pen, panel: Panel, glides: boolean): void {
    const nowMs = performance.now();
    const before = this.#panel;
    this.#panel = panel;
    const [was, is] = [before?.picture.piece ?? [], panel.picture.piece];
    const isSamePiece = before?.view.pieces === panel.view.pieces && was[0] && was[0].letter === is[0]?.letter;
    if (glides && isSamePiece) this.#piece.follow(was, is, nowMs);
    else this.#piece.stop();
    if (glides && before && before.view.rows !== panel.view.rows && before.picture.stack.length > 0)
      this.#stack.jump(0, Math.max(0, garbageIn(panel.picture) - garbageIn(before.picture)), nowMs);
    this.#paint(pen, nowMs);
  }

  #paint(pen: Pen, nowMs: number): void {
    if (!this.#panel) return;
    const { picture, look } = this.#panel;
    const size = pen.canvas.width / WIDTH;
    const brush = brushOf(look, size);
    const floor = (VISIBLE_ROWS + HEADROOM) * size;
    const [piece, stack] = [this.#piece.at(nowMs), this.#stack.at(nowMs)];
    const stackFloor = floor - Math.round(stack.y * size);
    paintBlocks(pen, picture.stack, brush, 0, stackFloor);
    paintBlocks(pen, picture.ghost, { ...brush, style: "ghost" }, 0, stackFloor);
    paintBlocks(pen, picture.piece, brush, Math.round(piece.x * size), floor - Math.round(piece.y * size));
    if (this.#isScheduled || !(this.#piece.isMoving(nowMs) || this.#stack.isMoving(nowMs))) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      this.#paint(pen, performance.now());
    });
  }
}

/** The waiting rows in small, in the order that they will stand, so that their holes can be read. */
export function paintIncoming(pen: Pen, rows: BoardPicture["incoming"]): void {
  const { width, height } = pen.canvas;
  const size = Math.max(1, Math.floor(width / WIDTH));
  const shown = rows.slice(0, Math.floor(height / size));
  const blocks = shown.flatMap((cells, row) =>
    cells.flatMap((filled, x) =>
      filled ? [{ x, y: shown.length - 1 - row, colour: GARBAGE_COLOUR, letter: "G" }] : [],
    ),
  );
  paintBlocks(pen, blocks, { style: "flat", patterned: false, size }, width - WIDTH * size, height);
}
