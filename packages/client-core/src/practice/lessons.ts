import type { PracticeStart } from "../navigation/practice-loader.ts";
import type { Parts } from "../screens/parts.ts";
import { LESSON_GAME, Lesson } from "./lesson.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "lessonRecord" | "platform" | "shell">;

/** Starts the lesson when it is asked for, and knows its room from any other practice room, after a reload too. */
export class Lessons {
  current: Lesson | null = null;
  #code: string | undefined;
  /** The room that is being entered is for the lesson. */
  #isStarting = false;

  constructor(
    private readonly parts: UsedParts,
    private readonly start: (game: PracticeStart) => void,
  ) {}

  reconcile(): void {
    const { client, navigation, rooms, lessonRecord } = this.parts;
    const { room } = client;
    if (room?.code !== this.#code) {
      const isPractice = room?.token && room.settings.practice;
      const step = isPractice ? (this.#isStarting ? 0 : lessonRecord.stepIn(room)) : null;
      this.#code = room?.code;
      this.current?.stop();
      this.current = step === null ? null : new Lesson(this.parts, step, this.#isStarting);
    }
    this.current?.reconcile();
    if (rooms.isEntering) return;
    this.#isStarting = false;
    // A saved seat is reclaimed first, so that a link to the lesson does not give up a match.
    if (navigation.find("practicePage")?.lesson !== "start") return;
    navigation.open({ kind: "practicePage" });
    this.start(LESSON_GAME);
    this.#isStarting = true;
  }
}
