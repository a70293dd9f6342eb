import { type Clock, isErrorCode, Refusal } from "@wellduel/protocol";
import { type Answer, decodeControl, encodeControl, type Peer, type Question } from "./messages.ts";

const ANSWER_MS = 3000;

/** A direct connection that this node opened to another. It carries one question, or one client. */
export interface Link {
  /** It need not be open yet. If too much waits to be sent, it closes. */
  send(text: string): void;
  pong(payload: string): void;
  close(): void;
}

interface LinkEvents {
  received(text: string): void;
  pinged(payload: string): void;
  /** Also if it never opened. */
  closed(code: number): void;
}

/** `address` is the client's, for a link that carries one. It must not call an event before it returns. */
export type DialNode = (to: Peer, events: LinkEvents, address?: string) => Link;

/** Null if no answer comes. It rejects with the other node's refusal. */
export type Ask = (to: Peer, question: Question) => Promise<Answer | null>;

export async function askOverLink(dial: DialNode, clock: Clock, to: Peer, question: Question): Promise<Answer | null> {
  const text = await new Promise<string>((resolve) => {
    const finish = (received = "") => {
      cancel();
      link.close();
      resolve(received);
    };
    const link = dial(to, { received: finish, pinged() {}, closed: () => finish() });
    const cancel = clock.after(ANSWER_MS, finish);
    link.send(encodeControl({ kind: "ask", question }));
  });
  const message = decodeControl(text);
  if (message?.kind !== "answer") return null;
  const { refusal } = message.answer;
  if (refusal) throw new Refusal(isErrorCode(refusal.code) ? refusal.code : "internal", refusal.detail);
  return message.answer;
}
