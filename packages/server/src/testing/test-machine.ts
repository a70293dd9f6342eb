import type { Cancel, Clock } from "@wellduel/protocol";
import { CLOSE_CODES, type Receiver, type Transport } from "../transport/transport.ts";

export type Service = "postgres" | "redis" | "nodes";
type Step = () => void;

const RETRANSMIT_MS = 200;
const REQUEST_TIMEOUT_MS = 1000;
const ABNORMAL_CLOSE = 1006;

/** The client's end of a socket. */
export interface SocketEvents {
  opened?(): void;
  received(text: string): void;
  pinged(payload: string): void;
  closed(code: number): void;
}

/** A simulated process: its timers and its network, which can be frozen, cut and killed. */
export class TestMachine implements Clock {
  isDead = false;
  /** Nothing passes to or from these, and neither end is told. */
  readonly cutFrom = new Set<Service>();
  /** What waits while it is frozen. */
  #waiting: Step[] | null = null;
  readonly #sockets = new Set<Step>();

  constructor(
    private readonly world: Clock,
    private readonly latencyMs: () => number,
  ) {}

  get isRunning(): boolean {
    return !this.isDead && this.#waiting === null;
  }

  now(): number {
    return this.world.now();
  }

  after(ms: number, step: Step): Cancel {
    let isCancelled = false;
    const cancel = this.world.after(ms, () => this.#run(() => isCancelled || step()));
    return () => {
      isCancelled = true;
      cancel();
    };
  }

  freeze(): void {
    this.#waiting ??= [];
  }

  wake(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const step of waiting) this.#run(step);
  }

  /** The kernel resets its sockets. */
  kill(): void {
    this.isDead = true;
    for (const reset of this.#sockets) reset();
  }

  /** A cut can lose the request, or only its answer. */
  request<Answer>(service: Service, perform: () => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const cancel = this.after(REQUEST_TIMEOUT_MS, () => reject(new Error(`${service} did not answer`)));
      const travel = (arrive: Step) => this.world.after(this.latencyMs(), () => this.cutFrom.has(service) || arrive());
      travel(async () => {
        const performing = perform();
        await performing.catch(() => {});
        travel(() => {
          cancel();
          this.#run(() => resolve(performing));
        });
      });
    });
  }

  /** A WebSocket from this machine to another. A cut from `service`, at either end, holds its frames up. */
  connect(to: TestMachine, accept: (transport: Transport) => Receiver | null, events: SocketEvents, service?: Service) {
    const isCut = () => service !== undefined && (this.cutFrom.has(service) || to.cutFrom.has(service));
    const [up, down] = [to.#pipe(isCut), this.#pipe(isCut)];
    let receiver: Receiver | null = null;
    let isClosed = false;
    const close = (code: number) => {
      if (isClosed) return;
      isClosed = true;
      for (const machine of [this, to]) machine.#sockets.delete(reset);
      up(() => receiver?.end());
      down(() => events.closed(code));
    };
    const reset = () => close(ABNORMAL_CLOSE);
    const transport: Transport = {
      bufferedBytes: 0,
      send: (text) => isClosed || down(() => events.received(text)),
      ping: (payload) => isClosed || down(() => events.pinged(payload)),
      close,
    };
    for (const machine of [this, to]) machine.#sockets.add(reset);
    if (to.isDead) reset();
    up(() => {
      down(() => events.opened?.());
      receiver = accept(transport);
    });
    return {
      send: (text: string) => isClosed || up(() => receiver?.receive(text)),
      pong: (payload: string) => isClosed || up(() => receiver?.receivePong(payload)),
      close: () => close(CLOSE_CODES.normal),
    };
  }

  #run(step: Step): void {
    if (this.#waiting) this.#waiting.push(step);
    else if (!this.isDead) step();
  }

  /** One direction of a TCP connection that ends here: nothing is lost or reordered. */
  #pipe(isCut: () => boolean): (step: Step) => void {
    const [steps, latencyMs]: [Step[], number] = [[], this.latencyMs()];
    const arrive = () => {
      const step = isCut() ? undefined : steps.shift();
      if (step) this.#run(step);
      else this.world.after(RETRANSMIT_MS, arrive);
    };
    return (step) => {
      steps.push(step);
      this.world.after(latencyMs, arrive);
    };
  }
}
