import { expect, test } from "vitest";
import { Bag } from "./bag.ts";

const ORDER = [..."TIOSZJL", ..."LZTJOIS", ..."SJILTZO", ..."OTZLSIJ", ..."IJLOSTZ"];

test.each([0, 1, 3, 5, 6])(
  "with a preview of %i, the bag is known at every piece, through holds and games",
  (preview) => {
    const bag = new Bag();
    for (const order of [ORDER, ORDER.toReversed()]) {
      let [drawn, hold, piece] = [0, null, null];
      const check = (placed, holdUsed) => {
        const shown = drawn + preview;
        const next = order.slice(drawn, shown).map((kind) => ({ kind }));
        const left = bag.leftAfter({ piece: { kind: piece }, next, hold, holdUsed }, placed);
        expect(left.toSorted()).toEqual(order.slice(shown, shown - (shown % 7) + 7).sort());
      };
      for (let placed = 0; placed < 20; placed++) {
        piece = order[drawn++];
        check(placed, false);
        // With no preview, a program cannot name the piece that a first hold would bring.
        if (placed % 3 !== 2 || preview === 0) continue;
        [hold, piece] = [piece, hold ?? order[drawn++]];
        check(placed, true);
      }
    }
  },
);
