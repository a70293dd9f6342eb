import { openRoute } from "@wellduel/client-core";
import { inProcessAnalyst } from "@wellduel/client-core/analysis";
import { expect, test } from "vitest";
import { pagesToFumen, positionFromFumen, positionToFumen } from "../../packages/client-core/src/practice/fumen.ts";
import { World } from "../simulator/world.ts";
import { device, memoryStore } from "./testing/device.ts";

const WELL = { rows: new Array(4).fill("GGGGGGGGG."), queue: "SOZSZO", hold: "I" };

async function practising({ fumen = "", world = new World(1), ...options } = {}) {
  const ada = await device(world, { analyst: inProcessAnalyst(world.clock), ...options });
  await ada.app.practice.load();
  if (fumen) await ada.use("code", fumen);
  else for (const id of ["practicePage", "freePlay"]) await ada.use(id);
  await world.run(10);
  const view = () => ada.screen().panels[0].view;
  const copied = async (id) => {
    await ada.press("KeyE");
    await ada.use(id);
    const { code } = ada.screen().tools.code;
    await ada.use("resume");
    return code;
  };
  return { ...ada, world, view, copied };
}

test("free play starts at once, undoes and redoes, sets no best, and returns to the Practice page", async () => {
  const store = memoryStore();
  const ada = await practising({ store });
  await ada.press("Space");
  const { rows } = ada.view();
  expect(rows).not.toEqual([]);
  await ada.press("KeyU");
  expect([ada.view().rows, ada.control("undo").isEnabled, ada.control("redo").isEnabled]).toEqual([[], false, true]);
  await ada.press("KeyY");
  expect(ada.view().rows).toEqual(rows);
  await ada.press("Escape");
  await ada.use("leave");
  expect([ada.screen().kind, store.texts.bests]).toEqual(["practice", undefined]);
});

test("a fumen in place of a room's code starts from its position, and a hint says to hold", async () => {
  const ada = await practising({ fumen: positionToFumen(WELL) });
  await ada.press("KeyH");
  expect(ada.screen().tools.status).toBe("Hint: hold first, then put the I in column 10.");
  await ada.press("KeyC");
  expect(ada.screen().tools.status).toBe("Hint: put the I on the outline, in column 10.");
  expect(ada.screen().panels[0].hint.map(({ x }) => x)).toEqual([9, 9, 9, 9]);
  await ada.press("Space");
  expect(ada.screen().panels[0].hint).toBeUndefined();
  await ada.press("KeyR");
  expect(positionFromFumen(await ada.copied("copyPosition")).position).toEqual(WELL);
});

test("the hint's key does nothing outside practice", async () => {
  const ada = await practising();
  ada.app.rooms.create({ seats: 1, ready: true });
  await ada.world.run(200);
  expect([ada.app.client.isPlaying, ada.app.keyboard.press("KeyH"), ada.screen().tools]).toEqual([
    true,
    false,
    undefined,
  ]);
});

test("a wrong fumen in the address says what is wrong on the Practice page", async () => {
  const ada = await device(new World(1));
  openRoute(ada.app, "practice?fumen=v115@vh");
  await ada.app.practice.load();
  expect(ada.screen().problem).toMatch(/damaged or cut short/);
});

test("a typed queue is checked, and outlasts painting though it is longer than the preview", async () => {
  const ada = await practising();
  await ada.press("KeyE");
  await ada.use("queue", "tix");
  expect(ada.screen().tools.setUp.problem).toBe('"X" is not a piece. Use I, O, T, S, Z, J and L.');
  await ada.use("queue", "[l] ooo tsz jli t");
  await ada.press("Space");
  await ada.press("KeyE");
  await ada.use("paint");
  await ada.use("clear");
  const { paint } = ada.screen().tools;
  paint.beginStroke([0, 0]);
  paint.continueStroke([8, 0]);
  paint.beginStroke([4, 0]);
  await ada.press("Escape");
  const { position } = positionFromFumen(await ada.copied("copyPosition"));
  expect(position).toEqual({ rows: ["GGGG.GGGG."], queue: "OOTSZJLIT", hold: "L" });
  await ada.press("KeyU");
  expect(ada.view().rows).toEqual(["....OO....", "....OO...."]);
});

test("the copied game has the placements that stand, and not one that was undone", async () => {
  const ada = await practising({ fumen: positionToFumen({ rows: [], queue: "IOTSZJLIOTS" }) });
  for (const key of ["Space", "Space", "KeyU", "KeyC", "Space"]) await ada.press(key);
  const across = (y, ...xs) => xs.map((x) => [x, y]);
  const rows = ["...IIII...", "...TTT....", "....T....."];
  expect(await ada.copied("copyGame")).toBe(
    pagesToFumen([
      { rows: [], queue: "IOTSZJ", placed: { kind: "I", cells: across(0, 3, 4, 5, 6) } },
      { rows: rows.slice(0, 1), queue: "OTSZJL", placed: { kind: "T", cells: [...across(1, 3, 4, 5), [4, 2]] } },
      { rows, queue: "SZJLIOTS", hold: "O" },
    ]),
  );
});

test("a fumen that is lost already is refused, and leaves the player on the Practice page", async () => {
  const ada = await practising({ fumen: positionToFumen({ rows: new Array(23).fill(".GGGGGGGGG"), queue: "T" }) });
  expect([ada.screen().kind, ada.app.rooms.isEntering]).toEqual(["practice", false]);
  expect(ada.notice()).toMatch(/lost already/);
});

test("a top-out offers undo, after a reload too, and the piece then waits", async () => {
  const ada = await practising({ fumen: positionToFumen({ rows: new Array(17).fill(".GGGGGGGGG"), queue: "OOOOO" }) });
  await ada.use("gravity");
  for (let piece = 0; piece < 3; piece++) await ada.press("Space");
  ada.app.stop();
  const again = await device(ada.world, { seat: ada.seat });
  await again.app.practice.load();
  expect(again.screen().tools.status).toMatch(/^Topped out. Undo/);
  await again.press("Backspace");
  await ada.world.run(120);
  expect([again.screen().tools.status, again.screen().panels[0].view.piece.kind]).toEqual(["", "O"]);
});

test("settings from before practice keep their keys, and get those of practice where they are free", async () => {
  const preferences = JSON.stringify({ format: 1, keys: { single: { hold: ["KeyU"] } } });
  const ada = await practising({ store: memoryStore({ preferences }) });
  await ada.press("KeyU");
  expect([ada.view().holdUsed, ada.control("undo").cap]).toEqual([true, "Backspace"]);
});
