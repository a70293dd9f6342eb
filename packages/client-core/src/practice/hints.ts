import type { BoardView, Rules } from "@wellduel/engine";
import { boardAt } from "@wellduel/engine/match";
import type { Cancel, EchoState } from "@wellduel/protocol";
import type { AnalysisFailure, Analyst, Play } from "../analysis/analyst.ts";
import { placementIn, poseIn, positionIn } from "./shown-position.ts";

export type Hint = Play | "thinking" | "none";

interface Asked {
  readonly placement: string;
  readonly holdUsed: boolean;
  hint: Hint;
}

/** The hint for one placement. The analyst is given only what the player can see. */
export class Hints {
  #asked: Asked | null = null;
  #cancel: Cancel | undefined;

  constructor(
    private readonly analyst: Analyst,
    private readonly onChange: () => void,
    private readonly onFailure: (failure: AnalysisFailure) => void,
  ) {}

  /** It holds until the piece is placed, or is held against the hint. */
  for(view: BoardView): Hint | null {
    if (this.#asked?.placement !== placementIn(view)) return null;
    const { hint, holdUsed } = this.#asked;
    return view.holdUsed === holdUsed || (typeof hint === "object" && hint.kind === view.piece?.kind) ? hint : null;
  }

  ask(rules: Rules, view: BoardView, echo: EchoState | undefined): void {
    if (!view.piece || this.for(view) === "thinking") return;
    this.clear();
    const { holdUsed } = view;
    const asked: Asked = { placement: placementIn(view), holdUsed, hint: "thinking" };
    this.#asked = asked;
    this.#cancel = this.analyst.hint(
      boardAt(rules, { ...positionIn(view, echo), holdUsed, pose: poseIn(rules, view) }),
      (line) => {
        asked.hint = line?.[0] ?? "none";
        this.onChange();
      },
      (failure) => {
        this.#asked = null;
        this.onFailure(failure);
      },
    );
    this.onChange();
  }

  clear(): void {
    this.#cancel?.();
    this.#asked = null;
  }
}
