/** Each kind's mark, on a grid of 10. They differ in shape, so that they need no colour. */
const MARKS: Readonly<Record<string, string>> = {
  I: "M1.5 4h7v2h-7z",
  O: "M2 2h6v6h-6zM3.5 3.5v3h3v-3z",
  T: "M5 1.8L8.5 8h-7z",
  S: "M1.5 7L7 1.5l1.5 1.5L3 8.5z",
  Z: "M3 1.5L8.5 7L7 8.5L1.5 3z",
  J: "M5 2.9a2.1 2.1 0 1 0 0 4.2a2.1 2.1 0 1 0 0-4.2z",
  L: "M4.2 1.5h1.6v2.7h2.7v1.6H5.8v2.7H4.2V5.8H1.5V4.2h2.7z",
  G: "M1 1h4v4H1zM5 5h4v4H5z",
};

/** In the pen's colour, over a cell at the pen's origin. */
export function paintMark(pen: CanvasRenderingContext2D, letter: string, side: number): void {
  pen.scale(side / 10, side / 10);
  pen.fill(new Path2D(MARKS[letter]));
}
