import { encode, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Incoming } from "../sessions/session.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import { SwitchableReceiver } from "../transport/switchable-receiver.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import { Forwarder, type ForwarderDependencies } from "./forwarder.ts";
import type { Move, Peer } from "./messages.ts";
import type { Router } from "./router.ts";

/** Each move gives a session new limits, and sends its waiting messages again. */
const MOVES = { burst: 8, perSecond: 1 };

/** A client's socket on this node. Its session starts here. When that moves, the client is redirected or forwarded. */
export class ClientSocket extends SwitchableReceiver {
  readonly #moves: TokenBucket;

  constructor(
    private readonly incoming: Incoming,
    private readonly self: Peer,
    private readonly router: Pick<Router, "openSession">,
    private readonly forwarding: ForwarderDependencies,
  ) {
    super();
    this.#moves = TokenBucket.at(forwarding.clock, MOVES);
    this.target = router.openSession(incoming, this.#move);
  }

  readonly #move = (move: Move): void => {
    const { incoming, self } = this;
    const { to, client, messages, hasEntry } = move;
    if (this.#canRedirect(move)) this.#close(encode({ type: "redirect", node: to.name, resend: hasEntry }), "normal");
    else if (!this.#moves.take()) this.#close(encodeRefusal(new Refusal("moving")), "restart");
    else if (to.id !== self.id) this.target = new Forwarder(incoming, move, this.#move, this.forwarding);
    else this.target = this.router.openSession({ ...incoming, origin: { ...incoming.origin, client } }, this.#move);
    for (const text of messages) this.receive(text);
  };

  #close(lastText: string, code: keyof typeof CLOSE_CODES): void {
    this.incoming.transport.send(lastText);
    this.incoming.transport.close(CLOSE_CODES[code]);
    this.incoming.onEnd();
  }

  /** It must have asked for redirects. And if it was redirected to another node but came here, its proxy ignores hints. */
  #canRedirect({ to, client: { features, redirectedTo = this.self.name } }: Move): boolean {
    const followsRedirects = this.incoming.origin.isWebSocket === true && features.includes("redirect");
    return followsRedirects && redirectedTo === this.self.name && to.name !== this.self.name;
  }
}
