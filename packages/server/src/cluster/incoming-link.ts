import { Refusal } from "@wellduel/protocol";
import type { Incoming } from "../sessions/session.ts";
import type { LocalNode } from "../topology/topology.ts";
import { SwitchableReceiver } from "../transport/switchable-receiver.ts";
import { CLOSE_CODES, type Transport } from "../transport/transport.ts";
import { type Answer, decodeControl, encodeControl, type Move, type Question } from "./messages.ts";
import type { Router } from "./router.ts";

/** A link that another node opened. A client that it forwards gets an ordinary session, under the client's own address. */
export class IncomingLink extends SwitchableReceiver {
  /** While the forwarder has yet to stop. */
  #move: Move | null = null;

  constructor(
    private readonly transport: Transport,
    private readonly address: string,
    private readonly local: Pick<LocalNode, "connect" | "limits" | "reportFault">,
    private readonly router: Pick<Router, "openSession">,
    private readonly answer: (question: Question) => Promise<Answer>,
  ) {
    super();
  }

  override get isOpen(): boolean {
    return this.target?.isOpen ?? true;
  }

  override receive(data: string | Buffer | null, bytes?: number): void {
    if (this.target) super.receive(data, bytes);
    else this.#receiveWithoutSession(String(data));
  }

  #receiveWithoutSession(text: string): void {
    const [{ transport, local }, move, message] = [this, this.#move, decodeControl(text)];
    if (message?.kind === "ask") this.#reply(message.question);
    else if (message?.kind === "forward")
      this.target = local.connect(transport, this.address, message.origin, this.#open);
    else if (move && message?.kind === "stopped") transport.send(encodeControl({ kind: "move", move }));
    else if (move && move.messages.length < local.limits.messageBurst)
      move.messages.push(text.slice(0, local.limits.messageBytes + 1));
    else transport.close(CLOSE_CODES.restart);
  }

  readonly #open = (incoming: Incoming) =>
    this.router.openSession(incoming, (move) => {
      this.target = null;
      this.#move = move;
      incoming.onEnd();
      this.transport.send(encodeControl({ kind: "stop" }));
    });

  async #reply(question: Question): Promise<void> {
    const answer = await this.answer(question).catch((error): Answer => {
      if (!(error instanceof Refusal)) this.local.reportFault(error);
      const { code, detail } = error instanceof Refusal ? error : new Refusal("internal");
      return { refusal: { code, detail } };
    });
    this.transport.send(encodeControl({ kind: "answer", answer }));
  }
}
