import type { PairingCard, PairingSide } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour, Style } from "../output/colours.ts";
import { truncate, widthOf } from "../output/text-width.ts";
import { FOCUSED, FRAMES, MUTED } from "../views/parts.ts";

export const OWN_MARK = "*";
/** The frame, the own mark, and a score with a space on each side. */
const AROUND_NAME = 6;
const SEED_COLUMNS = 4;
/** In a narrower card, the name needs the room more. */
const LEAST_WITH_SEEDS = 22;

/** The width at which nothing on it is cut short. */
export const widthWanted = ({ sides }: PairingCard) =>
  Math.max(LEAST_WITH_SEEDS, ...sides.map(({ name }) => widthOf(name) + AROUND_NAME + SEED_COLUMNS));

export interface CardPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly isFocused: boolean;
}

function styleOf({ isKnown, isOwn, outcome }: PairingSide): Style {
  if (isOwn) return { fg: "accent", bold: outcome !== "lost" };
  return !isKnown || outcome === "lost" ? MUTED : { bold: outcome === "won" };
}

function drawSide(out: CellBuffer, { x, y, width }: CardPlace, side: PairingSide): void {
  const style = styleOf(side);
  const hasSeeds = width >= LEAST_WITH_SEEDS;
  if (hasSeeds) out.putIn(x + 1, y, SEED_COLUMNS - 1, String(side.seed ?? ""), MUTED, "right");
  const nameX = out.put(x + 1 + (hasSeeds ? SEED_COLUMNS - 1 : 0), y, side.isOwn ? OWN_MARK : " ", style);
  const scoreX = x + width - 2 - widthOf(side.score);
  out.putIn(nameX, y, scoreX - nameX - (side.score ? 1 : 0), side.name, style);
  out.put(scoreX, y, side.score, side.outcome === "won" ? { fg: "good", bold: true } : style);
}

const STATUS_COLOURS: Partial<Record<PairingCard["status"], Colour>> = { playing: "danger", called: "warning" };

export function frameColour({ status, isOwn }: PairingCard, isFocused: boolean): Colour {
  return isFocused ? "accent" : (STATUS_COLOURS[status] ?? (isOwn && status !== "over" ? "accent" : "faint"));
}

/** Its number and its note are set into the top of its frame, which is double while it has the focus. */
export function drawCard(out: CellBuffer, place: CardPlace, card: PairingCard): void {
  const { x, y, width, isFocused } = place;
  const { side: edge, level, corners } = isFocused ? FRAMES.double : FRAMES.single;
  const frame = { fg: frameColour(card, isFocused) };
  out.put(x, y, corners[0] + level.repeat(width - 2) + corners[1], frame);
  out.put(x, y + 3, corners[2] + level.repeat(width - 2) + corners[3], frame);
  for (const [index, side] of card.sides.entries()) {
    for (const column of [x, x + width - 1]) out.put(column, y + 1 + index, edge, frame);
    drawSide(out, { ...place, y: y + 1 + index }, side);
  }
  const numberEnd = out.put(x + 1, y, ` ${card.number} `, isFocused ? FOCUSED : MUTED);
  if (!card.note) return;
  const note = truncate(card.status === "playing" ? `● ${card.note}` : card.note, x + width - 3 - numberEnd);
  const colour = STATUS_COLOURS[card.status];
  out.put(x + width - 3 - widthOf(note), y, ` ${note} `, colour ? { fg: colour, bold: true } : MUTED);
}
