import { HANDLING_RANGES } from "@wellduel/engine";
import { FRAME_MS } from "@wellduel/protocol";
import type { KeyboardSet } from "../input/key-editor.ts";
import { keyName } from "../input/key-names.ts";
import { TABS, type Tab } from "../navigation/layers.ts";
import { codesOf, conflictsOf, DEFAULT_KEYS, type KeySetName, slotsOf } from "../state/key-map.ts";
import { PracticeBoard } from "../state/practice-board.ts";
import { PALETTES, type Preferences, SWITCHES, THEMES, TOUCH_MODES, VOLUMES } from "../state/preferences.ts";
import { type Action, action, type Binding, type Choice, type Control, choice, numbersIn } from "./controls.ts";
import { boardPanel, type Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import { languageChoice } from "./player-controls.ts";
import { type Skin, skinFor } from "./skins.ts";

type UsedParts = Parts<"navigation" | "settings" | "keyboard" | "keyEditor" | "platform" | "shell">;

export interface OptionsScreen {
  readonly kind: "options";
  readonly tab: Tab;
  readonly tabs: readonly Action[];
  /** The same as `tabs`, for a client that steps through them. */
  readonly tabChoice: Choice;
  readonly controls: readonly Control[];
  readonly note: string;
  readonly skin: Skin;
  readonly practice: Panel | null;
  readonly back: Action;
}

function preference<Name extends keyof Preferences>(
  parts: UsedParts,
  name: Name,
  label: string,
  values: readonly Preferences[Name][],
  show: (value: Preferences[Name]) => string,
): Choice {
  return choice(name, label, {
    values,
    value: parts.preferences[name],
    show,
    set: (value) => parts.settings.update({ [name]: value }),
  });
}

function toggle(parts: UsedParts, name: "echo" | "ghost" | "grid" | "chat" | "muted"): Choice {
  const { text } = parts;
  return preference(parts, name, text.options[name], [true, false], (on) => (on ? text.on : text.off));
}

function timing({ text, keyboard, preferences, settings }: UsedParts, field: "das" | "arr" | "soft"): Choice {
  const words = text.options;
  const values = numbersIn(HANDLING_RANGES[field]);
  function show(frames: number): string {
    // Without releases no key is ever held, and only an instant soft drop acts on a tap.
    if (!keyboard.hasReleases && (field !== "soft" || frames > 0)) return words.noEffect(frames);
    return frames === 0 ? words.instant : words.frames(frames, Math.round(frames * FRAME_MS));
  }
  const set = (frames: number) => settings.update({ [field]: frames });
  return choice(field, words[field], { values, typed: values, value: preferences[field], show, set });
}

/** In per cent, though it is stored in tenths. */
function volumeChoice({ text, preferences, settings }: UsedParts): Choice {
  return choice("volume", text.options.volume, {
    values: numbersIn(VOLUMES).map((tenths) => 10 * tenths),
    typed: numbersIn({ min: 0, max: 10 * VOLUMES.max }),
    value: 10 * preferences.volume,
    show: (percent) => `${percent}%`,
    set: (percent) => settings.update({ volume: Math.ceil(percent / 10) }),
  });
}

function gameControls(parts: UsedParts): Control[] {
  const words = parts.text.options;
  const newBoard = () => new PracticeBoard(parts.platform, () => parts.settings.handling);
  const practice = parts.navigation.has("practice")
    ? action("practice", words.endPractice, () => parts.navigation.back())
    : action("practice", words.practice, () => parts.navigation.open({ kind: "practice", board: newBoard() }));
  return [
    languageChoice(parts),
    toggle(parts, "echo"),
    timing(parts, "das"),
    timing(parts, "arr"),
    timing(parts, "soft"),
    toggle(parts, "chat"),
    ...(parts.shell.connect && parts.preferences.recentServers.length > 0
      ? [action("forget", words.forgetServers, () => parts.settings.update({ recentServers: [] }))]
      : []),
    practice,
  ];
}

function keyControls(parts: UsedParts, set: KeySetName): Control[] {
  const { navigation, keyEditor, preferences, text, shell } = parts;
  const words = text.options;
  const slots = slotsOf(set).filter(({ action }) => action !== "mute" || shell.kind === "browser");
  const bindings = slots.map((slot): Binding => {
    const keys = codesOf(preferences.keys, slot).map((code) => {
      const others = conflictsOf(preferences.keys, slot, code).map(({ set: theirs, action }) =>
        theirs === set ? text.actions[action] : `${words.sets[theirs]}: ${text.actions[action]}`,
      );
      const name = keyName(parts, code);
      return {
        name,
        conflict: others.length > 0 ? words.conflict(name, others.join(", ")) : null,
        remove: () => keyEditor.unbind(slot, code),
      };
    });
    const asked = navigation.find("keyPrompt")?.slot;
    const isListening = asked?.set === set && asked.action === slot.action;
    const prompt = isListening ? (set === "pad" ? words.pressButton : words.pressKey) : null;
    return {
      kind: "binding",
      id: `key-${slot.action}`,
      label: text.actions[slot.action],
      keys,
      prompt,
      add: () => navigation.open({ kind: "keyPrompt", slot }),
    };
  });
  const reset = () => parts.settings.update(({ keys }) => ({ keys: { ...keys, [set]: DEFAULT_KEYS[set] } }));
  return [...bindings, action("reset", words.resetKeys, reset)];
}

function lookControls(parts: UsedParts): Control[] {
  const words = parts.text.options;
  const automatic = (name: "effects" | "ascii") =>
    preference(parts, name, words[name], SWITCHES, (each) => (each === "auto" ? words.auto : parts.text[each]));
  const inBrowser = [automatic("effects"), volumeChoice(parts), toggle(parts, "muted")];
  return [
    preference(parts, "theme", words.theme, THEMES, (theme) => words[theme]),
    preference(parts, "palette", words.palette, PALETTES, (palette) => words.palettes[palette]),
    toggle(parts, "ghost"),
    toggle(parts, "grid"),
    ...(parts.shell.kind === "browser" ? inBrowser : [automatic("ascii")]),
  ];
}

function controlsOf(parts: UsedParts, tab: Tab): Control[] {
  const { keyEditor, text } = parts;
  const words = text.options;
  if (tab === "game") return gameControls(parts);
  if (tab === "look") return lookControls(parts);
  if (tab === "controllers")
    return [
      preference(parts, "touch", words.touch, TOUCH_MODES, (mode) => words.touchModes[mode]),
      ...keyControls(parts, "pad"),
    ];
  const set = choice<KeyboardSet>("keySet", words.keySet, {
    value: keyEditor.keySet,
    values: ["single", "left", "right", "commands", "targets"],
    show: (each) => words.sets[each],
    set: (each) => keyEditor.showKeySet(each),
  });
  return [set, ...keyControls(parts, keyEditor.keySet)];
}

export function optionsScreen(parts: UsedParts, tab: Tab): OptionsScreen {
  const { text, navigation, shell } = parts;
  const words = text.options;
  const practice = navigation.find("practice")?.board ?? null;
  const tabs = TABS.filter((each) => each !== "controllers" || shell.kind === "browser");
  const skin = skinFor("modern", parts.preferences);
  const note = tab === "game" && !parts.keyboard.hasReleases ? words.noReleases(words.notes.game) : words.notes[tab];
  return {
    kind: "options",
    tab,
    tabs: tabs.map((each) => action(each, words.tabs[each], () => navigation.openOptions(each))),
    tabChoice: choice("tab", text.home.options, {
      value: tab,
      values: tabs,
      show: (each) => words.tabs[each],
      set: (each) => navigation.openOptions(each),
    }),
    controls: controlsOf(parts, tab),
    note: practice ? words.practiceNote : note,
    skin,
    practice: practice && { ...boardPanel(parts, practice.rules, skin, practice.view), own: true, stats: [] },
    back: action("back", text.back, () => navigation.closeOptions()),
  };
}
