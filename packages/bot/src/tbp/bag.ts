import type { SearchPosition } from "@wellduel/analysis";
import { KINDS, type Kind } from "@wellduel/engine";

/** Works out what is left in the seven-piece bag from the pieces that a player has seen. */
export class Bag {
  /** The pieces seen of the last bag in view, by their place in the order of dealing. */
  readonly #seen = new Map<number, Kind>();

  /** What can follow the end of the preview. Call it for every position, since a short preview shows only part of a bag. */
  leftAfter({ piece, next, hold, holdUsed }: SearchPosition, piecesPlaced: number): Kind[] {
    const current = piecesPlaced + (hold === null ? 0 : 1);
    // After a swap, the piece in play may be an old one.
    if (!holdUsed) this.#seen.set(current, piece.kind);
    for (const [index, { kind }] of next.entries()) this.#seen.set(current + 1 + index, kind);
    const shown = current + 1 + next.length;
    const bagStart = shown - (shown % KINDS.length);
    for (const place of this.#seen.keys()) if (place < bagStart || place >= shown) this.#seen.delete(place);
    const dealt = new Set(this.#seen.values());
    return KINDS.filter((kind) => !dealt.has(kind));
  }
}
