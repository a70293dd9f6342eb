// What drawing a match costs the server for one ssh player, by the number of boards and the size of the window.
import { FRAME_MS } from "@wellduel/protocol";
import { TerminalClient } from "@wellduel/term-client";
import { percentile, report } from "../common/figures.ts";
import { SimulatedPlayer } from "../simulator/player.ts";
import { World } from "../simulator/world.ts";

const MEASURED_SECONDS = 15;
const WARM_SECONDS = 5;
/** The ssh server's limits: a connection's share of a core, and the unsent output at which it skips frames. */
const MOST = { cpuPercent: 5, writeBytes: 32 * 1024 };
const WINDOWS = [
  [80, 24],
  [120, 40],
  [200, 50],
] as const;
/** Five a second, and none that drops the piece, so that the player lasts. */
const KEYS = ["\x1b[D", "x", "\x1b[C"];
const KEY_FRAMES = 12;

async function measure(seats: number, columns: number, rows: number): Promise<void> {
  const world = new World(1);
  const others = Array.from({ length: seats - 1 }, (_, index) => world.person(`Player ${index}`, { roundTripMs: 20 }));
  const [host, ...guests] = others.map(({ client }) => client);
  if (!host) return;
  host.enter({ type: "create", seats });
  await world.until(() => host.room);
  const code = host.room?.code ?? "";
  for (const guest of guests) guest.enter({ type: "join", code });

  let [drawingMs, writes]: [number, number[]] = [0, []];
  const terminal = new TerminalClient(
    {
      ...{ columns, rows, depth: 24, leastGapMs: FRAME_MS },
      write: (text) => void writes.push(Buffer.byteLength(text)),
      quit() {},
      schedule(drawing) {
        const before = process.cpuUsage();
        drawing();
        const { user, system } = process.cpuUsage(before);
        drawingMs += (user + system) / 1000;
      },
    },
    {
      ...{ clock: world.clock, random: () => 0.5, locales: ["en"], serverUrl: "http://game.example/" },
      request: () => Promise.reject(new Error("There is no API here.")),
      saveFile: () => "",
      dial: world.route({ roundTripMs: 0 }).dial,
      store: { read: (name) => (name === "preferences" ? '{"echo": false}' : null), write() {} },
      seatMemory: { load: () => null, save() {} },
    },
  );
  terminal.start({ code, watch: false });
  const players = [host, ...guests, terminal.app.client];
  await world.until(() => players.every(({ room }) => room));
  await world.begin(...players);
  for (const client of [host, ...guests]) world.actors.add(new SimulatedPlayer(client, world.draw).act);

  for (let frame = -60 * WARM_SECONDS; frame < 60 * MEASURED_SECONDS; frame++) {
    if (frame === 0) [drawingMs, writes] = [0, []];
    if (frame % KEY_FRAMES === 0) terminal.feed(Buffer.from(KEYS.at((frame / KEY_FRAMES) % KEYS.length) ?? ""));
    await world.run(1);
  }
  const cpuPercent = drawingMs / MEASURED_SECONDS / 10;
  const [bytes, largest] = [writes.reduce((sum, each) => sum + each), percentile(writes, 100)];
  report(
    cpuPercent < MOST.cpuPercent && largest < MOST.writeBytes,
    `${seats} boards at ${columns}×${rows}`,
    `${cpuPercent.toFixed(2)}% of a core, ${Math.round(bytes / MEASURED_SECONDS)} bytes a second, at most ${largest} in a write`,
  );
  terminal.stop();
}

for (const seats of [2, 100]) for (const [columns, rows] of WINDOWS) await measure(seats, columns, rows);
