import { expect, onTestFinished, test, vi } from "vitest";
import { listenToKeys } from "./keys.ts";

test.each([
  [{ key: "Shift", code: "", location: 0 }, "ShiftRight"],
  [{ key: "Shift", code: "", location: 1 }, "ShiftLeft"],
  [{ key: "z", code: "" }, "KeyZ"],
  [{ key: "7", code: "" }, "Digit7"],
  [{ key: " ", code: "Unidentified" }, "Space"],
  [{ key: "/", code: "" }, "Slash"],
  [{ key: "ArrowLeft", code: "" }, "ArrowLeft"],
  [{ key: "Process", code: "" }, ""],
  [{ key: "z", code: "KeyY" }, "KeyY"],
])("%j goes down and comes up as %j", (fields, code) => {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("HTMLInputElement", class {});
  onTestFinished(() => vi.unstubAllGlobals());
  const heard = [];
  const hear = (each) => heard.push(each);
  listenToKeys({ keyboard: { press: hear, release: hear } });
  for (const type of ["keydown", "keyup"]) page.dispatchEvent(Object.assign(new Event(type), fields));
  expect(heard).toEqual([code, code]);
});
