import type { Match } from "@wellduel/engine";
import { encode } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";

type Practice = NonNullable<Match["practice"]>;

/** Tells the player of a practice game what can be undone, and what the trainer took back. */
export class PracticeFeed {
  #sent: Pick<Practice, "canUndo" | "canRedo" | "fault"> | undefined;
  #restores: number;

  constructor(private readonly practice: Practice) {
    this.#restores = practice.restores;
  }

  /** The board has been replaced since the player's epoch began. */
  get needsEpoch(): boolean {
    return this.practice.restores !== this.#restores;
  }

  epochOpened(): void {
    this.#restores = this.practice.restores;
  }

  send(client: Client): void {
    const { canUndo, canRedo, fault } = this.practice;
    this.#sent = { canUndo, canRedo, fault };
    client.connection.send(encode({ type: "practice", canUndo, canRedo, fault: fault ?? undefined }));
  }

  sendIfChanged(client: Client): void {
    const [sent, { canUndo, canRedo, fault }] = [this.#sent, this.practice];
    if (canUndo !== sent?.canUndo || canRedo !== sent.canRedo || fault !== sent.fault) this.send(client);
  }
}
