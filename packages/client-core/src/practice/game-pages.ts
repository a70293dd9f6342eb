import type { BoardView } from "@wellduel/engine";
import type { FumenPage } from "./fumen.ts";
import { placementIn, positionIn } from "./shown-position.ts";

/** Those that were undone count too, and the oldest are forgotten. The code of this many can usually be pasted again. */
const MOST_PAGES = 1000;

interface Step {
  readonly page: FumenPage;
  readonly pieces: number;
  /** The key of the step before, and the piece that led from it. */
  readonly from: { readonly key: string; readonly placed: FumenPage["placed"] } | undefined;
}

/** A practice game has no replay, so its pages are noted as it is played. An undo or a redo finds its board among them. */
export class GamePages {
  readonly #steps = new Map<string, Step>();
  #key = "";
  #view: BoardView | undefined;

  /** From the position that was set, or from where this client joined the game, up to the board as it stands. */
  get pages(): FumenPage[] {
    const pages: FumenPage[] = [];
    let placed: FumenPage["placed"];
    for (let step = this.#steps.get(this.#key); step; step = step.from && this.#steps.get(step.from.key)) {
      pages.push({ ...step.page, placed });
      placed = step.from?.placed;
    }
    return pages.reverse();
  }

  follow(view: BoardView): void {
    // Between two pieces, rows may yet be cleared or rise.
    if (view === this.#view || (!view.piece && !view.end)) return;
    this.#view = view;
    const { pieces, lastLock, holdUsed } = view;
    const key = placementIn(view);
    const [last, known] = [this.#steps.get(this.#key), this.#steps.get(key)];
    const { rows, queue, hold } = positionIn(view);
    const page = known && holdUsed ? known.page : { rows, queue, hold };
    let from = known ? known.from : pieces === last?.pieces ? last.from : undefined;
    // If one state brings two placements, the first shows only in the next page's rows.
    if (last && (pieces === last.pieces + 1 || (!known && pieces > last.pieces)))
      from = { key: this.#key, placed: pieces === last.pieces + 1 ? (lastLock ?? undefined) : undefined };
    this.#steps.set(key, { page, pieces, from });
    this.#key = key;
    const [oldest] = this.#steps.keys();
    if (this.#steps.size > MOST_PAGES && oldest) this.#steps.delete(oldest);
  }
}
