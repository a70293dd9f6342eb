import { controlsIn, memoryStore } from "./device.ts";
import { worldWithApi } from "./stored-world.ts";

/** An organiser who has filled in the form, and those who have entered by the link, seeded in this order. */
export async function tournamentWorld(names, settings = {}) {
  const stored = await worldWithApi();
  const run = (frames = 10) => stored.run(frames);
  async function until(isSo, mostSeconds = 20) {
    for (let frames = 0; !isSo(); frames += 20) {
      if (frames > mostSeconds * 60) throw new Error(`It never came about: ${isSo}`);
      await run();
    }
  }

  /** Give the `store` and `seat` of an earlier one for a reload. */
  async function open({ store = memoryStore(), ...options } = {}) {
    const player = await stored.open({ store, ...options });
    await run();
    const control = (id) =>
      controlsIn(Object.values(player.screen().dialog ?? player.screen())).find((each) => each.id === id);
    async function use(id, value = 1) {
      const found = control(id);
      (found.run ?? found.step ?? found.submit)(value);
      await run();
    }
    async function press(...ids) {
      for (const id of ids) await use(id);
    }
    return { ...player, store, control, use, press, room: () => player.app.client.room };
  }

  const organiser = await open({ name: "Olga" });
  await organiser.press("tournaments", "create");
  await organiser.use("title", "Club night");
  await organiser.press("submit");
  const { code } = organiser.screen();
  const action = { kind: "configure", settings: { firstTo: 1, seeding: "hand", ...settings } };
  organiser.app.client.send({ type: "manageTournament", code, action });
  const address = { code: null, watch: false, tournament: code };
  const players = [];
  for (const name of names) {
    players.push(await open({ address }));
    await players.at(-1).use("enter", name);
  }

  async function begin(...pair) {
    await until(() => pair.every((each) => each.screen().kind === "lobby"));
    for (const each of pair) await each.press("main");
    await until(() => pair.every((each) => each.room().phase === "playing"));
  }
  async function lose(player) {
    const drop = () => {
      player.app.keyboard.press("Space");
      player.app.keyboard.release("Space");
    };
    stored.world.actors.add(drop);
    await until(() => player.room().result);
    stored.world.actors.delete(drop);
    await run(40);
  }
  const start = () => organiser.press("start", "confirm");
  return { ...stored, run, until, open, organiser, code, address, players, start, begin, lose };
}
