import { HANDLING_RANGES } from "@wellduel/engine";
import { FRAME_MS, framesIn } from "@wellduel/protocol";
import { HANDLING_TEXTS } from "../i18n/handling-texts.ts";
import { type Choice, choice, numbersIn } from "./controls.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"settings" | "keyboard">;

const FACTOR_STEPS = [0, 5, 6, 8, 10, 15, 20, 25, 30, 35, 40];

const wordsOf = ({ text }: UsedParts) => HANDLING_TEXTS[text.locale];
const msOf = (frames: number) => Math.round(frames * FRAME_MS);

/** Steps go by whole frames, and any tenth can be typed. */
function timing(parts: UsedParts, field: "das" | "arr" | "soft" | "dasCut"): Choice {
  const { keyboard, preferences, settings, text } = parts;
  const words = wordsOf(parts);
  const { min, max } = HANDLING_RANGES[field];
  const value = preferences[field];
  function show(frames: number): string {
    if (field === "soft" && preferences.softFactor > 0) return words.byFactor;
    if (field === "dasCut" && frames === 0) return text.off;
    // Without releases no key is ever held, and only an instant soft drop acts on a tap.
    if (!keyboard.hasReleases && (field !== "soft" || frames > 0)) return words.noEffect(words.inFrames(frames));
    return frames === 0 ? words.instant : words.frames(frames, msOf(frames));
  }
  function read(typed: string): number | undefined {
    const frames = framesIn(typed);
    return frames !== undefined && frames >= min && frames <= max ? frames : undefined;
  }
  const hint = words.typeTime(min, max, msOf(min), msOf(max));
  // A time for soft drop would have no effect beside a factor.
  const set = (frames: number) => settings.update({ [field]: frames, ...(field === "soft" && { softFactor: 0 }) });
  const written = { min, max, hint, value: String(value), read };
  return choice(field, words[field], { values: numbersIn({ min, max }), written, value, show, set });
}

function softFactor(parts: UsedParts): Choice {
  const { keyboard, preferences, settings, text } = parts;
  const words = wordsOf(parts);
  const { min, max } = HANDLING_RANGES.softFactor;
  const value = preferences.softFactor;
  const read = (typed: string) =>
    [0, ...numbersIn({ min, max })].find((each) => String(each) === typed.replace(/\s*[x×]$/i, ""));
  return choice("softFactor", words.softFactor, {
    values: FACTOR_STEPS,
    written: { min, max, hint: words.typeFactor(min, max), value: String(value), read },
    value,
    show: (factor) =>
      factor === 0 ? text.off : keyboard.hasReleases ? words.times(factor) : words.noEffect(`${factor}×`),
    set: (factor) => settings.update({ softFactor: factor }),
  });
}

function toggle(parts: UsedParts, field: "keepCharge" | "initialTurn" | "initialHold" | "guard"): Choice {
  const { keyboard, preferences, settings, text } = parts;
  const words = wordsOf(parts);
  const onText = keyboard.hasReleases || field === "guard" ? text.on : words.noEffect(text.on);
  return choice(field, words[field], {
    values: [true, false],
    value: preferences[field],
    show: (on) => (on ? onText : text.off),
    set: (on) => settings.update({ [field]: on }),
  });
}

/** Each has a sentence that explains it, unless the screen's note must explain why it has no effect. */
export function handlingControls(parts: UsedParts): Choice[] {
  const help: Readonly<Record<string, string>> = parts.keyboard.hasReleases ? wordsOf(parts).help : {};
  return [
    ...(["das", "arr", "soft"] as const).map((field) => timing(parts, field)),
    softFactor(parts),
    timing(parts, "dasCut"),
    ...(["keepCharge", "initialTurn", "initialHold", "guard"] as const).map((field) => toggle(parts, field)),
  ].map((control) => ({ ...control, help: help[control.id] }));
}
