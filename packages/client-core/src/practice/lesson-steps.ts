import { type BoardView, type Cell, ghostOf, type Kind, maskOf } from "@wellduel/engine";
import type { Position } from "@wellduel/engine/match";
import type { TrainingText } from "../i18n/training-texts.ts";

/** What a step names the keys or gestures for. */
export type Skill = keyof TrainingText["lesson"]["swipes"];

/** One step of the lesson. A piece that locks before the step is done is a miss. */
export interface Step {
  readonly id: keyof TrainingText["lesson"]["steps"];
  readonly position: Position;
  readonly skills: readonly Skill[];
  readonly outline: { readonly kind: Kind; readonly cells: readonly Cell[] } | null;
  isDone(view: BoardView, outline: readonly Cell[]): boolean;
}

/** From a drawing, top row first. The outline is drawn in the letter of its piece. */
function drawn(
  kind: Kind | null,
  drawing: string,
  position: Omit<Position, "rows">,
): Pick<Step, "position" | "outline"> {
  const lines = drawing.trim().split(/\s+/).reverse();
  const cells = lines.flatMap((line, y) => [...line].flatMap((cell, x): Cell[] => (cell === kind ? [[x, y]] : [])));
  const rows = lines.map((line) => line.replace(/[^#]/g, ".").replaceAll("#", "G")).filter((row) => row.includes("G"));
  return { position: { ...position, rows }, outline: kind && { kind, cells } };
}

const areSame = (cells: readonly Cell[] | undefined, outline: readonly Cell[]) =>
  outline.every(([x, y]) => cells?.some((cell) => cell[0] === x && cell[1] === y));

const lockedOn = ({ lastLock }: BoardView, outline: readonly Cell[]) => areSame(lastLock?.cells, outline);

const wouldLandOn = (view: BoardView, outline: readonly Cell[]) =>
  view.pieces > 0
    ? lockedOn(view, outline)
    : areSame(view.piece ? ghostOf(view.rows.map(maskOf), view.piece.cells) : undefined, outline);

const hasCleared = ({ lines }: BoardView) => lines > 0;
const waiting = (rows: number) => new Array<string>(rows).fill("GG.GGGGGGG");

/** No step starts with the rows of the one before, so a board tells which step it is of. */
export const STEPS: readonly Step[] = [
  {
    id: "move",
    skills: ["move"],
    isDone: wouldLandOn,
    ...drawn(
      "O",
      `.OO.......
       .OO.......`,
      { queue: "OTOL" },
    ),
  },
  {
    id: "rotate",
    skills: ["cw"],
    isDone: wouldLandOn,
    ...drawn(
      "T",
      `##.TTT.###
       ####T###.#`,
      { queue: "TOLI" },
    ),
  },
  {
    id: "soft",
    skills: ["soft"],
    isDone: (view, outline) => view.pieces === 0 && areSame(view.piece?.cells, outline),
    ...drawn("O", `....OO.... ....OO.... ${"...####... ".repeat(10)}`, { queue: "OLIO" }),
  },
  {
    id: "hard",
    skills: ["hard"],
    isDone: lockedOn,
    ...drawn(
      "L",
      `.....L....
       .##LLL###.`,
      { queue: "LIOI" },
    ),
  },
  {
    id: "clear",
    skills: ["move", "hard"],
    isDone: hasCleared,
    ...drawn(
      "I",
      `##........
       ######IIII`,
      { queue: "IOIT" },
    ),
  },
  {
    id: "hold",
    skills: ["hold", "hard"],
    isDone: hasCleared,
    ...drawn(
      "I",
      `#........#
       ###IIII###`,
      { queue: "OITI" },
    ),
  },
  {
    id: "rise",
    skills: ["hard"],
    isDone: ({ pieces, incoming }) => pieces > 0 && incoming.length === 0,
    ...drawn(null, "..........", { queue: "TI", incoming: waiting(3) }),
  },
  {
    id: "cancel",
    skills: ["cw", "move", "hard"],
    isDone: ({ lines }) => lines === 4,
    ...drawn(
      "I",
      `###.......
       #########I
       #########I
       #########I
       #########I`,
      { queue: "I", incoming: waiting(4) },
    ),
  },
];
