import type { Key } from "@wellduel/engine";
import type { Fault } from "@wellduel/protocol";
import { trainingTextIn } from "../i18n/training-texts.ts";
import type { MatchScreen } from "../screens/match.ts";
import type { Parts } from "../screens/parts.ts";
import { ownKeys } from "./own-keys.ts";

type UsedParts = Parts<"client" | "keyboard">;

export const TRAINER = { gravity: false, garbagePerMinute: 0, trainer: true };

const ARROWS = { left: "←", right: "→" };

/** Without a key of its own, a piece goes to a wall by a direction that is held, or where none can be, by Shift with it. */
function keyFor(parts: UsedParts, key: Key): string | undefined {
  const [own] = ownKeys(parts, key);
  if (own || (key !== "wallLeft" && key !== "wallRight")) return own;
  const side = key === "wallLeft" ? "left" : "right";
  const hasButtons = parts.keyboard.device === "touch" && parts.preferences.touch !== "swipes";
  const [direction] = hasButtons ? [ARROWS[side]] : ownKeys(parts, side);
  if (!direction) return undefined;
  return parts.keyboard.hasReleases ? trainingTextIn(parts.text).trainer.held(direction) : `Shift+${direction}`;
}

function faultText(parts: UsedParts, { pressed, shortest }: Fault): string {
  const { text } = parts;
  const words = trainingTextIn(text).trainer;
  const drop: Key = parts.client.game.rules?.keys.includes("hard") ? "hard" : "soft";
  const steps = [...shortest, drop].map((key) => {
    const [does, own] = [text.actions[key].toLowerCase(), keyFor(parts, key)];
    return own ? words.withKey(does, own) : does;
  });
  return `${words.fault(pressed, shortest.length)} ${words.keys(steps.join(words.between))}`;
}

/** Adds to free play's screen what the finesse trainer last took back. A hint that was asked for comes first. */
export function trainerScreen(parts: UsedParts, screen: MatchScreen): MatchScreen {
  const words = trainingTextIn(parts.text).trainer;
  const { tools, panels } = screen;
  if (!tools) return screen;
  const fault = tools.status ? undefined : parts.client.practice?.fault;
  const outline = fault?.cells.map(([x, y]) => ({ x, y, colour: screen.skin.kinds[fault.kind], letter: fault.kind }));
  return {
    ...screen,
    caption: words.title,
    panels: panels.map((panel) => ({ ...panel, hint: outline ?? panel.hint })),
    tools: { ...tools, note: words.note, status: fault ? faultText(parts, fault) : tools.status },
  };
}
