import { lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, DEFAULT_PREFERENCES, systemClock } from "@wellduel/client-core";
import { parse } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { settingsStore } from "./settings-store.ts";
import { changedSettings, newSettings, readSettings } from "./settings-text.ts";

const CHOSEN = {
  ...DEFAULT_PREFERENCES,
  ...{
    name: 'Zoë "#1"',
    language: "zh-CN",
    echo: false,
    das: 7,
    palette: "colourBlind",
    recentServers: ["http://host:7420/"],
  },
  keys: {
    ...DEFAULT_PREFERENCES.keys,
    single: { ...DEFAULT_PREFERENCES.keys.single, hold: ["Semicolon", "Digit1", "Numpad0"] },
  },
};

function storeWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const store = settingsStore(folder);
  const values = () => JSON.parse(store.read("preferences"));
  const change = (fields) => store.write("preferences", JSON.stringify({ ...values(), ...fields }));
  return { folder, store, values, change, text: () => readFileSync(join(folder, "settings.toml"), "utf8") };
}

test("a new file is TOML, and reads back as it was written", () => {
  expect(parse(newSettings(CHOSEN))).toMatchObject({
    format: 1,
    handling: { das: 7 },
    keys: { single: { left: ["Left"] } },
  });
  expect(readSettings(newSettings(CHOSEN))).toEqual({ values: CHOSEN, mistakes: [], isEditable: true });
});

test("a file without [keys.targets] keeps its keys, and gains that table when one of those changes", () => {
  const before = '[keys.single]\ncw = ["W", "1"]\n[keys.commands]\npause = ["Q"]\n';
  const { values, store, change, text } = storeWith({ "settings.toml": before });
  const { keys } = values();
  expect([keys.single.cw, keys.commands.pause, store.mistakes()]).toEqual([["KeyW", "Digit1"], ["KeyQ"], []]);
  change({ keys: { ...keys, targets: { ...keys.targets, nextBoard: ["KeyE"] } } });
  expect(text()).toBe(`${before}\n[keys.targets]\nnext_board = ["E"]\n`);
});

test("a file without [figures] leaves them automatic, and gains a line for one that is chosen", () => {
  const { values, change, text } = storeWith({ "settings.toml": "format = 1\n" });
  expect(new Set(Object.values(values().figures))).toEqual(new Set(["auto"]));
  change({ figures: { ...values().figures, kpp: "off" } });
  expect(parse(text())).toEqual({ format: 1, figures: { kpp: "off" } });
  expect(readSettings("[figures]\nscore = true\nvs = 3")).toMatchObject({
    values: { figures: { score: "on", vs: "auto" } },
    mistakes: ["line 3: figures.vs must be one of auto, on, off."],
  });
});

const plain = newSettings({ ...CHOSEN, name: "7", recentServers: [] });
test.each([
  ["a byte order mark and CRLF", `\ufeff${plain.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${plain}`, "utf16le")],
  ["capitals", plain.toUpperCase()],
  [
    "small letters, hyphens and another spelling",
    plain.toLowerCase().replaceAll("_", "-").replace('"colourblind', '"color-blind'),
  ],
])("with %s it reads the same", (_, bytes) => {
  const { values, store } = storeWith({ "settings.toml": bytes });
  expect([values(), store.mistakes()]).toEqual([{ ...CHOSEN, name: "7", recentServers: [] }, []]);
});

test.each([
  ["[handling]\ndas = 99", "line 3: handling.das must be a number from 1 to 30, in steps of 0.1."],
  ['[look]\n\ntheme = "neon"', "line 4: look.theme must be one of auto, dark, light."],
  ['[keys.single]\nhold = ["Hyper"]', 'line 3: keys.single.hold must be a list of keys such as "X"'],
  ['echo = "maybe"', "line 2: echo must be true or false."],
  ["das = 5", 'line 2: "das" belongs under [handling].'],
  ["[look]\ncolour = 1", 'line 3: there is no setting "look.colour". There are: theme, palette, ascii, ghost, grid.'],
  [
    "rules = retro",
    'line 2: this is not TOML. Write it like rules = "modern" (of your next room: modern, classic, retro, league).',
  ],
  ["name = “Ada”", "line 2: its quotation marks are curly."],
  ["BOT_LEVEL = 1", "line 2: bot_level is already set on line 1."],
  ['name = "Zo\ufffd"', "line 2: this is not UTF-8."],
])("%j gives its line and what is allowed, and the rest still counts", (text, words) => {
  const { values, mistakes } = readSettings(`bot_level = 4\n${text}\n`);
  expect([values, mistakes]).toEqual([{ ...DEFAULT_PREFERENCES, botLevel: 4 }, [expect.stringContaining(words)]]);
});

test.each([
  ['["Shift"]', ["ShiftLeft", "ShiftRight"]],
  ['["C", "ctrl", "ControlLeft"]', ["KeyC", "ControlLeft", "ControlRight"]],
  ['["L Shift", "Right Alt", "Num 5", "я"]', ["ShiftLeft", "AltRight", "Numpad5", "KeyZ"]],
])("hold = %s is read", (keys, codes) => {
  const { values, mistakes } = readSettings(`[keys.single]\nhold = ${keys}\n`);
  expect([values.keys.single.hold, mistakes]).toEqual([codes, []]);
});

test("two terminals with one file keep each other's keys", () => {
  const { folder, values } = storeWith({});
  const platform = { clock: systemClock, locales: [], serverUrl: null };
  const [first, second] = [0, 1].map(() => new App({ ...platform, store: settingsStore(folder) }, { redraw() {} }));
  first.keyEditor.unbind({ set: "single", action: "cw" }, "KeyX");
  second.keyEditor.unbind({ set: "single", action: "hold" }, "KeyC");
  expect(values().keys.single).toMatchObject({ cw: ["ArrowUp"], hold: ["ShiftLeft", "ShiftRight"] });
});

test("a change in the game touches its own line, and keeps comments, mistakes and line ends", () => {
  const before = '# mine\r\n[Handling]\r\nDAS = 99\r\narr = 3 # "slow" #1\r\n';
  const { change, text } = storeWith({ "settings.toml": before });
  change({ arr: 0 });
  expect(text()).toBe(before.replace("arr = 3 ", "arr = 0".padEnd(27)));
});

test.each([
  "",
  "handling.arr = 2",
  "handling = { arr = 2 }",
  "handling = { das = 9, arr = 1 } # inline",
  'keys.single.hold = [\n  "C", # first\n  "V",\n]\n[look]',
])("every change lands in %j", (text) => {
  const changed = changedSettings(text, readSettings(text).values, CHOSEN);
  expect(readSettings(changed)).toEqual({ values: CHOSEN, mistakes: [], isEditable: true });
  expect(parse(changed).handling.das).toBe(7);
  expect(changed).toContain(/#.*/.exec(text)?.[0] ?? "");
});

test("a file with a line that cannot be read is never written", () => {
  const { change, text } = storeWith({ "settings.toml": "[look\nghost = false\n" });
  expect(() => change({ das: 5 })).toThrow();
  expect(text()).toBe("[look\nghost = false\n");
});

test("the first file starts from preferences.json, and a file that is a link stays one", () => {
  expect(storeWith({ "preferences.json": '{"format": 1, "name": "Ada", "arr": 0}' }).values()).toMatchObject({
    name: "Ada",
    arr: 0,
  });
  const { folder, change, text } = storeWith({ "dotfile.toml": "" });
  symlinkSync(join(folder, "dotfile.toml"), join(folder, "settings.toml"));
  change({ botLevel: 5 });
  expect([lstatSync(join(folder, "settings.toml")).isSymbolicLink(), text()]).toEqual([
    true,
    expect.stringContaining("bot_level = 5"),
  ]);
});
