import type { PracticeOptions } from "@wellduel/engine";
import { type Position, problemWith } from "@wellduel/engine/match";
import type { PracticeAction } from "@wellduel/protocol";
import { ANALYSIS_TEXTS } from "../i18n/analysis-texts.ts";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import { FREE_PLAY_LAYERS } from "../navigation/navigation.ts";
import type { Parts } from "../screens/parts.ts";
import type { PracticeCommand } from "../state/key-map.ts";
import { copyFumen } from "./copy-fumen.ts";
import { type FumenPage, pagesToFumen, positionFromFumen } from "./fumen.ts";
import { GamePages } from "./game-pages.ts";
import { Hints } from "./hints.ts";
import { Painting } from "./painting.ts";
import { type Problem, readQueue } from "./queue-text.ts";
import { positionIn, wholeQueue } from "./shown-position.ts";

type UsedParts = Parts<"client" | "navigation" | "notices" | "platform" | "shell">;

export interface Copied {
  readonly of: "position" | "game";
  readonly pages: readonly FumenPage[];
  readonly code: string;
}

/** What the player does in one practice room besides steering. The server applies it. */
export class FreePlay {
  /** Null where the platform has no analyst. */
  readonly hints: Hints | null;
  /** What is wrong with the queue, fumen or painting that was last given. */
  problem: Problem | null = null;
  painting: Painting | null = null;
  copied: Copied | null = null;
  readonly #pages = new GamePages();

  constructor(
    private readonly parts: UsedParts,
    /** The position that was last set, where this client knows it. */
    private set: Position | undefined,
    private readonly onOptions: (chosen: Partial<PracticeOptions>) => void,
  ) {
    const { platform, shell, notices } = parts;
    this.hints = platform.analyst
      ? new Hints(
          platform.analyst,
          () => shell.redraw(),
          (failure) => notices.show(({ locale }) => ANALYSIS_TEXTS[locale].failures[failure]),
        )
      : null;
  }

  get position(): Position | undefined {
    const { boards, echoes } = this.parts.client.game.confirmed;
    const [view] = boards;
    return view && { ...positionIn(view, echoes.get(0)), queue: wholeQueue(view, this.set) };
  }

  reconcile(): void {
    const { client, navigation } = this.parts;
    const [view] = client.game.confirmed.boards;
    if (view) this.#pages.follow(view);
    // A restart may deal other pieces onto the same rows.
    if (client.room?.phase === "countdown") this.hints?.clear();
    // Esc keeps what was painted, since an undo can take it back and nothing could bring it back.
    if (this.painting && !navigation.has("painting") && client.isPlaying) this.finishPainting();
    if (!navigation.has("practiceMenu") && !navigation.has("painting")) this.problem = null;
  }

  press(command: PracticeCommand): void {
    const { client, navigation } = this.parts;
    const { rules, boards, confirmed } = client.game;
    const [view] = boards;
    if (command === "setUp") navigation.open({ kind: "practiceMenu" });
    else if (command === "undo") this.#undo();
    else if (command === "redo") this.#send({ kind: "redo" });
    else if (rules && view) this.hints?.ask(rules, view, confirmed.echoes.get(0));
  }

  setOptions(chosen: Partial<PracticeOptions>): void {
    this.onOptions(chosen);
    this.#send({ kind: "options", ...chosen });
  }

  setQueue(typed: string): void {
    const read = readQueue(typed);
    const { position } = this;
    if ("problem" in read) this.#refuse(read.problem);
    else if (read.hold && !this.#hasHold) this.#refuse((words) => words.queue.noHold);
    else if (position) this.#setPosition({ ...position, ...read });
  }

  openFumen(pasted: string): void {
    const read = positionFromFumen(pasted);
    if ("mistake" in read) this.#refuse((words) => words.fumen.mistakes[read.mistake]);
    else this.#setPosition({ ...read.position, hold: this.#hasHold ? read.position.hold : null });
  }

  /** The code is shown as well, since a terminal cannot tell whether its clipboard took it. */
  copy(of: Copied["of"]): void {
    const { position } = this;
    if (!position) return;
    // The position has all of the queue that is known, and the game's last page only its preview.
    const pages = of === "game" ? [...this.#pages.pages.slice(0, -1), position] : [position];
    this.copied = { of, pages, code: pagesToFumen(pages) };
    this.parts.navigation.open({ kind: "fumenCode" });
    copyFumen(this.parts, pages, this.copied.code);
  }

  startPainting(): void {
    const { position } = this;
    if (!position) return;
    this.problem = null;
    this.parts.navigation.open({ kind: "painting" });
    this.painting = new Painting(position.rows, position.hold ?? null);
    this.parts.shell.redraw();
  }

  finishPainting(): void {
    const { painting, position } = this;
    if (!painting || !position) return;
    const { rows, hold, isCleared } = painting;
    if (isCleared) this.#setPosition({ rows, hold, queue: position.queue });
    else if (rows.join() === position.rows.join() && hold === position.hold) this.resume();
    else this.#setPosition({ ...position, rows, hold });
  }

  /** Closes whatever is open over the game, and drops any painting. */
  resume(): void {
    this.painting = null;
    this.parts.navigation.close(...FREE_PLAY_LAYERS);
  }

  /** Over a stack that high, gravity would lock the piece again within a second. */
  #undo(): void {
    const { client, notices } = this.parts;
    if (client.game.confirmed.boards[0]?.end && client.room?.settings.practice?.gravity) {
      this.#send({ kind: "options", gravity: false });
      notices.show((text) => practiceTextIn(text).gravityIsOff);
    }
    this.#send({ kind: "undo" });
  }

  get #hasHold(): boolean {
    return this.parts.client.game.rules?.keys.includes("hold") ?? false;
  }

  /** The server would refuse the same, but by then the menu or the painting would be gone. */
  #setPosition(position: Position): void {
    const { game, status } = this.parts.client;
    const problem = game.rules && problemWith(game.rules, position);
    if (status !== "online") this.#refuse((words) => words.problems.offline);
    else if (problem)
      this.#refuse(({ problems }) => (problem.is === "kind" ? problems.kind(problem.kind) : problems.lost));
    else {
      this.set = position;
      this.#send({ kind: "position", position });
      this.resume();
    }
  }

  #refuse(problem: Problem): void {
    this.parts.navigation.open({ kind: this.painting ? "painting" : "practiceMenu" });
    this.problem = problem;
  }

  #send(action: PracticeAction): void {
    this.hints?.clear();
    this.parts.client.send({ type: "practice", action });
  }
}
