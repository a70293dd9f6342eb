import type { App } from "../app.ts";
import { nameText } from "../i18n/names.ts";
import { clockText, dateText, stopwatchText } from "../i18n/numbers.ts";
import { replayLink } from "../input/replay-keys.ts";
import type { Playback, Plot } from "../state/playback.ts";
import { SPEEDS } from "../state/playback-speeds.ts";
import { type Action, action, type Choice, choice } from "./controls.ts";
import { verdict } from "./dialogs.ts";
import type { MatchScreen } from "./match.ts";
import { boardPanel } from "./panel.ts";
import { skinFor } from "./skins.ts";

export interface ReplayScreen extends Pick<MatchScreen, "skin" | "panels" | "clock" | "caption"> {
  readonly kind: "replay";
  readonly isPlaying: boolean;
  readonly length: string;
  /** Once the end is reached. */
  readonly verdict: string | null;
  readonly link: string | null;
  readonly actions: readonly Action[];
  readonly speed: Choice;
  /** The keys, for a client that has no buttons. */
  readonly help: string;
  readonly timeline: {
    readonly frame: number;
    readonly frames: number;
    readonly plots: readonly Plot[];
    seek(frame: number): void;
  };
}

export function replayScreen(app: App, playback: Playback): ReplayScreen {
  const { text } = app;
  const { replay } = text;
  const { file, match, frame, frames, plots, isPlaying } = playback;
  const skin = skinFor(file.rules.name, app.preferences);
  const link = replayLink(app);
  const redrawn =
    <Values extends unknown[]>(run: (...values: Values) => void) =>
    (...values: Values) => {
      run(...values);
      app.changed();
    };
  const playLabel = isPlaying ? text.keys.pause : replay.play;
  const help = [
    `${text.keys.space} ${playLabel}`,
    `←→ ${replay.seek}`,
    `↑↓ ${playback.speed}×`,
    `,. ${replay.step}`,
    `S ${replay.save}`,
    link && `L ${replay.link}`,
    `Esc ${text.back}`,
  ];
  return {
    kind: "replay",
    skin,
    panels: playback.boards.map((view) => ({
      ...boardPanel(app, match.rules, skin, view),
      name: nameText(text, file.players[view.seat]),
      callOut: isPlaying ? app.callOuts.of(view, text) : null,
      out: view.end?.reason === "topout",
    })),
    isPlaying,
    clock: stopwatchText(frame),
    length: clockText(frames),
    caption: [replay.title, text.rules[file.rules.name], dateText(file.endedMs)].join(" · "),
    verdict:
      frame === frames && match.result ? verdict(text, { ...match.result, players: file.players }).join(" · ") : null,
    link,
    actions: [
      action(
        "play",
        playLabel,
        redrawn(() => playback.togglePlay()),
      ),
      action(
        "stepBack",
        replay.stepBack,
        redrawn(() => playback.step(-1)),
      ),
      action(
        "stepOn",
        replay.stepOn,
        redrawn(() => playback.step(1)),
      ),
      action("save", replay.save, () => app.archive.saveReplay(playback)),
    ],
    speed: choice("speed", text.match.speed, {
      value: playback.speed,
      values: SPEEDS,
      show: (speed) => `${speed}×`,
      set: redrawn((speed: number) => playback.changeSpeed(SPEEDS.indexOf(speed) - SPEEDS.indexOf(playback.speed))),
    }),
    help: help.filter(Boolean).join("  "),
    timeline: { frame, frames, plots, seek: redrawn((to: number) => playback.seek(to)) },
  };
}
