import type { Bracket, BracketRound, PairingCard } from "@wellduel/client-core";

/** `row` is in card heights from the top, and may be a fraction. */
interface PlacedCard {
  readonly card: PairingCard;
  readonly column: number;
  readonly row: number;
}

/** A winner's way from one card to the next. */
export interface Line {
  readonly from: PlacedCard;
  readonly to: PlacedCard;
  readonly isOwn: boolean;
}

export interface Tree {
  readonly title: string;
  /** The name of each column's round. */
  readonly columns: readonly string[];
  readonly rows: number;
  readonly cards: readonly PlacedCard[];
  readonly lines: readonly Line[];
  /** The match for third place stands under the final, and so needs a name of its own. */
  readonly third: { readonly name: string; readonly id: number } | null;
}

/** From the final down to the match for third place, which leaves room for its name. */
const ROWS_TO_THIRD = 1.75;

export const rowsOf = (trees: readonly Tree[]) => trees.reduce((sum, { rows }) => sum + rows, 0);

export const withoutByes = (rounds: readonly BracketRound[]): BracketRound[] =>
  rounds
    .map(({ name, cards }) => ({ name, cards: cards.filter(({ isBye }) => !isBye) }))
    .filter(({ cards }) => cards.length > 0);

/**
 * A card that no line leads to takes the next free row, and any other stands midway between those that lead to it. So
 * byes take no room. If `isMirrored`, the second half runs from right to left, and the final is in the middle.
 */
function layOut(title: string, rounds: readonly BracketRound[], isMirrored: boolean): Tree {
  const byId = new Map(rounds.flatMap(({ cards }, column) => cards.map((card) => [card.id, { card, column }])));
  const last = rounds.length - 1;
  const placed = new Map<number, PlacedCard>();
  const lines: Line[] = [];
  const usedRows = { left: 0, right: 0 };

  function place(card: PairingCard, round: number, half: keyof typeof usedRows): PlacedCard {
    const sources = card.sides.flatMap(({ from, isOwn }, side) => {
      const source = from === null ? undefined : byId.get(from);
      if (!source || placed.has(source.card.id)) return [];
      const turns = isMirrored && round === last && side === 1;
      return { from: place(source.card, source.column, turns ? "right" : half), isOwn };
    });
    const row =
      sources.length > 0 ? sources.reduce((sum, { from }) => sum + from.row, 0) / sources.length : usedRows[half]++;
    const to = { card, column: half === "left" ? round : 2 * last - round, row };
    placed.set(card.id, to);
    lines.push(...sources.map((source) => ({ ...source, to })));
    return to;
  }
  for (const { card, column } of [...byId.values()].sort((a, b) => b.column - a.column))
    if (!placed.has(card.id)) place(card, column, "left");

  const names = rounds.map(({ name }) => name);
  const columns = usedRows.right > 0 ? [...names, ...names.slice(0, -1).reverse()] : names;
  const cards = [...placed.values()].sort((a, b) => a.row - b.row);
  return { title, columns, rows: Math.max(usedRows.left, usedRows.right), cards, lines, third: null };
}

/** The grand final and its repeat go on from the winners' final, in columns of their own. */
function withFinals(tree: Tree, finals: readonly BracketRound[]): Tree {
  const [columns, cards, lines] = [[...tree.columns], [...tree.cards], [...tree.lines]];
  for (const {
    name,
    cards: [card],
  } of finals) {
    const from = cards.find(({ column }) => column === columns.length - 1);
    if (!card) continue;
    const to = { card, column: columns.push(name) - 1, row: from?.row ?? 0 };
    cards.push(to);
    if (from) lines.push({ from, to, isOwn: from.card.isOwn && card.isOwn && card.sides[0].isOwn });
  }
  return { ...tree, columns, cards, lines, rows: Math.max(1, tree.rows) };
}

function withThird(tree: Tree, [round]: readonly BracketRound[]): Tree {
  const final = tree.cards.find((placed) => !tree.lines.some(({ from }) => from === placed));
  const card = round?.cards[0];
  if (!round || !card || !final) return tree;
  const row = final.row + ROWS_TO_THIRD;
  const cards = [...tree.cards, { card, column: final.column, row }];
  return { ...tree, cards, rows: Math.max(tree.rows, row + 1), third: { name: round.name, id: card.id } };
}

/** An elimination bracket as one tree, or with a losers' bracket as two. */
export function treesOf({ sections }: Bracket, isMirrored = false): Tree[] {
  const section = (wanted: string) => sections.find(({ id }) => id === wanted);
  const roundsOf = (id: string) => withoutByes(section(id)?.rounds ?? []);
  const treeOf = (id: string, mirrored: boolean) => layOut(section(id)?.title ?? "", roundsOf(id), mirrored);
  const main = treeOf("main", isMirrored && !section("final"));
  const trees = [withThird(withFinals(main, roundsOf("final")), roundsOf("third")), treeOf("losers", false)];
  return trees.filter(({ cards }) => cards.length > 0);
}
