import { HANDLING_RANGES, type Handling } from "@wellduel/engine";
import { FRAME_MS } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.ts";
import { type Options, TABS, type Tab } from "../input/key-editor.ts";
import { keyName } from "../input/key-names.ts";
import { codesOf, conflictsOf, DEFAULT_KEYS, type KeySetName, slotsOf } from "../state/key-map.ts";
import { PALETTES, type Preferences, SWITCHES, THEMES, TOUCH_MODES, VOLUMES } from "../state/preferences.ts";
import { type Action, action, type Binding, type Choice, type Control, choice, numbersIn } from "./controls.ts";
import { boardPanel, type Panel } from "./panel.ts";
import { type Skin, skinFor } from "./skins.ts";

export interface OptionsScreen {
  readonly kind: "options";
  readonly tab: Tab;
  readonly tabs: readonly Action[];
  /** The same as `tabs`, for a client that steps through them. */
  readonly tabChoice: Choice;
  readonly controls: readonly Control[];
  readonly note: string;
  readonly skin: Skin;
  readonly trial: Panel | null;
  readonly back: Action;
}

function preference<Name extends keyof Preferences>(
  app: App,
  name: Name,
  label: string,
  values: readonly Preferences[Name][],
  show: (value: Preferences[Name]) => string,
): Choice {
  return choice(name, label, {
    values,
    value: app.preferences[name],
    show,
    set: (value) => app.prefer({ [name]: value }),
  });
}

function toggle(app: App, name: "echo" | "ghost" | "grid" | "chat" | "muted"): Choice {
  const { text } = app;
  return preference(app, name, text.options[name], [true, false], (on) => (on ? text.on : text.off));
}

export function languageChoice(app: App): Choice {
  return choice("language", app.text.options.language, {
    values: LANGUAGES,
    value: app.language,
    show: (language) => LANGUAGE_NAMES[language],
    set: (language) => app.prefer({ language }),
  });
}

function gameControls(app: App): Control[] {
  const words = app.text.options;
  const timing = (field: keyof Handling) =>
    preference(app, field, words[field], numbersIn(HANDLING_RANGES[field]), (frames) =>
      frames === 0 ? words.instant : words.frames(frames, Math.round(frames * FRAME_MS)),
    );
  const trial = app.options.trial
    ? action("trial", words.endTrial, () => app.options.back())
    : action("trial", words.trial, () => app.options.startTrial());
  return [
    languageChoice(app),
    toggle(app, "echo"),
    timing("das"),
    timing("arr"),
    timing("soft"),
    toggle(app, "chat"),
    ...(app.host.connect && app.preferences.recentServers.length > 0
      ? [action("forget", words.forgetServers, () => app.prefer({ recentServers: [] }))]
      : []),
    trial,
  ];
}

function keyControls(app: App, set: KeySetName): Control[] {
  const { options, preferences, text, host } = app;
  const words = text.options;
  const slots = slotsOf(set).filter(({ action }) => action !== "mute" || host.kind === "browser");
  const bindings = slots.map((slot): Binding => {
    const keys = codesOf(preferences.keys, slot).map((code) => {
      const others = conflictsOf(preferences.keys, slot, code).map(({ set: theirs, action }) =>
        theirs === set ? text.actions[action] : `${words.sets[theirs]}: ${text.actions[action]}`,
      );
      const name = keyName(app, code);
      return {
        name,
        conflict: others.length > 0 ? words.conflict(name, others.join(", ")) : null,
        remove: () => options.unbind(slot, code),
      };
    });
    const isListening = options.listening?.set === set && options.listening.action === slot.action;
    const prompt = isListening ? (set === "pad" ? words.pressButton : words.pressKey) : null;
    return {
      kind: "binding",
      id: `key-${slot.action}`,
      label: text.actions[slot.action],
      keys,
      prompt,
      add: () => options.listenFor(slot),
    };
  });
  const reset = () => app.prefer({ keys: { ...preferences.keys, [set]: DEFAULT_KEYS[set] } });
  return [...bindings, action("reset", words.resetKeys, reset)];
}

function lookControls(app: App): Control[] {
  const words = app.text.options;
  const automatic = (name: "effects" | "ascii") =>
    preference(app, name, words[name], SWITCHES, (each) => (each === "auto" ? words.auto : app.text[each]));
  const inBrowser = [
    automatic("effects"),
    preference(app, "volume", words.volume, numbersIn(VOLUMES), (volume) => `${volume * 10}%`),
    toggle(app, "muted"),
  ];
  return [
    preference(app, "theme", words.theme, THEMES, (theme) => words[theme]),
    preference(app, "palette", words.palette, PALETTES, (palette) => words.palettes[palette]),
    toggle(app, "ghost"),
    toggle(app, "grid"),
    ...(app.host.kind === "browser" ? inBrowser : [automatic("ascii")]),
  ];
}

function controlsOf(app: App, tab: Tab): Control[] {
  const { options, text } = app;
  const words = text.options;
  if (tab === "game") return gameControls(app);
  if (tab === "look") return lookControls(app);
  if (tab === "controllers")
    return [
      preference(app, "touch", words.touch, TOUCH_MODES, (mode) => words.touchModes[mode]),
      ...keyControls(app, "pad"),
    ];
  const set = choice<Options["keySet"]>("keySet", words.keySet, {
    value: options.keySet,
    values: ["single", "left", "right", "commands"],
    show: (each) => words.sets[each],
    set: (each) => options.showKeySet(each),
  });
  return [set, ...keyControls(app, options.keySet)];
}

export function optionsScreen(app: App, tab: Tab): OptionsScreen {
  const { text, options, host } = app;
  const words = text.options;
  const { trial } = options;
  const tabs = TABS.filter((each) => each !== "controllers" || host.kind === "browser");
  const skin = skinFor("modern", app.preferences);
  return {
    kind: "options",
    tab,
    tabs: tabs.map((each) => action(each, words.tabs[each], () => options.show(each))),
    tabChoice: choice("tab", text.home.options, {
      value: tab,
      values: tabs,
      show: (each) => words.tabs[each],
      set: (each) => options.show(each),
    }),
    controls: controlsOf(app, tab),
    note: trial ? words.trialNote : words.notes[tab],
    skin,
    trial: trial && { ...boardPanel(app, trial.rules, skin, trial.view), own: true, stats: [] },
    back: action("back", text.back, () => options.show(null)),
  };
}
