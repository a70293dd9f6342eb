import { encode } from "@wellduel/protocol";
import type { Incoming } from "../sessions/session.ts";
import { SwitchableReceiver } from "../transport/switchable-receiver.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import { Forwarder, type ForwarderDependencies } from "./forwarder.ts";
import type { Move, Peer } from "./messages.ts";
import type { Router } from "./router.ts";

/** A client's socket on this node. Its session starts here. When that moves, the client is redirected or forwarded. */
export class ClientSocket extends SwitchableReceiver {
  constructor(
    private readonly incoming: Incoming,
    private readonly self: Peer,
    private readonly router: Pick<Router, "openSession">,
    private readonly forwarding: ForwarderDependencies,
  ) {
    super();
    this.target = router.openSession(incoming, this.#move);
  }

  readonly #move = (move: Move): void => {
    const { incoming, self } = this;
    const { to, client, messages, hasEntry } = move;
    if (this.#canRedirect(move)) {
      incoming.transport.send(encode({ type: "redirect", node: to.name, resend: hasEntry }));
      incoming.transport.close(CLOSE_CODES.normal);
      incoming.onEnd();
      return;
    }
    this.target =
      to.id === self.id
        ? this.router.openSession({ ...incoming, origin: { ...incoming.origin, client } }, this.#move)
        : new Forwarder(incoming, move, this.#move, this.forwarding);
    for (const text of messages) this.receive(text);
  };

  /** A client that was sent to another node and came here has a proxy that does not go by the hint. */
  #canRedirect({ to, client: { features, redirectedTo = this.self.name } }: Move): boolean {
    const isAble = this.incoming.origin.isWebSocket === true && features.includes("redirect");
    return isAble && redirectedTo === this.self.name && to.name !== this.self.name;
  }
}
