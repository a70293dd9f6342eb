import type { BoardView } from "@wellduel/engine";
import type { Cancel } from "@wellduel/protocol";
import type { PracticeStart } from "../navigation/practice-loader.ts";
import type { Parts } from "../screens/parts.ts";
import { STEPS, type Step } from "./lesson-steps.ts";

/** How long the board stays as it is after a step or a miss. What was said about it stays until the next is over. */
const LOOK_MS = 1500;
/** A position that has not appeared was lost with the connection, or was over a limit. */
const RETRY_MS = 1500;

type UsedParts = Parts<"client" | "navigation" | "rooms" | "lessonRecord" | "platform" | "shell">;

/** With no gravity, a newcomer has all the time that they need to read. */
export const LESSON_GAME: PracticeStart = {
  rules: "modern",
  position: STEPS[0]?.position,
  settings: { practice: { gravity: false, garbagePerMinute: 0, trainer: false } },
};

const isStartOf = ({ position }: Step, view: BoardView) =>
  view.pieces === 0 && view.rows.join() === position.rows.join();

/** Takes the player of one practice room through the steps. It sets each position, and reads the board that the server confirms. */
export class Lesson {
  /** How the last try ended, and of which step. */
  outcome: { readonly of: Step; readonly is: "done" | "missed" } | null = null;
  #phase: "setting" | "trying" | "looking";
  #cancelWait: Cancel | undefined;

  /** `isSet` if the room is known to have this step's position. After a reload it may have any. */
  constructor(
    private readonly parts: UsedParts,
    private index: number,
    isSet: boolean,
  ) {
    this.#phase = isSet ? "trying" : "looking";
    if (isSet) this.#keep(index);
    else this.#wait(0, () => this.#set(index));
  }

  get step(): Step | undefined {
    return STEPS[this.index];
  }

  get number(): number {
    return this.index + 1;
  }

  get isTrying(): boolean {
    return this.#phase === "trying";
  }

  reconcile(): void {
    const { step } = this;
    const [view] = this.parts.client.game.confirmed.boards;
    if (!step || !view) return;
    if (this.#phase === "setting" && isStartOf(step, view)) {
      this.stop();
      this.#phase = "trying";
    }
    if (this.#phase !== "trying") return;
    const isDone = step.isDone(view, step.outline?.cells ?? []);
    if (!isDone && view.pieces === 0) return;
    this.outcome = { of: step, is: isDone ? "done" : "missed" };
    this.#phase = "looking";
    this.#keep(this.index + Number(isDone));
    this.#wait(LOOK_MS, () => this.#set(this.index + Number(isDone)));
  }

  skip(): void {
    const { client, navigation } = this.parts;
    this.outcome = null;
    // The question before leaving resumes the game itself.
    if (navigation.has("confirmQuit")) navigation.close("confirmQuit");
    else if (client.room?.paused) client.send({ type: "pause", paused: false });
    this.#set(this.index + 1);
  }

  stop(): void {
    this.#cancelWait?.();
  }

  #set(index: number): void {
    const { client, rooms, navigation, shell } = this.parts;
    this.index = index;
    const { step } = this;
    if (!step) {
      rooms.leave();
      navigation.open({ kind: "practicePage", lesson: "over" });
      return;
    }
    this.#phase = "setting";
    this.#keep(index);
    if (client.isPlaying) client.send({ type: "practice", action: { kind: "position", position: step.position } });
    this.#wait(RETRY_MS, () => this.#set(index));
    shell.redraw();
  }

  #keep(index: number): void {
    const { client, lessonRecord } = this.parts;
    if (client.room) lessonRecord.keepStep(client.room, index);
  }

  #wait(ms: number, then: () => void): void {
    this.stop();
    this.#cancelWait = this.parts.platform.clock.after(ms, then);
  }
}
