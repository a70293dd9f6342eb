import type { BoardEvent, Parts, RoomEvent } from "@wellduel/client-core";

type UsedParts = Parts<"client">;

/** It slides from one pitch to the other as it dies away. */
type Note = readonly [
  wave: OscillatorType,
  fromHz: number,
  toHz: number,
  startMs: number,
  lengthMs: number,
  gain: number,
];

const run = (wave: OscillatorType, pitches: readonly number[], stepMs: number, lengthMs: number, gain: number) =>
  pitches.map((hz, index): Note => [wave, hz, hz, index * stepMs, lengthMs, gain]);

const SOUNDS = {
  move: [["triangle", 420, 380, 0, 30, 0.12]],
  turn: [["triangle", 620, 760, 0, 45, 0.13]],
  hold: [["sine", 330, 660, 0, 90, 0.2]],
  lock: [
    ["sine", 170, 55, 0, 110, 0.55],
    ["square", 900, 200, 0, 22, 0.05],
  ],
  clear: run("triangle", [523, 784], 45, 190, 0.28),
  bigClear: run("triangle", [523, 659, 784, 1047, 1568], 42, 300, 0.26),
  spin: [["sawtooth", 300, 1200, 0, 170, 0.1]],
  attack: [["sawtooth", 1100, 160, 0, 240, 0.09]],
  incoming: run("square", [196, 147], 80, 110, 0.09),
  rise: [["sawtooth", 55, 110, 0, 190, 0.25]],
  danger: run("square", [466, 440, 466, 440], 110, 100, 0.06),
  count: run("sine", [587], 0, 150, 0.35),
  go: [...run("sine", [1175, 880], 0, 420, 0.22)],
  pause: run("sine", [587, 392], 80, 140, 0.25),
  won: run("triangle", [392, 523, 659, 784, 659, 1047], 105, 420, 0.26),
  lost: run("triangle", [392, 330, 262, 175], 150, 380, 0.28),
  ended: run("triangle", [440, 440, 587], 130, 320, 0.25),
  arrival: run("sine", [659, 988], 110, 380, 0.32),
  called: run("triangle", [784, 988, 1175, 784, 988, 1568], 140, 420, 0.34),
  departure: run("sine", [659, 440], 110, 260, 0.22),
  chat: run("sine", [1319], 0, 90, 0.12),
} satisfies Record<string, readonly Note[]>;
type Name = keyof typeof SOUNDS;

const ATTACK_SECONDS = 0.004;
const SILENT = 0.0005;
/** A combo climbs a whole tone with each clear, as far as an octave. */
const COMBO_STEPS = 6;
/** Other players' boards are quieter. */
const DISTANT = 0.35;

function synthesise(notes: readonly Note[], sampleRate: number): Promise<AudioBuffer> {
  const lengthMs = Math.max(...notes.map(([, , , startMs, each]) => startMs + each));
  const context = new OfflineAudioContext(1, Math.ceil((sampleRate * lengthMs) / 1000), sampleRate);
  for (const [type, frequency, toHz, startMs, noteMs, peak] of notes) {
    const [start, end] = [startMs / 1000, (startMs + noteMs) / 1000];
    const oscillator = new OscillatorNode(context, { type, frequency });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(toHz, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
  return context.startRendering();
}

/** Every sound is made once, from the table above, so that playing one costs next to nothing. */
export class Sounds {
  readonly #context = new AudioContext({ latencyHint: "interactive" });
  readonly #near = new GainNode(this.#context);
  readonly #far = new GainNode(this.#context, { gain: DISTANT });
  readonly #buffers = new Map<string, AudioBuffer>();

  constructor(private readonly parts: UsedParts) {
    const context = this.#context;
    this.#far.connect(this.#near).connect(context.destination);
    for (const [name, notes] of Object.entries(SOUNDS))
      synthesise(notes, context.sampleRate).then((buffer) => this.#buffers.set(name, buffer));
    // A phone stops a page's sound for a call or a locked screen, and starts it again only on a touch.
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, () => context.state === "running" || context.resume());
  }

  ofRoom({ kind }: RoomEvent): void {
    if (kind !== "countdown" || document.hidden) this.play(kind === "countdown" ? "arrival" : kind);
  }

  ofBoard(event: BoardEvent): void {
    const { own } = event.panel;
    if (event.kind !== "lock") {
      if (own || event.kind === "attack") this.play(event.kind, own);
      return;
    }
    const { cleared, spin, combo, allClear } = event.lock;
    if (own || !this.parts.client.isPlaying) this.play("lock", own);
    if (spin !== "none") this.play("spin", own);
    if (cleared.length === 0) return;
    const isBig = cleared.length === 4 || allClear || spin === "full";
    this.play(isBig ? "bigClear" : "clear", own, 2 ** (Math.min(COMBO_STEPS, Math.max(0, combo - 1)) / COMBO_STEPS));
  }

  play(name: Name, isNear = true, playbackRate = 1): void {
    const { volume, muted } = this.parts.preferences;
    const buffer = this.#buffers.get(name);
    // Sounds that waited for a stopped context would all come at once.
    if (muted || volume === 0 || !buffer || this.#context.state !== "running") return;
    // Loudness is heard roughly as the square root of amplitude.
    this.#near.gain.value = (volume / 10) ** 2;
    const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate });
    source.connect(isNear ? this.#near : this.#far);
    source.start();
  }
}
