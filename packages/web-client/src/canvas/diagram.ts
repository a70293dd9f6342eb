import { type Block, type Diagram, hexColour, type Skin, WIDTH } from "@wellduel/client-core";
import { brushOf, type Pen, paintBlocks } from "./blocks.ts";
import { GARBAGE_COLOUR } from "./well.ts";

/** The stack is faded, so that the move stands out from it. */
const STACK_ALPHA = 0.42;

/** Each side of a cell: its neighbour's offset, and its ends as offsets from the cell's bottom left corner. */
const SIDES = [
  [-1, 0, 0, 0, 0, 1],
  [1, 0, 1, 0, 1, 1],
  [0, -1, 0, 0, 1, 0],
  [0, 1, 0, 1, 1, 1],
] as const;

function strokeAround(pen: Pen, blocks: readonly Block[], size: number): void {
  const floor = pen.canvas.height;
  pen.beginPath();
  for (const { x, y } of blocks)
    for (const [dx, dy, fromX, fromY, toX, toY] of SIDES) {
      if (blocks.some((other) => other.x === x + dx && other.y === y + dy)) continue;
      pen.moveTo((x + fromX) * size, floor - (y + fromY) * size);
      pen.lineTo((x + toX) * size, floor - (y + toY) * size);
    }
  pen.stroke();
}

/** A move is solid with a white edge. The pieces after it are numbered outlines, and a hole is a cross. */
export function paintDiagram(pen: Pen, stack: readonly Block[], diagram: Diagram, skin: Skin): void {
  const size = pen.canvas.width / WIDTH;
  const floor = pen.canvas.height;
  const brush = brushOf(skin, size);
  const write = (words: string, x: number, y: number) =>
    pen.fillText(words, (x + 0.5) * size, floor - (y + 0.46) * size);
  Object.assign(pen, { lineCap: "square", textAlign: "center", textBaseline: "middle" });
  pen.font = `700 ${Math.round(0.62 * size)}px system-ui, sans-serif`;
  pen.globalAlpha = STACK_ALPHA;
  paintBlocks(pen, stack, brush, 0, floor);
  pen.lineWidth = Math.max(1, Math.round(size / 16));
  for (const [index, blocks] of diagram.following.entries()) {
    pen.fillStyle = hexColour(blocks[0]?.colour ?? 0);
    pen.strokeStyle = pen.fillStyle;
    pen.globalAlpha = 0.12;
    for (const { x, y } of blocks) pen.fillRect(x * size, floor - (y + 1) * size, size, size);
    pen.globalAlpha = 1;
    strokeAround(pen, blocks, size);
    pen.fillStyle = "#e6e9f5";
    for (const { x, y } of blocks) write(String(index + 2), x, y);
  }
  pen.globalAlpha = 1;
  paintBlocks(pen, diagram.move, brush, 0, floor);
  pen.strokeStyle = "#fff";
  pen.lineWidth = Math.max(2, Math.round(size / 9));
  strokeAround(pen, diagram.move, size);
  pen.strokeStyle = hexColour(GARBAGE_COLOUR);
  pen.beginPath();
  for (const [x, y] of diagram.holes)
    for (const [from, to] of [
      [0.28, 0.72],
      [0.72, 0.28],
    ] as const) {
      pen.moveTo((x + 0.28) * size, floor - (y + from) * size);
      pen.lineTo((x + 0.72) * size, floor - (y + to) * size);
    }
  pen.stroke();
}
