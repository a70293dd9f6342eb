/** What the server needs of a socket. A WebSocket provides it, and so does a client in the server's own process. */
export interface Transport {
  readonly bufferedBytes: number;
  /** With `canWait`, it may be kept back until the next. */
  send(text: string, canWait?: boolean): void;
  /** A WebSocket ping. Its pong comes back only when the client has read all that was sent before it. */
  ping(payload: string): void;
  close(code: number): void;
  /** Where connections take turns: runs the step in a later turn of this one's. */
  later?(step: () => void): void;
  /** Says that work has begun whose cost comes after this step, so that others get a turn first. */
  endTurn?(): void;
}

/** What a socket's frames are given to. */
export interface Receiver {
  readonly isOpen: boolean;
  /** A text frame, or null for a binary one. */
  receive(text: string | Buffer | null, bytes?: number): void;
  receivePong(payload: string): void;
  /** Counts a frame that holds no message against the rate limit, and says whether it may be acted on. */
  admitFrame(): boolean;
  /** The socket is gone. */
  end(): void;
}

export const CLOSE_CODES = { normal: 1000, goingAway: 1001, policy: 1008, restart: 1012, tryLater: 1013 } as const;
