// A small TBP bot that keeps its own board, so a test can see if it is sent wrong moves. Its argument is a way to misbehave.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [quirk, logFile] = process.argv.slice(2);
const SHAPES = {
  I: "-1,0 0,0 1,0 2,0",
  O: "0,0 1,0 0,1 1,1",
  T: "-1,0 0,0 1,0 0,1",
  S: "-1,0 0,0 0,1 1,1",
  Z: "-1,1 0,1 0,0 1,0",
  J: "-1,1 -1,0 0,0 1,0",
  L: "-1,0 0,0 1,0 1,1",
};
const say = (message) => console.log(JSON.stringify(message));
const cellsOf = ({ type, x, y }) =>
  SHAPES[type].split(" ").map((pair) => pair.split(",").map((offset, axis) => Number(offset) + [x, y][axis]));
let game;

function suggest() {
  const type = game.queue[0];
  const fits = (x, y) => cellsOf({ type, x, y }).every(([column, row]) => game.board[row]?.[column] === null);
  const drops = [1, 4, 7].map((x) => {
    let y = 20;
    while (fits(x, y - 1)) y--;
    return { type, orientation: "north", x, y };
  });
  const [lowest] = drops.sort((a, b) => a.y - b.y);
  // The first two cannot be played: one is in the wall, and one in mid-air.
  const locations = [{ ...lowest, x: -3 }, { ...lowest, y: 15 }, lowest];
  say({ type: "suggestion", moves: locations.map((location) => ({ location, spin: "full" })) });
}

const QUIRKS = {
  hangs() {},
  crashes() {
    console.error("out of cheese");
    process.exit(3);
  },
  throws() {
    throw new Error("out of cheese");
  },
  babbles: () => console.log("\x1b[31mthinking..."),
  clueless: () => say({ type: "suggestion", moves: [] }),
  malformed: () => say({ type: "suggestion", moves: [{ location: "here" }] }),
};

say({ type: "info", name: "Fake bot", version: "1", author: "", features: null });
say({ type: "unheard_of" });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "rules")
    say(quirk === "refuses" ? { type: "error", reason: "unsupported_rules" } : { type: "ready" });
  if (message.type === "start") game = message;
  if (message.type === "suggest") (QUIRKS[quirk] ?? suggest)();
  if (message.type === "new_piece") game.queue.push(message.piece);
  if (message.type === "play") {
    for (const [x, y] of cellsOf(message.move.location)) game.board[y][x] = message.move.location.type;
    game.queue.shift();
  }
  const rows = game?.board.map((row) => row.map((cell) => cell ?? ".").join("")).filter((row) => /\w/.test(row));
  if (logFile) appendFileSync(logFile, `${JSON.stringify({ ...message, board: undefined, rows })}\n`);
}
