import { Refusal } from "@wellduel/protocol";
import type { LocalNode } from "../topology/topology.ts";
import { CLOSE_CODES, type Receiver, type Transport } from "../transport/transport.ts";
import { type Answer, decodeControl, encodeControl, type Move, type Question } from "./messages.ts";
import type { Router } from "./router.ts";

interface LinkDependencies {
  readonly local: Pick<LocalNode, "connect" | "limits" | "reportFault">;
  readonly router: Pick<Router, "openSession">;
  answer(question: Question): Promise<Answer>;
}

/** A link that another node opened. A client that it forwards gets an ordinary session, under the client's own address. */
export class IncomingLink implements Receiver {
  isOpen = true;
  #session: Receiver | null = null;
  /** While the forwarder has yet to stop. */
  #move: Move | null = null;

  constructor(
    private readonly transport: Transport,
    private readonly address: string,
    private readonly dependencies: LinkDependencies,
  ) {}

  receive(text: string | Buffer | null, bytes?: number): void {
    if (this.#session) this.#session.receive(text, bytes);
    else if (this.isOpen) this.#receiveWithoutSession(String(text));
  }

  receivePong(payload: string): void {
    this.#session?.receivePong(payload);
  }

  admitFrame(): boolean {
    return false;
  }

  end(): void {
    this.isOpen = false;
    this.#session?.end();
  }

  #receiveWithoutSession(text: string): void {
    const { local, router } = this.dependencies;
    const message = decodeControl(text);
    if (message?.kind === "ask") this.#answer(message.question);
    else if (message?.kind === "forward") {
      const { client, secret } = message;
      this.#session = local.connect(this.transport, this.address, { client, secret }, (incoming) =>
        router.openSession(incoming, (move) => {
          [this.#session, this.#move] = [null, move];
          incoming.onEnd();
          this.transport.send(encodeControl({ kind: "stop" }));
        }),
      );
      this.isOpen = this.#session !== null;
    } else if (message?.kind === "stopped" && this.#move)
      this.transport.send(encodeControl({ kind: "move", move: this.#move }));
    else if (this.#move && this.#move.messages.length < 2 * local.limits.messageBurst)
      this.#move.messages.push(text.slice(0, local.limits.messageBytes + 1));
    else {
      this.transport.close(CLOSE_CODES.restart);
      this.end();
    }
  }

  async #answer(question: Question): Promise<void> {
    const answer = await this.dependencies.answer(question).catch((error): Answer => {
      if (!(error instanceof Refusal)) this.dependencies.local.reportFault(error);
      const { code, detail } = error instanceof Refusal ? error : new Refusal("internal");
      return { refusal: { code, detail } };
    });
    this.transport.send(encodeControl({ kind: "answer", answer }));
  }
}
