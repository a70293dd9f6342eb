const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const CLEARS = ["", "single", "double", "triple", "quad"];

export const review = {
  board: "Board",
  progress: (percent: number) => `Reviewing… ${percent}%`,
  stop: "Stop",
  stopped: (percent: number) => `Stopped at ${percent}%.`,
  again: "Review again",
  summary: (mistakes: number, placements: number) =>
    `${counted(mistakes, "mistake")} in ${counted(placements, "placement")}.`,
  nothing: (placements: number) => `Nothing to mark: no clear mistake in ${counted(placements, "placement")}.`,
  noPlacements: "Nothing to mark: no piece was placed.",
  findings: "Costliest mistakes",
  finding: (rank: number, time: string) => `Mistake ${rank}, at ${time}`,
  piece: (piece: number) => `piece ${piece}`,
  cost: (rows: string) => `Cost: about ${rows} rows of attack`,
  yours: "Your move",
  played: "Played",
  better: "Better",
  following: (pieces: string) => `Then ${pieces}`,
  waiting: "Garbage",
  waitingRows: (rows: number) => `${counted(rows, "row")} of garbage waiting`,
  move: {
    hold: "Hold",
    columns: (kind: string, from: number, to: number) =>
      from === to ? `${kind} in column ${from}` : `${kind} in columns ${from}–${to}`,
    lower: (rows: number) => `${counted(rows, "row")} lower`,
    higher: (rows: number) => `${counted(rows, "row")} higher`,
    turned: "turned the other way",
    clear: (lines: number) => CLEARS[lines] ?? "",
    spin: (kind: string, lines: number) => `${kind}-spin ${CLEARS[lines]}`.trim(),
    attack: (rows: number) => `attack ${rows}`,
  },
  previous: "Previous mistake",
  next: "Next mistake",
  mistake: "Mistake",
  retry: "Retry this move",
  takeOver: {
    title: "Play from here",
    start: "Play",
    about: "Practise from this frame, with the same pieces and waiting garbage.",
    leavesRoom: "You will leave the room that you are in.",
    obstacles: {
      offline: "Practice needs the server, which cannot be reached just now.",
      inSeries: "Finish your series first: practising would forfeit it.",
      ended: "This board has ended. Go back to an earlier frame.",
      unknownRules: "This replay's rules cannot be set up in a room, so it cannot be played from here.",
      unsupported: "This server is too old for practice.",
    },
  },
  fumen: {
    title: "Fumen",
    about: "A code that fumen viewers and editors open.",
    position: "Copy position",
    game: "Copy whole game",
  },
  cancel: "Cancel",
};
