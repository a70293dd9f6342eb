import {
  type Cancel,
  type ClientMessage,
  type Clock,
  decodeServerMessage,
  encode,
  packKeys,
  type ServerMessage,
  SHARED_LIMITS,
  StateMemory,
} from "@wellduel/protocol";

export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** Opens a socket to the server, if it can to this node of it. It must not call an event before it returns. */
export type Dial = (events: SocketEvents, node?: string) => Socket;

interface ConnectionEvents {
  opened(): void;
  received(message: ServerMessage): void;
  /** A message of a known type failed its schema. */
  malformed(): void;
  lost(): void;
}

/** A frozen node still accepts connections, so one that sends nothing is retried early, perhaps on another node. */
const FIRST_MESSAGE_MS = 5000;
const FIRST_RETRY_MS = 250;
/** Short enough for several tries while a seat is kept. */
const LONGEST_RETRY_MS = 3000;

/** A socket that reconnects, with backoff, whenever it closes or goes silent. */
export class Connection {
  #socket: Socket | null = null;
  readonly #memory = new StateMemory();
  #isCompact = false;
  #isOpen = false;
  #failures = 0;
  #heardMs = 0;
  #cancelTimer: Cancel | null = null;

  constructor(
    private readonly dial: Dial,
    private readonly clock: Clock,
    /** From 0 to 1. Jitter, so that clients that were cut off together do not all reconnect together. */
    private readonly random: () => number,
    private readonly events: ConnectionEvents,
  ) {}

  /** Only the first try asks for the node, which may since have failed. */
  start(node?: string): void {
    this.stop();
    // A socket that has been replaced may still fire events.
    const isCurrent = () => this.#socket === socket;
    const events: SocketEvents = {
      opened: () => {
        if (!isCurrent()) return;
        this.#isOpen = true;
        this.events.opened();
      },
      received: (text) => isCurrent() && this.#receive(text),
      closed: () => isCurrent() && this.#lose(),
    };
    const socket: Socket = this.dial(events, node);
    this.#socket = socket;
    this.#heardMs = this.clock.now() + FIRST_MESSAGE_MS - SHARED_LIMITS.silenceMs;
    this.#watchSilence();
  }

  stop(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.#isOpen = false;
    this.#cancelTimer?.();
    socket?.close();
  }

  send(message: ClientMessage): void {
    if (this.#isOpen)
      this.#socket?.send(this.#isCompact && message.type === "keys" ? packKeys(message) : encode(message));
  }

  #receive(text: string): void {
    this.#heardMs = this.clock.now();
    let message: ServerMessage | null;
    try {
      message = decodeServerMessage(text, this.#memory);
    } catch {
      this.events.malformed();
      return;
    }
    if (message?.type === "welcome") {
      this.#failures = 0;
      this.#isCompact = message.compact === true;
    }
    if (message) this.events.received(message);
  }

  #watchSilence(): void {
    const leftMs = this.#heardMs + SHARED_LIMITS.silenceMs - this.clock.now();
    if (leftMs < 1) this.#lose();
    else this.#cancelTimer = this.clock.after(leftMs, () => this.#watchSilence());
  }

  #lose(): void {
    this.stop();
    const waitMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#cancelTimer = this.clock.after(waitMs * (0.5 + this.random() / 2), () => this.start());
    this.events.lost();
  }
}
