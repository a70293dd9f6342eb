import type { TournamentChange, TournamentView } from "./view.ts";

interface ChangedItems<Item> {
  length: number;
  items: [number, Item][];
}

function changedItems<Item>(before: readonly Item[], after: readonly Item[]): ChangedItems<Item> {
  const differs = ([index, item]: [number, Item]) => JSON.stringify(item) !== JSON.stringify(before[index]);
  return { length: after.length, items: [...after.entries()].filter(differs) };
}

function withItems<Item>(before: readonly Item[], { length, items }: ChangedItems<Item>): Item[] {
  const after = [...before];
  for (const [index, item] of items) after[index] = item;
  return after.slice(0, length);
}

export function changeBetween(before: TournamentView, after: TournamentView): TournamentChange {
  return {
    ...after,
    entrants: changedItems(before.entrants, after.entrants),
    removed: changedItems(before.removed, after.removed),
    pairings: changedItems(before.pairings, after.pairings),
    acts: changedItems(before.acts, after.acts),
  };
}

export function withChange(before: TournamentView, change: TournamentChange): TournamentView {
  return {
    ...change,
    entrants: withItems(before.entrants, change.entrants),
    removed: withItems(before.removed, change.removed),
    pairings: withItems(before.pairings, change.pairings),
    acts: withItems(before.acts, change.acts),
  };
}
