import { setImmediate as nextTurn } from "node:timers/promises";
import type { Dial } from "@wellduel/client-core";
import type { Draw } from "@wellduel/engine";
import type { Clock } from "@wellduel/protocol";
import { type Connect, GameServer, type GameServerOptions, type Storage } from "@wellduel/server";

/** One run of the server, from its start until it stops or is killed. */
interface Run {
  isDead: boolean;
  timers: number;
  /** It is killed when this many starts and ends of calls to storage have passed. */
  killedAfter: number;
}

/** The real server on one database, which can be stopped, killed and started again. Its network has no delay. */
export class Host {
  game: GameServer;
  kills = 0;
  #run: Run = { isDead: false, timers: 0, killedAfter: Number.POSITIVE_INFINITY };
  readonly #faults: unknown[] = [];
  readonly #deliveries: (() => void)[] = [];
  readonly #calls = new Set<Promise<unknown>>();
  readonly #sockets = new Set<() => void>();

  constructor(
    private readonly clock: Clock,
    private readonly draw: Draw,
    private readonly storage: Storage,
    private readonly options: Pick<GameServerOptions, "bots">,
  ) {
    this.game = this.#newServer();
  }

  get isUp(): boolean {
    return !this.#run.isDead;
  }

  /** It is down, or is about to be killed. */
  get isDoomed(): boolean {
    return !this.isUp || Number.isFinite(this.#run.killedAfter);
  }

  get timers(): number {
    return this.#run.timers;
  }

  async start(): Promise<void> {
    if (!this.isUp) this.game = this.#newServer();
    await this.game.recover();
  }

  async stop(): Promise<void> {
    if (!(await this.game.close())) throw new Error("The server did not write its journal as it stopped");
    await this.settle();
    this.#kill(this.#run);
  }

  /** Just before or just after one of its next few calls to storage, which is where a kill can do harm. */
  killSoon(): void {
    this.#run.killedAfter = this.draw(40);
  }

  /** Delivers every message and answers every call to storage, with no time passing. Throws any fault of the server's. */
  async settle(): Promise<void> {
    do {
      for (const deliver of this.#deliveries.splice(0)) deliver();
      await Promise.allSettled(this.#calls);
      await nextTurn();
    } while (this.#deliveries.length + this.#calls.size > 0);
    if (this.#faults.length > 0) throw this.#faults[0];
  }

  dialThrough(connect: Connect): Dial {
    const run = this.#run;
    return (events) => {
      let session: ReturnType<Connect> = null;
      const down = (deliver: () => void) => void (run.isDead || this.#deliveries.push(deliver));
      const up = (deliver: () => void) => void this.#deliveries.push(() => run.isDead || deliver());
      const close = () => {
        if (!this.#sockets.delete(close)) return;
        this.#deliveries.push(events.closed);
        up(() => session?.end());
      };
      this.#sockets.add(close);
      if (run.isDead) close();
      up(() => {
        down(events.opened);
        session = connect({
          bufferedBytes: 0,
          send: (text) => down(() => events.received(text)),
          ping: (payload) => up(() => session?.receivePong(payload)),
          close,
        });
      });
      return { send: (text) => up(() => session?.receive(text)), close };
    };
  }

  /** Everyone has one address, as in a club. */
  readonly dial: Dial = (events, node) =>
    this.dialThrough((transport) => this.game.connect(transport, "simulated"))(events, node);

  #kill(run: Run): void {
    run.isDead = true;
    for (const close of this.#sockets) close();
  }

  #newServer(): GameServer {
    const run: Run = { isDead: false, timers: 0, killedAfter: Number.POSITIVE_INFINITY };
    this.#run = run;
    return new GameServer({
      ...this.options,
      clock: this.#clockOf(run),
      storage: this.#storageOf(run),
      randomBytes: (count) => Buffer.from(Array.from({ length: count }, () => this.draw(256))),
      wallMs: () => Math.round(this.clock.now()),
      reportFault: (error) => this.#faults.push(error),
    });
  }

  #clockOf(run: Run): Clock {
    return {
      now: () => this.clock.now(),
      after: (ms, step) => {
        let isPending = true;
        const forget = () => {
          if (isPending) run.timers--;
          isPending = false;
        };
        run.timers++;
        const cancel = this.clock.after(ms, () => {
          forget();
          if (!run.isDead) step();
        });
        return () => {
          forget();
          cancel();
        };
      },
    };
  }

  #storageOf(run: Run): Storage {
    const survives = () => {
      if (!run.isDead && run.killedAfter-- === 0) {
        this.kills++;
        this.#kill(run);
      }
      return !run.isDead;
    };
    return {
      call: (name, ...values) =>
        new Promise((resolve) => {
          if (!survives()) return;
          const call = this.storage.call(name, ...values);
          this.#calls.add(call);
          call
            .finally(() => this.#calls.delete(call))
            .then(() => survives() && resolve(call))
            .catch((error) => this.#faults.push(error));
        }),
    };
  }
}
