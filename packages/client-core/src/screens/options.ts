import { FIGURE_TEXTS } from "../i18n/figure-texts.ts";
import { HANDLING_TEXTS } from "../i18n/handling-texts.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import type { KeyboardSet } from "../input/key-editor.ts";
import { keyName } from "../input/key-names.ts";
import { TABS, type Tab } from "../navigation/layers.ts";
import { HandlingBoard } from "../state/handling-board.ts";
import { conflictsOf } from "../state/key-conflicts.ts";
import { codesOf, DEFAULT_KEYS, type KeySetName, slotsOf } from "../state/key-map.ts";
import {
  FIGURE_NAMES,
  type FigureName,
  PALETTES,
  type Preferences,
  SWITCHES,
  THEMES,
  TOUCH_MODES,
  VOLUMES,
} from "../state/preferences.ts";
import { type Action, action, type Binding, type Choice, type Control, choice, numbersIn } from "./controls.ts";
import { handlingControls } from "./handling-controls.ts";
import { boardPanel, type Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import { languageChoice } from "./player-controls.ts";
import { type Skin, skinFor } from "./skins.ts";

type UsedParts = Parts<"client" | "navigation" | "settings" | "keyboard" | "keyEditor" | "platform" | "shell">;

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
  return preference(parts, name, PAGE_TEXTS[text.locale].options[name], [true, false], (on) =>
    on ? text.on : text.off,
  );
}

/** In per cent, though it is stored in tenths. */
function volumeChoice({ text, preferences, settings }: UsedParts): Choice {
  return choice("volume", PAGE_TEXTS[text.locale].options.volume, {
    values: numbersIn(VOLUMES).map((tenths) => 10 * tenths),
    typed: numbersIn({ min: 0, max: 10 * VOLUMES.max }),
    value: 10 * preferences.volume,
    show: (percent) => `${percent}%`,
    set: (percent) => settings.update({ volume: Math.ceil(percent / 10) }),
  });
}

function gameControls(parts: UsedParts): Control[] {
  const words = PAGE_TEXTS[parts.text.locale].options;
  const newBoard = () => new HandlingBoard(parts.platform, () => parts.settings.handling);
  const practice = parts.navigation.has("handlingBoard")
    ? action("practice", words.endPractice, () => parts.navigation.back())
    : action("practice", words.practice, () => parts.navigation.open({ kind: "handlingBoard", board: newBoard() }));
  return [
    languageChoice(parts),
    toggle(parts, "echo"),
    ...handlingControls(parts),
    toggle(parts, "chat"),
    ...(parts.shell.connect && parts.preferences.recentServers.length > 0
      ? [action("forget", words.forgetServers, () => parts.settings.update({ recentServers: [] }))]
      : []),
    practice,
  ];
}

function keyControls(parts: UsedParts, set: KeySetName): Control[] {
  const { navigation, keyEditor, preferences, text, shell } = parts;
  const words = PAGE_TEXTS[text.locale].options;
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

function figureChoices({ preferences, settings, text }: UsedParts): Choice[] {
  const { switches, auto, help } = FIGURE_TEXTS[text.locale];
  const helpFor: Partial<Record<FigureName, string>> = help;
  return FIGURE_NAMES.map((name) => ({
    ...choice(`show-${name}`, switches[name], {
      values: SWITCHES,
      value: preferences.figures[name] ?? "auto",
      show: (each) => (each === "auto" ? auto : text[each]),
      set: (each) => settings.update(({ figures }) => ({ figures: { ...figures, [name]: each } })),
    }),
    help: helpFor[name],
  }));
}

function lookControls(parts: UsedParts): Control[] {
  const words = PAGE_TEXTS[parts.text.locale].options;
  const automatic = (name: "effects" | "ascii") =>
    preference(parts, name, words[name], SWITCHES, (each) => (each === "auto" ? words.auto : parts.text[each]));
  const inBrowser = [automatic("effects"), volumeChoice(parts), toggle(parts, "muted")];
  return [
    preference(parts, "theme", words.theme, THEMES, (theme) => words[theme]),
    preference(parts, "palette", words.palette, PALETTES, (palette) => words.palettes[palette]),
    toggle(parts, "ghost"),
    toggle(parts, "grid"),
    ...(parts.shell.kind === "browser" ? inBrowser : [automatic("ascii")]),
    ...figureChoices(parts),
  ];
}

function controlsOf(parts: UsedParts, tab: Tab): Control[] {
  const { keyEditor, text } = parts;
  const words = PAGE_TEXTS[text.locale].options;
  if (tab === "game") return gameControls(parts);
  if (tab === "look") return lookControls(parts);
  if (tab === "controllers")
    return [
      preference(parts, "touch", words.touch, TOUCH_MODES, (mode) => words.touchModes[mode]),
      ...keyControls(parts, "pad"),
    ];
  const set = choice<KeyboardSet>("keySet", words.keySet, {
    value: keyEditor.keySet,
    values: ["single", "left", "right", "commands", "targets", "practice"],
    show: (each) => words.sets[each],
    set: (each) => keyEditor.showKeySet(each),
  });
  return [set, ...keyControls(parts, keyEditor.keySet)];
}

function gameNote({ text: { locale }, keyboard, client }: UsedParts): string {
  const { options } = PAGE_TEXTS[locale];
  if (!keyboard.hasReleases) return options.noReleases(options.notes.game);
  const isOldServer = client.status === "online" && !client.hasCustomRules;
  return isOldServer ? HANDLING_TEXTS[locale].oldServer : options.notes.game;
}

export function optionsScreen(parts: UsedParts, tab: Tab): OptionsScreen {
  const { text, navigation, shell } = parts;
  const words = PAGE_TEXTS[text.locale].options;
  const practice = navigation.find("handlingBoard")?.board ?? null;
  const tabs = TABS.filter((each) => each !== "controllers" || shell.kind === "browser");
  const skin = skinFor("modern", parts.preferences);
  const note = tab === "game" ? gameNote(parts) : words.notes[tab];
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
    practice: practice && { ...boardPanel(parts, practice.rules, skin, practice.view), own: true },
    back: action("back", text.back, () => navigation.closeOptions()),
  };
}
