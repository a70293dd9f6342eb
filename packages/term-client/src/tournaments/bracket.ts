import type { PairingCard } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import type { Area } from "../views/chat.ts";
import { MUTED } from "../views/parts.ts";
import {
  type Band,
  CARD_ROWS,
  findCard,
  firstRoundOf,
  heightOf,
  type PlacedCard,
  placeCards,
} from "./bracket-layout.ts";
import { drawCard, frameColour } from "./card.ts";

/** `scrolled` is the most where not all rounds fit: three cards of it fill 80 columns. */
const CARD_COLUMNS = { least: 17, scrolled: 23, most: 32 };
/** Between two rounds, for the lines. */
const GAP = 3;
/** On the left for the arrow to earlier rounds, and on the right for that to later ones and the scroll bar. */
const MARGINS = { left: 1, right: 2 };
const HEADING: Style = { bold: true };

interface Columns {
  readonly cardWidth: number;
  /** How many rounds are in view. */
  readonly count: number;
}

/** A band as it is shown. `top` is the row of its headings, among those of all bands. */
interface ShownBand extends Columns {
  readonly band: Band;
  readonly first: number;
  readonly cards: readonly PlacedCard[];
  readonly top: number;
  readonly bottom: number;
}

function columnsFor(rounds: number, wanted: number, width: number): Columns {
  const forAll = Math.floor((width + GAP) / rounds) - GAP;
  const most = forAll >= CARD_COLUMNS.least ? Math.min(forAll, CARD_COLUMNS.most) : CARD_COLUMNS.scrolled;
  const cardWidth = Math.min(wanted, most);
  return { cardWidth, count: Math.min(rounds, Math.floor((width + GAP) / (cardWidth + GAP))) };
}

function shownBands(bands: readonly Band[], chosenRound: number, width: number, height: number): ShownBand[] {
  const wanted = Math.max(...bands.map(({ cardWidth }) => cardWidth));
  const most = Math.floor((width + GAP) / (CARD_COLUMNS.least + GAP));
  const mostScrolled = columnsFor(most + 1, wanted, width).count;
  const fit = { rounds: most, rows: height - 1 };
  // Where one card fills the width, it must be the chosen one.
  const firsts = bands.map((band) => firstRoundOf(band, chosenRound + Number(mostScrolled < 2), fit));
  const longest = Math.max(...bands.map(({ rounds }, index) => rounds.length - (firsts[index] ?? 0)));
  const columns = columnsFor(longest, wanted, width);
  let bottom = -1;
  return bands.map((band, index) => {
    const first = firsts[index] ?? 0;
    const cards = placeCards(band, first);
    const top = bottom + 1;
    bottom = top + 1 + heightOf(cards);
    return { ...columns, band, first, cards, top, bottom };
  });
}

const xOf = ({ first, cardWidth }: ShownBand, round: number) => MARGINS.left + (round - first) * (cardWidth + GAP);

/** It turns in the gap before the card that it leads to. */
function drawLine(out: CellBuffer, [fromX, fromY]: [number, number], [toX, toY]: [number, number], style: Style): void {
  const turnX = toX - 2;
  out.put(fromX, fromY, "─".repeat(turnX - fromX), style);
  const [top, bottom] = [Math.min(fromY, toY), Math.max(fromY, toY)];
  for (let y = Math.max(top, -out.origin.y); y < Math.min(bottom, out.rows - out.origin.y); y++)
    out.put(turnX, y, "│", style);
  out.put(turnX, fromY, fromY < toY ? "┐" : "┘", style);
  out.put(turnX, toY, fromY === toY ? "──" : fromY < toY ? "└─" : "┌─", style);
}

/** Each line leaves from the winner's row, and until there is one, from the row that it leads to. */
function drawLines(out: CellBuffer, shown: ShownBand, menu: Menu): void {
  const { cards, cardWidth, first, count } = shown;
  const byId = new Map(cards.map((each) => [each.card.id, each]));
  const isInView = (round: number) => round < first + count;
  function drawJoint(x: number, y: number, card: PairingCard, [single, double]: string): void {
    const isFocused = menu.isFocused(card.open);
    out.put(x, y, (isFocused ? double : single) ?? "", { fg: frameColour(card, isFocused) });
  }
  for (const { card, round, y } of cards) {
    for (const [index, { from, isOwn }] of card.sides.entries()) {
      const source = byId.get(from ?? -1);
      const style: Style = { fg: isOwn ? "accent" : "faint" };
      const [toX, toY] = [xOf(shown, round), y + 1 + index];
      if (from !== null && isInView(round)) drawJoint(toX, toY, card, "┤╢");
      if (from !== null && round === first) out.put(0, toY, "─", style);
      if (!source || !isInView(source.round)) continue;
      const winner = source.card.sides.findIndex(({ outcome }) => outcome === "won");
      const [fromX, fromY] = [xOf(shown, source.round) + cardWidth, source.y + 1 + (winner < 0 ? index : winner)];
      drawJoint(fromX - 1, fromY, source.card, "├╟");
      if (isInView(round)) drawLine(out, [fromX, fromY], [toX, toY], style);
      else out.put(fromX, fromY, "─", style);
    }
  }
}

/** The headings stay on the first row while the cards scroll under them. */
function drawBand(out: CellBuffer, shown: ShownBand, scrolled: number, menu: Menu): void {
  const { band, first, count, cardWidth: width, top, bottom } = shown;
  if (bottom <= scrolled) return;
  out.origin = { x: 0, y: top + 1 - scrolled };
  for (const { card, round, y } of shown.cards) {
    if (round >= first + count || y + out.origin.y <= -CARD_ROWS || y + out.origin.y > out.rows) continue;
    const x = xOf(shown, round);
    drawCard(out, { x, y, width, isFocused: menu.isFocused(card.open) }, card);
    if (band.third?.cards.includes(card)) out.putIn(x, y - 1, width, band.third.name, HEADING, "centre");
  }
  drawLines(out, shown, menu);
  out.origin = { x: 0, y: Math.max(0, top - scrolled) };
  out.put(0, 0, " ".repeat(out.columns));
  for (const [index, { name }] of band.rounds.slice(first, first + count).entries())
    out.putIn(xOf(shown, first + index), 0, width, name, HEADING, "centre");
  if (first > 0) out.put(0, 0, "←", MUTED);
  if (first + count < band.rounds.length) out.put(out.columns - MARGINS.right, 0, "→", MUTED);
}

function drawScrollBar(out: CellBuffer, scrolled: number, all: number): void {
  const { columns, rows } = out;
  const length = Math.max(1, Math.floor((rows * rows) / all));
  const start = Math.round(((rows - length) * scrolled) / (all - rows));
  out.origin = { x: columns - 1, y: 0 };
  for (let y = start; y < start + length; y++) out.put(0, y, "▐", { fg: "faint" });
  if (scrolled > 0) out.put(0, 0, "↑", MUTED);
  if (scrolled < all - rows) out.put(0, rows - 1, "↓", MUTED);
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** The part about the card whose action has the id `chosen`, centred in the area. */
export function drawBracket(out: CellBuffer, area: Area, bands: readonly Band[], chosen: string, menu: Menu): void {
  const { height } = area;
  const margins = MARGINS.left + MARGINS.right;
  const found = findCard(bands, chosen);
  const shown = shownBands(bands, found?.round ?? 0, area.width - margins, height);
  const own = shown.find(({ band }) => band === found?.band) ?? shown[0];
  if (!own) return;
  const all = shown.at(-1)?.bottom ?? 0;
  const y = own.top + 1 + (own.cards.find(({ card }) => card === found?.card)?.y ?? 0);
  const ends = [own.top, own.bottom - height];
  // As much of its own band as fits comes before any of the other.
  const inBand = clamp(y - ((height - CARD_ROWS) >> 1), Math.min(...ends), Math.max(...ends));
  const scrolled = clamp(inBand, 0, all - height);
  const picture = new CellBuffer(own.count * (own.cardWidth + GAP) - GAP + margins, height, out.scheme);
  for (const each of shown) drawBand(picture, each, scrolled, menu);
  if (all > height) drawScrollBar(picture, scrolled, all);
  out.paste(area.x + ((area.width - picture.columns) >> 1), area.y, picture);
}
