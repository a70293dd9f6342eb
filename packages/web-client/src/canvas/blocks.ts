import { type Block, type Figure, hexColour, type Skin } from "@wellduel/client-core";
import { paintMark } from "./marks.ts";

export type Pen = CanvasRenderingContext2D;
type CellStyle = Skin["cells"] | "ghost";

const thin = (size: number, share: number) => Math.max(1, Math.round(size * share));

function outline(pen: Pen, side: number, inset: number, width: number): void {
  pen.lineWidth = width;
  pen.strokeRect(inset + width / 2, inset + width / 2, side - 2 * inset - width, side - 2 * inset - width);
}

/** Each draws one cell in the pen's colour. Sizes are in device pixels, and whole, so edges are crisp. */
const CELL_PAINTERS: Readonly<Record<CellStyle, (pen: Pen, size: number) => void>> = {
  glossy(pen, size) {
    const side = size - (size < 8 ? 0 : thin(size, 0.04));
    const edge = thin(size, 0.13);
    pen.roundRect(0, 0, side, side, size / 9);
    pen.fill();
    pen.clip();
    pen.fillStyle = "rgb(255 255 255 / 0.3)";
    pen.fillRect(0, 0, side, edge);
    pen.fillStyle = "rgb(0 0 0 / 0.22)";
    pen.fillRect(0, side - edge, side, edge);
  },
  flat: (pen, size) => pen.fillRect(0, 0, size - thin(size, 0.1), size - thin(size, 0.1)),
  hollow: (pen, size) => outline(pen, size, thin(size, 0.08), thin(size, 0.11)),
  ghost(pen, size) {
    const side = size - thin(size, 0.04);
    pen.globalAlpha = 0.14;
    pen.fillRect(0, 0, side, side);
    pen.globalAlpha = 0.7;
    outline(pen, side, 0, thin(size, 0.07));
  },
};

interface Brush {
  readonly style: CellStyle;
  readonly patterned: boolean;
  /** A cell's side in device pixels. */
  readonly size: number;
}

export const brushOf = ({ cells, patterned }: Skin, size: number): Brush => ({ style: cells, patterned, size });

const isDark = (colour: number) => 0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255) < 100;

function newSprite({ colour, letter }: Block, { style, patterned, size }: Brush): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = sprite.getContext("2d");
  if (!pen) return sprite;
  pen.fillStyle = hexColour(colour);
  pen.strokeStyle = pen.fillStyle;
  CELL_PAINTERS[style](pen, size);
  if (!patterned || style === "ghost") return sprite;
  pen.fillStyle = style === "hollow" ? hexColour(colour) : isDark(colour) ? "#fff" : "#000";
  paintMark(pen, letter, size - thin(size, 0.04));
  return sprite;
}

/** Bounds the sprite cache, since resizing a window goes through many cell sizes. */
const KEPT_BRUSHES = 24;
const sprites = new Map<string, Map<number, CanvasImageSource>>();

/** `x` and `y` are of the bottom left corner of the cell at (0, 0). A cell is painted once, and then only copied. */
export function paintBlocks(pen: Pen, blocks: readonly Block[], brush: Brush, x: number, y: number): void {
  const { size } = brush;
  const name = `${brush.style} ${brush.patterned} ${size}`;
  const known = sprites.get(name) ?? new Map<number, CanvasImageSource>();
  if (known.size === 0 && sprites.size >= KEPT_BRUSHES) sprites.clear();
  sprites.set(name, known);
  for (const block of blocks) {
    const key = block.colour * 128 + (block.letter.charCodeAt(0) || 0);
    let sprite = known.get(key);
    if (!sprite) {
      sprite = newSprite(block, brush);
      known.set(key, sprite);
      // A bitmap is quicker to copy than a canvas, which serves until then, or if there is none to be had.
      createImageBitmap(sprite).then(
        (bitmap) => known.set(key, bitmap),
        () => {},
      );
    }
    pen.drawImage(sprite, x + block.x * size, y - (block.y + 1) * size);
  }
}

/** Centred on a point. */
export function paintFigure(pen: Pen, { blocks, width, height }: Figure, brush: Brush, x: number, y: number): void {
  paintBlocks(pen, blocks, brush, Math.round(x - (width * brush.size) / 2), Math.round(y + (height * brush.size) / 2));
}
