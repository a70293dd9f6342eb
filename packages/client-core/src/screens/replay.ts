import { hasManySeats } from "@wellduel/engine";
import { FIGURE_TEXTS } from "../i18n/figure-texts.ts";
import { modeText, rulesText } from "../i18n/names.ts";
import { dateText, stopwatchText } from "../i18n/numbers.ts";
import type { Playback, Plot } from "../state/playback.ts";
import { SPEEDS } from "../state/playback-speeds.ts";
import { type Action, action, type Choice, choice } from "./controls.ts";
import { verdict } from "./dialogs.ts";
import type { MatchScreen } from "./match.ts";
import { boardPanel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import type { FumenCode } from "./practice-screen.ts";
import { replayDetails } from "./replay-details.ts";
import { replayedPlayer, replayField } from "./replay-field.ts";
import type { ReviewPane } from "./review-pane.ts";
import { skinFor } from "./skins.ts";
import { rateFrames } from "./stats.ts";
import { teamOf } from "./teams.ts";

type UsedParts = Parts<"replays" | "callOuts" | "settings" | "shell">;

export interface ReplayScreen extends Pick<MatchScreen, "skin" | "panels" | "field" | "clock" | "caption" | "dialog"> {
  readonly kind: "replay";
  readonly isPlaying: boolean;
  readonly length: string;
  /** Once the end is reached. */
  readonly verdict: string | null;
  readonly link: string | null;
  readonly actions: readonly Action[];
  /** These three are added once `review/` has loaded. Each tool has the letter that presses it. */
  readonly tools?: readonly (Action & { readonly key: string })[];
  readonly review?: ReviewPane;
  readonly code?: FumenCode | null;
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

export function replayScreen(parts: UsedParts, playback: Playback): ReplayScreen {
  const { text } = parts;
  const { replay } = text;
  const { file, match, frame, frames, resultFrames, plots, isPlaying } = playback;
  const skin = skinFor(file.rules.name, parts.preferences);
  const { link } = parts.replays;
  const { boards } = playback;
  const { goal } = match.rules;
  const many = hasManySeats(match.rules.seats) ? replayField(parts, playback, skin) : null;
  const redrawn =
    <Values extends unknown[]>(run: (...values: Values) => void) =>
    (...values: Values) => {
      run(...values);
      parts.shell.redraw();
    };
  const playLabel = isPlaying ? text.keys.pause : replay.play;
  const detailsLabel = FIGURE_TEXTS[parts.text.locale].details;
  const large = many?.large ?? [...boards.keys()];
  const help = [
    `${text.keys.space} ${playLabel}`,
    `←→ ${replay.seek}`,
    `↑↓ ${playback.speed}×`,
    `,. ${replay.step}`,
    many && `QW ${text.keys.follow}`,
    `S ${replay.save}`,
    `D ${detailsLabel}`,
    link && `L ${replay.link}`,
    `Esc ${text.back}`,
  ];
  return {
    kind: "replay",
    skin,
    panels: large
      .flatMap((seat) => boards[seat] ?? [])
      .map((view) => {
        const { name, team } = replayedPlayer(text, playback, view.seat);
        const endFrame = (many ? view.end?.frame : undefined) ?? (frame < resultFrames ? undefined : resultFrames);
        return {
          ...boardPanel(parts, match.rules, skin, view, rateFrames(frame, endFrame)),
          name,
          team: teamOf(text, team),
          callOut: isPlaying ? parts.callOuts.of(view, text) : null,
          banner: view.end && view.place ? text.field.place(view.place) : null,
          out: view.end?.reason === "topout" || view.end?.reason === "left",
        };
      }),
    field: many?.field ?? null,
    dialog: playback.showsDetails ? replayDetails(parts, playback, large) : null,
    isPlaying,
    clock: stopwatchText(frame),
    length: stopwatchText(frames),
    caption: [
      replay.title,
      rulesText(text, file.rules.name, "custom" in file.rules),
      ...(match.rules.seats === 1
        ? [modeText(text, { mode: file.rules.mode, goal: goal.garbage ?? goal.lines ?? undefined })]
        : []),
      dateText(file.endedMs),
    ].join(" · "),
    verdict:
      frame === frames && match.result
        ? verdict(text, { ...match.result, players: playback.players })
            .filter(Boolean)
            .join(" · ")
        : null,
    link,
    actions: [
      action(
        "play",
        playLabel,
        redrawn(() => playback.togglePlay()),
      ),
      action(
        "previousFrame",
        replay.previousFrame,
        redrawn(() => playback.step(-1)),
      ),
      action(
        "nextFrame",
        replay.nextFrame,
        redrawn(() => playback.step(1)),
      ),
      action(
        "details",
        detailsLabel,
        redrawn(() => playback.toggleDetails()),
      ),
      action("save", replay.save, () => parts.replays.save(playback)),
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
