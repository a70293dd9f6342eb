import type { SearchPosition } from "@wellduel/analysis";
import { type Cell, itemAt, KINDS, type Kind, RULE_SETS, SPINS, WIDTH } from "@wellduel/engine";
import * as z from "zod/mini";

const ORIENTATIONS = ["north", "east", "south", "west"] as const;
const BOARD_ROWS = 40;
const coordinate = z.int().check(z.minimum(-4), z.maximum(BOARD_ROWS));

const move = z.object({
  location: z.object({ type: z.enum(KINDS), orientation: z.enum(ORIENTATIONS), x: coordinate, y: coordinate }),
  spin: z.catch(z.enum(SPINS), "none"),
});
export type TbpMove = z.infer<typeof move>;

/** Only what is used is checked: real bots send `features: null`, and the like. */
export const FROM_BOT = {
  info: z.object({ name: z.catch(z.string(), "") }),
  ready: z.object({}),
  suggestion: z.object({ moves: z.array(move) }),
  error: z.object({ reason: z.catch(z.string(), "no reason given") }),
};

export const envelope = z.looseObject({ type: z.string() });

/** The cell of our spawn shape that the protocol calls a piece's centre. */
const centreOf = (kind: Kind): Cell => (kind === "I" ? [1, 2] : kind === "O" ? [0, 0] : [1, 1]);

/** The protocol turns every piece about one of its cells, I and O too. */
export function cellsOfMove({ location: { type, orientation, x, y } }: TbpMove): Cell[] {
  const [centreX, centreY] = centreOf(type);
  let cells = itemAt(RULE_SETS.modern.shapes[type].facings, 0).map(([dx, dy]): Cell => [dx - centreX, dy - centreY]);
  for (let turns = ORIENTATIONS.indexOf(orientation); turns > 0; turns--) cells = cells.map(([dx, dy]) => [dy, -dx]);
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

export function queueOf({ piece, next }: SearchPosition): Kind[] {
  return [piece, ...next].map(({ kind }) => kind);
}

export function startMessage(position: SearchPosition): object {
  const { rows, hold, streak } = position;
  const cellAt = (x: number, y: number) => (rows[y]?.[x] === "." ? null : (rows[y]?.[x] ?? null));
  const board = Array.from({ length: BOARD_ROWS }, (_, y) => Array.from({ length: WIDTH }, (_, x) => cellAt(x, y)));
  return { type: "start", hold, queue: queueOf(position), combo: streak.combo, back_to_back: streak.backToBack, board };
}
