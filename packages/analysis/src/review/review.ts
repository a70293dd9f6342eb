import type { Board, Match } from "@wellduel/engine";
import type { Finding, Reason, ReviewProgress } from "./finding.ts";
import { judge } from "./judge.ts";
import { lineTo } from "./line.ts";
import { reasonFor } from "./reasons.ts";
import { passesFor } from "./settings.ts";
import { shortlist } from "./shortlist.ts";
import { type Turn, TurnRecorder } from "./turns.ts";

/** In rows of attack: what the quick pass must find for a move to be searched deeply, and what makes it a mistake. */
const SUSPECT_COST = 0.5;
const MISTAKE_COST = 0.75;
/** A player can seldom see these on the board, and the search is least sure of them, so they must cost more. */
const SUBTLE_REASONS: readonly Reason["code"][] = ["missedSetup", "lostAttack", "poorFit"];
const SUBTLE_COST = 2;
/** These two bound the work. A longer game is judged by its last placements, and the costliest suspects go first. */
const MOST_TURNS = 3000;
const MOST_DEEP_SEARCHES = 40;
/** So that findings come early, the worst suspect so far is searched after this many turns of the quick pass. */
const TURNS_TO_A_SEARCH = 50;
const ENTRIES_IN_A_STEP = 500;
/** This near the end of a race, the stack that is left no longer matters. */
const LAST_LINES = 4;
const LAST_GARBAGE_ROWS = 1;
const QUICK_PASS_SHARE = 0.5;

const NOT_STARTED: ReviewProgress = { done: 0, isFinished: false, placements: 0, judged: 0, mistakes: 0, findings: [] };

const isFinishing = ({ rules: { goal }, lines, garbageCleared }: Board) =>
  lines + LAST_LINES >= (goal.lines ?? Infinity) || garbageCleared + LAST_GARBAGE_ROWS >= (goal.garbage ?? Infinity);

/** The judgement of one seat's turns, in steps of one turn. */
class Reviewer {
  readonly #mistakes: Finding[] = [];
  readonly #suspects: { readonly turn: Turn; readonly cost: number }[] = [];
  readonly #pieceFrames: number;
  #findings: readonly Finding[] = [];
  #judged = 0;
  #searches = 0;

  constructor(
    private readonly turns: readonly Turn[],
    private readonly placements: number,
  ) {
    const frames = (turns.at(-1)?.lockFrame ?? 0) - (turns[0]?.board.frame ?? 0);
    this.#pieceFrames = Math.max(1, frames / turns.length);
  }

  *steps(): Generator<ReviewProgress, void> {
    const turnsToASearch = Math.max(TURNS_TO_A_SEARCH, Math.ceil((4 * this.turns.length) / MOST_DEEP_SEARCHES));
    for (const turn of this.turns) {
      this.#screen(turn);
      if (++this.#judged % turnsToASearch === 0) this.#searchWorst();
      yield this.#progress((QUICK_PASS_SHARE * this.#judged) / this.turns.length);
    }
    const left = Math.min(this.#suspects.length, MOST_DEEP_SEARCHES - this.#searches);
    for (let count = 0; count < left; count++) {
      yield this.#progress(QUICK_PASS_SHARE + ((1 - QUICK_PASS_SHARE) * count) / left);
      this.#searchWorst();
    }
    yield this.#progress(1);
  }

  #screen(turn: Turn): void {
    if (isFinishing(turn.board)) return;
    const verdict = judge(turn, passesFor(turn.board.rules).quick, this.#pieceFrames, SUSPECT_COST);
    if (verdict) this.#suspects.push({ turn, cost: verdict.cost });
  }

  #searchWorst(): void {
    const suspect = this.#suspects.sort((a, b) => a.cost - b.cost).pop();
    if (!suspect) return;
    const { turn } = suspect;
    this.#searches++;
    const { board, lockFrame, toppedOut } = turn;
    const { deep } = passesFor(board.rules);
    // The cost is the mean of both passes: the quick one misses what a move prepares, and the deep one mends a flaw
    // better than a person would.
    const verdict = judge(turn, deep, this.#pieceFrames, Math.max(0, 2 * MISTAKE_COST - suspect.cost));
    const [played, better] = verdict ? [lineTo(board, verdict.played), lineTo(board, verdict.best)] : [];
    if (!verdict || !played || !better) return;
    const cost = Math.round((10 * (suspect.cost + verdict.cost)) / 2) / 10;
    const reason = reasonFor({ board, weights: deep.weights, played, better, toppedOut });
    if (cost < SUBTLE_COST && SUBTLE_REASONS.includes(reason.code)) return;
    const when = { piece: board.pieces + 1, frame: board.frame, lockFrame };
    this.#mistakes.push({ ...when, board, played: played[0], better, cost, reason });
    this.#findings = shortlist(this.#mistakes);
  }

  #progress(done: number): ReviewProgress {
    const counts = { placements: this.placements, judged: this.#judged, mistakes: this.#mistakes.length };
    return { done, isFinished: done === 1, ...counts, findings: this.#findings };
  }
}

/**
 * Reviews one seat. `steps` gives the match after each entry of its log. It yields after each small part of the work,
 * last with `isFinished`, and gives the same findings on any machine.
 */
export function* review(steps: Iterable<Match>, seat: number): Generator<ReviewProgress, void> {
  const recorder = new TurnRecorder(seat, MOST_TURNS);
  for (const match of steps) {
    recorder.record(match);
    if (match.log.length % ENTRIES_IN_A_STEP === 0) yield NOT_STARTED;
  }
  yield* new Reviewer(recorder.turns, recorder.placements).steps();
}
