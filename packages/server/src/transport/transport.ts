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

export const CLOSE_CODES = { goingAway: 1001, policy: 1008, restart: 1012, tryLater: 1013 } as const;
