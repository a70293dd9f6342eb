import { App, noticeOf, screenOf } from "@wellduel/client-core";
import { TEXTS } from "@wellduel/client-core/texts";
import { World } from "../../simulator/world.ts";

// Virtual time does not wait for a disk. Once these are in memory, the clients' own imports of them take no time.
await Promise.all([
  import("../../../packages/client-core/src/custom-rules/setup-link.ts"),
  import("../../../packages/client-core/src/practice/practice.ts"),
  import("../../../packages/client-core/src/review/replay-tools.ts"),
  import("../../../packages/client-core/src/state/playback.ts"),
  import("../../../packages/client-core/src/tournaments/tournaments.ts"),
  import("../../../packages/term-client/src/tournaments/tournament-pages.ts"),
]);

export function memoryStore(texts = {}) {
  return { texts, read: (name) => texts[name] ?? null, write: (name, text) => Object.assign(texts, { [name]: text }) };
}

export function platformIn(world, { roundTripMs = 20, seat = { held: null }, ...fields } = {}) {
  const route = world.route({ roundTripMs });
  const seatMemory = { load: () => seat.held, save: (held) => Object.assign(seat, { held }) };
  const platform = { clock: world.clock, dial: route.dial, store: memoryStore(), locales: ["en"], random: () => 0.5 };
  return { route, seat, platform: { ...platform, seatMemory, serverUrl: "http://game.example/", ...fields } };
}

/** Finds a screen's controls, wherever they are in it. */
export function controlsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return value.kind && value.id ? [value] : Object.values(value).flatMap(controlsIn);
}

/** The app that both clients run, worked through its screens as a player would, against the real server. */
export async function device(world, { address = { code: null, watch: false }, ...options } = {}) {
  const { route, seat, platform } = platformIn(world, options);
  const calls = [];
  const called = (words) => calls.push(words);
  const app = new App(platform, { kind: "browser", textIn: (language) => TEXTS[language], redraw() {}, called });
  const tick = () => app.tick();
  world.actors.add(tick);
  app.start(address);
  await world.run(30);
  const control = (id) => controlsIn(screenOf(app)).find((each) => each.id === id);
  return {
    app,
    route,
    seat,
    tick,
    calls,
    control,
    screen: () => screenOf(app),
    notice: () => noticeOf(app, screenOf(app)),
    async use(id, value) {
      const found = control(id);
      (found.run ?? found.step ?? found.submit)(value ?? 1);
      await world.run(10);
    },
    async press(...codes) {
      for (const code of codes) {
        app.keyboard.press(code);
        app.keyboard.release(code);
      }
      await world.run(10);
    },
  };
}

export async function lobbyOfTwo(options = {}) {
  const world = new World(3);
  const ada = await device(world, { name: "Ada", ...options });
  await ada.use("create");
  const address = { code: ada.app.client.room.code, watch: false };
  return { world, ada, address, bob: await device(world, { name: "Bob", address }) };
}

export async function matchOfTwo(options) {
  const lobby = await lobbyOfTwo(options);
  return { ...lobby, match: await lobby.world.begin(lobby.ada.app.client, lobby.bob.app.client) };
}
