import type { Socket } from "node:net";
import { type Address, type Platform, printable } from "@wellduel/client-core";
import { type Clock, encodeRefusal, FRAME_MS, LIMITS, Refusal, systemClock } from "@wellduel/protocol";
import {
  type ColourDepth,
  type Environment,
  localeIn,
  mayBeUtf8,
  type Terminal,
  TerminalClient,
} from "@wellduel/term-client";
import type { ServerChannel } from "ssh2";
import { type AnalysisSetup, LimitedAnalyst } from "./analysis-limits.ts";
import { ApiRequests, type ApiSetup } from "./api-requests.ts";
import type { Admission, GameBackend, PlayerLink } from "./game-backend.ts";
import { KeyInput } from "./key-input.ts";
import { NOTICES, type Notice } from "./limits.ts";
import type { PlayerRecords } from "./player-records.ts";
import { depthOf } from "./session-options.ts";
import { WindowSize } from "./window-size.ts";

/** With this much unwritten, frames are skipped. */
const BEHIND_BYTES = 32 * 1024;
const ALIVE_CHECK_MS = 1500;
const CATCH_UP_CHECK_MS = 100;
/** The same notice is shown at most this often. */
const NOTICE_GAP_MS = 10_000;
const MAKES_OR_LINKS_PROFILE = /^\{"type":"(claim|link)"/;
/** While a window is being resized, it is redrawn at most this often. */
const RESIZE_MS = 100;

export interface RemoteSetup extends Pick<ApiSetup, "share" | "tasks" | "openReplayBytes"> {
  readonly channel: ServerChannel;
  readonly socket: Socket;
  readonly window: { readonly term: string; readonly cols: number; readonly rows: number };
  readonly environment: Environment;
  readonly game: GameBackend;
  readonly serverLoad: AnalysisSetup["server"];
  readonly admission: Admission;
  readonly secret: string | undefined;
  readonly offeredName: string | undefined;
  readonly records: PlayerRecords;
  readonly mayReclaim: boolean;
  /** False for a key whose secret is not known just now: it could never come back to a profile that it made. */
  readonly mayClaim: boolean;
  /** Called once, after the last write. */
  onEnd(): void;
}

/** The terminal client on one ssh channel. Whatever it throws ends this player's connection, and no more. */
export class RemoteTerminal implements Terminal, PlayerLink {
  readonly leastGapMs = FRAME_MS;
  readonly depth: ColourDepth;
  readonly mayBeUtf8: boolean;
  readonly #client: TerminalClient;
  readonly #clock: Clock = {
    now: systemClock.now,
    after: (ms, run) => systemClock.after(ms, () => this.measure(() => this.#guarded(run))),
  };
  readonly #probes: (() => void)[] = [];
  readonly #input = new KeyInput(systemClock);
  readonly #size: WindowSize;
  readonly #api: ApiRequests;
  readonly #analyst: LimitedAnalyst | undefined;
  readonly #notifiedMs = new Map<Notice, number>();
  #behindSinceMs: number | null = null;
  #isResizing = false;
  #hasEnded = false;

  constructor(private readonly setup: RemoteSetup) {
    const { window, environment, admission, secret, records, game, channel, tasks } = setup;
    this.#size = new WindowSize(setup.share);
    this.depth = depthOf(window.term, environment);
    this.mayBeUtf8 = mayBeUtf8(environment);
    const dial = admission.dial(secret, this, this.failed);
    this.#api = new ApiRequests({
      ...setup,
      request: admission.request,
      serverUrl: game.url,
      app: () => this.#client.app,
    });
    this.#analyst =
      game.analyst &&
      new LimitedAnalyst({
        analyst: game.analyst,
        clock: systemClock,
        share: setup.share,
        server: setup.serverLoad,
        deliver: (step) => this.measure(() => this.#guarded(step)),
      });
    const platform: Platform = {
      analyst: this.#analyst,
      clock: this.#clock,
      random: Math.random,
      serverUrl: game.url,
      locales: [localeIn(environment)],
      secret,
      offeredName: setup.offeredName,
      store: records,
      seatMemory: records.seatMemory(setup.mayReclaim),
      request: this.#api.request,
      schedule: (part) =>
        new Promise((resolve, reject) =>
          tasks.add(() => {
            try {
              resolve(part());
            } catch (error) {
              reject(error);
            }
          }),
        ),
      saveFile() {
        throw new Error("An ssh player has no files here");
      },
      // When the game server closes its connection, ssh closes too: reconnecting would undo a kick or a ban.
      dial: (events) => {
        const link = dial({
          ...events,
          closed: () => this.end(1, this.#client.app.notices.current?.(this.#client.app.text)),
        });
        // The client waits for an answer, as before a quick match.
        const refuse = () => this.#clock.after(0, () => events.received(encodeRefusal(new Refusal("storage_down"))));
        return {
          ...link,
          send: (text) => (setup.mayClaim || !MAKES_OR_LINKS_PROFILE.test(text) ? link.send(text) : refuse()),
        };
      },
    };
    this.#client = new TerminalClient(this, platform);
    tasks.onSlowed = (limit) => this.#notify(NOTICES[limit]);
    channel.on("data", (packet: Buffer) => this.#type(packet));
    for (const event of ["end", "close", "error"]) channel.on(event, () => this.end(1));
  }

  get columns(): number {
    return this.#size.columns;
  }

  get rows(): number {
    return this.#size.rows;
  }

  get bufferedBytes(): number {
    return this.setup.channel.writableLength + this.setup.socket.writableLength;
  }

  get isBehind(): boolean {
    return this.#behindSinceMs !== null;
  }

  get openReplayBytes(): number {
    return this.#api.openReplayBytes;
  }

  start(destination: Omit<Address, "serverUrl">, notice: Notice | undefined): void {
    this.#setSize(this.setup.window.cols, this.setup.window.rows);
    this.#guarded(() => this.#client.start(destination));
    this.setup.tasks.activity = () => (this.#client.app.client.matchIsOn ? "match" : "menus");
    if (notice) this.#notify(notice);
  }

  schedule(drawing: () => void): void {
    this.setup.tasks.draw(drawing);
  }

  measure(step: () => void): void {
    this.setup.tasks.measure(step);
  }

  write(text: string): void {
    this.setup.channel.write(text);
    if (this.isBehind || this.bufferedBytes <= BEHIND_BYTES) return;
    this.#behindSinceMs = this.#clock.now();
    this.#awaitCatchingUp();
  }

  /** In a room it queries the terminal itself, so that the server's ping and timeout cover the whole path to the player. */
  probe(answered: () => void): void {
    const { capabilities, app } = this.#client;
    if (!capabilities.answers || !app.client.room) {
      answered();
      return;
    }
    this.#probes.push(answered);
    this.#client.askForStatus();
  }

  /** Whether its terminal still answers. One that has never answered is assumed to be alive. */
  isAlive(): Promise<boolean> {
    return new Promise((resolve) => {
      this.probe(() => resolve(true));
      setTimeout(() => resolve(false), ALIVE_CHECK_MS);
    });
  }

  answered(): void {
    this.#probes.shift()?.();
  }

  resize(columns: number, rows: number): void {
    this.#setSize(columns, rows);
    if (this.#isResizing) return;
    this.#isResizing = true;
    this.#clock.after(RESIZE_MS, () => {
      this.#isResizing = false;
      this.#client.resume();
    });
  }

  quit(): void {
    this.end(0);
  }

  readonly failed = (error: unknown): void => {
    this.setup.game.reportFault(error);
    this.end(1, "The server failed. Its log has the details.");
  };

  end(status: number, why?: string): void {
    if (this.#hasEnded) return;
    const { channel, game, secret, onEnd } = this.setup;
    this.#hasEnded = true;
    this.#size.release();
    this.#analyst?.stop();
    try {
      // Only a key can come back to a seat.
      this.#client.stop({ wasCutOff: status !== 0 && secret !== undefined });
      if (why) channel.write(`${printable(why)}\r\n`);
      channel.exit(status);
      channel.end();
    } catch (error) {
      game.reportFault(error);
    }
    onEnd();
  }

  #setSize(columns: number, rows: number): void {
    if (this.#hasEnded) return;
    this.#size.set(columns, rows);
    if (this.#size.isReduced) this.#notify(NOTICES.cells);
  }

  #type(packet: Buffer): void {
    const chunks = this.#input.chunksOf(packet);
    if (!chunks) this.#notify(NOTICES.keys);
    for (const chunk of chunks ?? []) this.setup.tasks.add(() => this.#guarded(() => this.#client.feed(chunk)));
  }

  #notify(notice: Notice): void {
    const nowMs = this.#clock.now();
    if (nowMs - (this.#notifiedMs.get(notice) ?? Number.NEGATIVE_INFINITY) < NOTICE_GAP_MS) return;
    this.#notifiedMs.set(notice, nowMs);
    this.#guarded(() => this.#client.app.notices.show(notice));
  }

  #awaitCatchingUp(): void {
    this.#clock.after(CATCH_UP_CHECK_MS, () => {
      if (this.bufferedBytes === 0) {
        this.#behindSinceMs = null;
        this.#client.redraw();
      } else if (this.#clock.now() - (this.#behindSinceMs ?? 0) > LIMITS.behindMs) this.end(1);
      else this.#awaitCatchingUp();
    });
  }

  #guarded(step: () => void): void {
    try {
      if (!this.#hasEnded) step();
    } catch (error) {
      this.failed(error);
    }
  }
}
