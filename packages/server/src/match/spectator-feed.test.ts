import { expect, test, vi } from "vitest";
import { FASTEST_PACE, PACES, SLOWEST_PACE } from "../support/pacer.ts";
import { field } from "../testing/test-field.ts";
import { testServer } from "../testing/test-server.ts";

const CROWD = 20;

/** `waits` gives, for each state that the first spectator was sent, whether it could wait for the next. */
async function watched(count, pace = SLOWEST_PACE) {
  const server = testServer({ pace: () => pace, limits: { connectionsPerAddress: 2000 } });
  const { bob, code } = await server.match();
  const fans = [];
  while (fans.length < count) fans.push(await server.spectator(code));
  const send = vi.spyOn(fans[0], "send");
  const waits = () => send.mock.calls.flatMap(([text, canWait]) => (text.includes('"state"') ? canWait : []));
  function move(frames) {
    for (let frame = 0; frame < frames; frame++) {
      bob.tap(frame % 4 < 2 ? "left" : "right");
      server.clock.advance({ frames: 1 });
    }
  }
  return { ...server, bob, code, fans, waits, move };
}

test.each([
  [CROWD - 1, [false, false, false, false]],
  [CROWD, [true, false, true, false]],
  [200, [true, true, true, false]],
])("of %i spectators' states, these can wait: %j", async (count, expected) => {
  const { move, waits } = await watched(count);
  move(24);
  expect(waits()).toEqual(expected);
});

test.each([
  [CROWD - 1, 0, 12],
  [CROWD, 0, 12],
  [501, 0, 6],
  [CROWD, 1, 4],
  [200, 2, 2],
])("%i spectators at step %i get %i states for 12 frames of moves, and none waits", async (count, step, states) => {
  const { clock, move, waits } = await watched(count, PACES[step]);
  move(12);
  clock.advance({ frames: 1 });
  expect(waits().slice(0, states + 1)).toEqual(new Array(states).fill(false));
});

test("spectators who follow different boards are still a crowd, whose states are a frame apart", async () => {
  const { host, begin, watch, pass } = await field(3);
  await begin();
  const fans = [];
  while (fans.length < CROWD) fans.push(await watch(`Fan${fans.length}`));
  fans[0].say({ type: "follow", seats: [0, 2] });
  await pass(0.1);
  for (const fan of fans) fan.forget();
  for (const key of ["left", "cw", "right"]) host.tap(key);
  expect(fans.map((fan) => fan.all("state").length)).toEqual(new Array(CROWD).fill(1));
});

test("a client of the first release, which spaces states 100 ms apart, is sent no more than it would show", async () => {
  const { code, greeted, move } = await watched(1, FASTEST_PACE);
  const counts = await Promise.all(
    [undefined, ["pace"]].map(async (features) => {
      const fan = await greeted("Dee", { compact: true, features }).ask({ type: "watch", code });
      return vi.spyOn(fan, "send").mockImplementation(() => {}).mock.calls;
    }),
  );
  move(24);
  expect(counts.map(({ length }) => length)).toEqual([4, 24]);
});

test("a state that waits is followed within 6 frames, even if nothing else happens", async () => {
  const { bob, clock, waits } = await watched(CROWD);
  bob.tap("left");
  clock.advance({ frames: 12 });
  expect(waits()).toEqual([true, false]);
  clock.advance({ frames: 24 });
  expect(waits()).toEqual([true, false]);
});

test("one who joins a crowd while a state waits sees the same boards, and the last state does not wait", async () => {
  const { bob, code, fans, move, waits, spectator, topOut } = await watched(CROWD);
  move(6);
  expect(waits()).toEqual([true]);
  const late = await spectator(code);
  move(12);
  topOut(bob);
  expect([late.room.phase, waits().at(-1)]).toEqual(["over", false]);
  expect(late.boards).toEqual(fans[0].boards);
  expect(late.boards).toEqual(bob.boards);
});
