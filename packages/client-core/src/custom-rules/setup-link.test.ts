import { expect, test } from "vitest";
import { parseAddress } from "../connection/addresses.ts";
import { english } from "../i18n/english.ts";
import { roomFromPath, setupFromPath, setupUrl } from "./setup-link.ts";

const custom = { attackPlain: [0, 1, 2, 5], attackRise: 0.01, kicks: "srs", gravity: null, cancels: false };
const SETUP = { preset: "league", preview: 3, hold: true, custom };
const PATH = "league/attackPlain=0,1,2,5/attackRise=0.01/kicks=srs/gravity=level/cancels=false/preview=3";

test("a link names the preset, and only what differs from it", () => {
  expect(setupUrl("https://example.com/duel/", SETUP)).toBe(`https://example.com/duel/new-room/${PATH}`);
});

test.each([PATH, `${PATH}/`, `${PATH}?fbclid=abc#top`, PATH.replaceAll(",", "%2C").replaceAll("=", "%3D")])(
  "under a path prefix, %s is read back",
  (path) => {
    const { serverUrl, setup } = parseAddress(`https://example.com/duel/new-room/${path}`);
    expect([serverUrl, setupFromPath(setup)]).toEqual(["https://example.com/duel/", SETUP]);
  },
);

test.each([
  ["", "Preset must be one of modern, classic, retro, league."],
  ["league/garbageDelay=20", 'Garbage delay ("garbageDelay") must be a whole number from 45 to 600.'],
  ["league/allClear=", 'All clear ("allClear") must be a whole number from 0 to 20.'],
  ["league/attackRiseAfter=1,000", 'Attack rises after ("attackRiseAfter") must be a whole number from 0 to 3600.'],
  ["league/gravity=0", 'Gravity ("gravity") must be a number from 0.001 to 20, in steps of 0.001, or level.'],
  ["classic/hold=true", 'Hold ("hold") must be false.'],
  ["league/lockDe", 'There is no rule "lockDe". Check its spelling.'],
  ["league/__proto__=%", 'There is no rule "__proto__". Check its spelling.'],
  ["league/clutch=true/clutch=false", '"clutch" is given twice.'],
])("the link %j is refused", (path, mistake) => {
  expect(roomFromPath(path).mistake(english)).toBe(`This link's rules are wrong. ${mistake}`);
});
