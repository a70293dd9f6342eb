import type { PracticeOptions } from "@wellduel/engine";
import { type Position, problemWith } from "@wellduel/engine/match";
import type { PracticeAction } from "@wellduel/protocol";
import { ANALYSIS_TEXTS } from "../i18n/analysis-texts.ts";
import { FREE_PLAY_LAYERS } from "../navigation/navigation.ts";
import type { Parts } from "../screens/parts.ts";
import type { PracticeCommand } from "../state/key-map.ts";
import { type FumenPage, positionFromFumen } from "./fumen.ts";
import { GamePages } from "./game-pages.ts";
import { Hints } from "./hints.ts";
import { Painting } from "./painting.ts";
import { type Problem, readQueue } from "./queue-text.ts";
import { positionIn, wholeQueue } from "./shown-position.ts";

type UsedParts = Parts<"client" | "navigation" | "notices" | "platform" | "shell">;

/** What the player does in one practice room besides steering. The server applies it. */
export class FreePlay {
  /** Null where the platform has no analyst. */
  readonly hints: Hints | null;
  /** What is wrong with the queue, fumen or painting that was last given. */
  problem: Problem | null = null;
  painting: Painting | null = null;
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

  /** The last page has all of the queue that is known. */
  get pages(): FumenPage[] {
    const { position } = this;
    return position ? [...this.#pages.pages.slice(0, -1), position] : [];
  }

  review(): void {
    const { client, navigation } = this.parts;
    const [view] = client.game.confirmed.boards;
    if (view) this.#pages.follow(view);
    // Esc keeps what was painted, since an undo can take it back and nothing could bring it back.
    if (this.painting && !navigation.has("painting") && client.isPlaying) this.finishPainting();
    if (!navigation.has("practiceMenu") && !navigation.has("painting")) this.problem = null;
  }

  press(command: PracticeCommand): void {
    const { client, navigation } = this.parts;
    const { rules, boards, confirmed } = client.game;
    const [view] = boards;
    if (command === "setUp") navigation.open({ kind: "practiceMenu" });
    else if (command !== "hint") this.#send({ kind: command });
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
    const { rows, hold } = painting;
    if (rows.join() === position.rows.join() && hold === position.hold) this.resume();
    else this.#setPosition({ ...position, rows, hold });
  }

  /** Closes whatever is open over the game, and drops any painting. */
  resume(): void {
    this.painting = null;
    this.parts.navigation.close(...FREE_PLAY_LAYERS);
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
