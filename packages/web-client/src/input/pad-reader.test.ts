import { DEFAULT_PREFERENCES } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { PadReader } from "./pad-reader.ts";

const padWith = (hat, mapping = "") => ({ index: 0, mapping, buttons: [], axes: [0, 0, hat] });
const DEFAULTS = DEFAULT_PREFERENCES.keys.pad;

test.each([9 / 7, 23 / 7])("a hat that rests at %f is a d-pad, even if it woke the pad", (rest) => {
  const reader = new PadReader(padWith(-1));
  const arrowsAt = (sevenths) => {
    expect(reader.read(padWith(rest)).pressed).toEqual([]);
    const { pressed } = reader.read(padWith(Math.fround(sevenths / 7)));
    return pressed.map((code) => reader.menuKey(code, DEFAULTS).replace("Arrow", "")).join("");
  };
  expect([-7, -5, -3, -1, 1, 3, 5, 7, 0].map(arrowsAt).join()).toBe(
    "Up,UpRight,Right,DownRight,Down,DownLeft,Left,UpLeft,",
  );
});

test("a direction stays down while the hat rolls on to a corner, and until the pad is gone", () => {
  const reader = new PadReader(padWith(9 / 7));
  reader.read(padWith(5 / 7));
  expect(reader.read(padWith(3 / 7))).toEqual({ pressed: ["Pad13"], released: [] });
  expect(reader.read(undefined)).toEqual({ pressed: [], released: ["Pad13", "Pad14"] });
});

test("the menus follow the bindings on a pad with no standard mapping, and only there", () => {
  const keys = { ...DEFAULTS, ccw: ["Pad2"], cw: ["Pad3"], hold: ["Pad0"], left: ["Axis6-"], flip: ["Pad12"] };
  const menuKeys = (pad) =>
    ["Pad2", "Pad3", "Pad0", "Axis6-", "Pad12"].map((code) => new PadReader(pad).menuKey(code, keys));
  expect(menuKeys(padWith(9 / 7))).toEqual(["Enter", "Escape", "", "ArrowLeft", "ArrowUp"]);
  expect(menuKeys(padWith(0, "standard"))).toEqual(["", "", "Enter", "", "ArrowUp"]);
});
