import type { Reason } from "@wellduel/analysis";

export type ReasonNumbers = { readonly [Each in Reason as Each["code"]]: Each };
type ReasonWords = { readonly [Code in Reason["code"]]: (reason: ReasonNumbers[Code]) => string };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const CLEARS = ["", "single", "double", "triple", "quad"];

const reasons: ReasonWords = {
  toppedOut: () => "Topped out, with a way to survive",
  missedAllClear: () => "Missed an all clear",
  didNotCancel: ({ rows }) => `Did not cancel ${counted(rows, "row")} of garbage`,
  missedSpin: ({ kind, lines }) => `Missed the ${kind}-spin ${CLEARS[lines]}`,
  missedFour: () => "Missed a four-line clear",
  blockedWell: ({ column }) => `Blocked the well in column ${column}`,
  spoiledSlot: ({ lines }) => `Spoiled the slot for a T-spin ${CLEARS[lines]}`,
  madeHole: ({ cells }) => (cells === 1 ? "Left a hole under the piece" : `Left ${cells} empty cells under the piece`),
  coveredHole: ({ column }) => `Covered a hole in column ${column}`,
  brokeChain: ({ chain }) => (chain > 1 ? `Broke a back-to-back chain of ${chain}` : "Broke back-to-back"),
  missedClear: ({ lines }) => `Missed a clear of ${counted(lines, "line")}`,
  stackedHigh: ({ height, better }) => `Stacked too high: ${height} rows instead of ${better}`,
  roughSurface: ({ steps, better }) => `Left a rough surface: ${counted(steps, "step")} instead of ${better}`,
  missedSetup: ({ spin, lines, pieces }) =>
    `Missed a way to set up ${spin ? `the ${spin}-spin ${CLEARS[lines]}` : "a four-line clear"} in ${counted(pieces, "piece")}`,
  lostAttack: ({ rows, pieces }) => `Gave up ${counted(rows, "row")} of attack within ${counted(pieces, "piece")}`,
  poorFit: () => "Left no good place for the next pieces",
};

export const analysis = {
  reasons,
  failures: {
    busy: "The server is busy with other reviews. Try again in a minute.",
    limit: "You have used your share of the server's reviews and hints for now. Try again in a few minutes.",
    failed: "The analysis stopped unexpectedly. Try again.",
  },
};
