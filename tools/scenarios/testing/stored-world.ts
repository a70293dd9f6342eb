import { openDatabase, storageOn } from "@wellduel/server/storage";
import { injectedApi } from "../../../packages/server/src/testing/injected-api.ts";
import { worldWithBots } from "./bots.ts";
import { device } from "./device.ts";

export async function storedWorld(seed = 1, options = {}) {
  const storage = storageOn(await openDatabase(":memory:"));
  const { world } = worldWithBots({ storage, ...options }, seed);
  // The database answers between turns of the event loop, which virtual time does not otherwise wait for.
  const run = async (frames) => {
    for (let passed = 0; passed < frames; passed += 10) {
      await world.run(10);
      await new Promise((resolve) => setImmediate(resolve));
    }
  };
  return { world, storage, run };
}

/** With the HTTP API too. What `open` gives lets the API answer after each use of a control. */
export async function worldWithApi(options) {
  const stored = await storedWorld(1, options);
  const answer = await injectedApi(stored.world.game);
  const requests = [];
  const underWay = new Set();
  const request = (path, init) => {
    requests.push(`${init.method} ${path}`);
    const answering = answer(path, init).finally(() => underWay.delete(answering));
    underWay.add(answering);
    return answering;
  };
  async function run(frames) {
    await stored.run(frames);
    while (underWay.size > 0) await stored.run(1);
    await stored.run(1);
  }
  async function open(options) {
    const files = [];
    const player = await device(stored.world, { request, saveFile: (name) => files.push(name) && name, ...options });
    function control(id) {
      const screen = player.screen();
      if (screen.kind !== "list") return player.control(id);
      return (screen.dialog?.actions ?? [...screen.choices, screen.field, ...screen.actions]).find(
        (each) => each?.id === id,
      );
    }
    async function use(id, value = 1) {
      const found = control(id);
      (found.run ?? found.step ?? found.submit)(value);
      await run(40);
    }
    return { ...player, files, control, use };
  }
  return { ...stored, run, request, requests, open };
}
