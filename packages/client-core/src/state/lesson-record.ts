import type { RoomMessage, ServerMessage } from "@wellduel/protocol";
import type { Bests } from "./bests.ts";
import type { StoredRecord } from "./store.ts";

/** What a device keeps about the lesson: whether the title screen offers it, and its step, for a reload. */
export class LessonRecord {
  /** Undefined until the server has said whether the device has a profile. */
  #isOffered: boolean | undefined;

  constructor(
    private readonly record: StoredRecord,
    private readonly bests: Pick<Bests, "isEmpty">,
  ) {}

  get isOffered(): boolean {
    return this.#isOffered === true;
  }

  /** A device that played before there was a lesson has a profile or a best. A newcomer may get a profile by typing a name. */
  receive(message: ServerMessage | null): void {
    if (message?.type === "welcome") {
      const { offered } = this.record.read();
      this.#isOffered ??= offered === undefined ? !message.profile && this.bests.isEmpty : offered === true;
    }
    if (message?.type === "profile" && this.isOffered && this.record.read().offered === undefined)
      this.record.update({ offered: true });
    if (message?.type === "room" && message.token && message.phase !== "lobby") this.endOffer();
  }

  endOffer(): void {
    if (this.isOffered) this.record.update({ offered: false });
    this.#isOffered = false;
  }

  /** Null unless that room is the lesson's. */
  stepIn({ code }: RoomMessage): number | null {
    const { room, step } = this.record.read();
    return room === code && typeof step === "number" ? step : null;
  }

  keepStep({ code }: RoomMessage, step: number): void {
    this.record.update({ room: code, step });
  }
}
