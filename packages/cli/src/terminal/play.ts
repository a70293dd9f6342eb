import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type Address,
  MOST_RECENT_SERVERS,
  openFirstRoute,
  type Platform,
  type Playback,
  type SeatMemory,
  systemClock,
} from "@wellduel/client-core";
import { localeIn, type TerminalClient } from "@wellduel/term-client";
import { addressFrom, FOLDERS, givenPassword, nameFrom } from "../arguments.ts";
import { isUserError, UserError } from "../user-error.ts";
import { analyst } from "./analyst.ts";
import { fileAt, saveHere } from "./file-store.ts";
import { type RulesFromFile, rulesFromFile } from "./rules-file.ts";
import { seatFiles } from "./seat-files.ts";
import { settingsStore } from "./settings/settings-store.ts";
import { requireTerminal, Tty } from "./tty.ts";

const SEATS_FOLDER = join(FOLDERS.data, "seats");
const store = settingsStore(FOLDERS.config);

export interface PlayFlags {
  readonly name?: string;
  readonly watch?: boolean;
  readonly rulesFile?: string;
  /** A room's or a tournament's, where the address has none. */
  readonly code?: string | undefined;
}

const locales = () => [
  localeIn(process.env) || (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : ""),
];

/** A platform for a server whose address may not be known yet. */
function platformFor(url: Promise<string>, name: string | undefined): Omit<Platform, "serverUrl" | "seatMemory"> {
  // Sockets and HTTP take longer to load than the first screen takes to draw.
  const network = url.then(async (known) => {
    const { dialTo, requestsTo } = await import("../dial.ts");
    return { dial: dialTo(known), request: requestsTo(known) };
  });
  return {
    clock: systemClock,
    random: Math.random,
    store,
    saveFile: saveHere,
    fileAt,
    analyst,
    locales: locales(),
    name,
    password: givenPassword(),
    request: async (...values) => (await network).request(...values),
    dial(events) {
      const socket = network.then(({ dial }) => dial(events));
      return {
        send: (text) => void socket.then((each) => each.send(text)),
        close: () => void socket.then((each) => each.close()),
      };
    },
  };
}

/** Shows the first mistake in the settings file now. All of them are printed on exit. */
function showFirstMistake({ app }: TerminalClient): void {
  const [first] = store.mistakes();
  if (first) app.notices.show(() => first);
}

function openTty(finish?: () => Promise<void>): Tty {
  return new Tty(async () => {
    for (const mistake of store.mistakes()) console.error(mistake);
    await finish?.();
  });
}

const checkServer = async (serverUrl: string) => (await import("../dial.ts")).checkServer(serverUrl, true);

/** One who asks for a new room is not taken back to an old one. */
function seatsFor(server: string, code: string | null, rules: RulesFromFile | undefined): SeatMemory {
  const seats = seatFiles(SEATS_FOLDER, server, code);
  return rules ? { load: () => null, save: (seat) => seats.save(seat) } : seats;
}

/** It dials once `checked` has resolved. */
function startAt(tty: Tty, address: Address, flags: PlayFlags, checked: Promise<void>, rules?: RulesFromFile): void {
  const { serverUrl, code, watch, page } = address;
  const seatMemory = seatsFor(serverUrl, code, rules);
  const client = tty.run({
    ...platformFor(
      checked.then(() => serverUrl),
      nameFrom(flags.name),
    ),
    serverUrl,
    seatMemory,
  });
  client.start({ ...address, watch: flags.watch ?? watch });
  if (rules) client.app.rooms.create(rules);
  if (page) openFirstRoute(client.app, page);
  checked.then(() => {
    client.app.settings.update(({ recentServers }) => ({
      recentServers: [...new Set([serverUrl, ...recentServers])].slice(0, MOST_RECENT_SERVERS),
    }));
    showFirstMistake(client);
  });
}

/** The server's code is loaded only after the first screen is up. */
const offlineServer = (options: { stores: boolean }) =>
  nextTurn().then(async () => (await import("./offline-server.ts")).startOfflineServer(options));

export async function playOffline(flags: PlayFlags): Promise<void> {
  const name = nameFrom(flags.name);
  const rules = await rulesFromFile(flags.rulesFile, store, locales());
  requireTerminal();
  const server = offlineServer({ stores: true });
  const tty = openTty(async () => (await server).close());
  const platform = {
    ...platformFor(
      server.then(({ url }) => url),
      name,
    ),
    serverUrl: null,
    seatMemory: seatsFor("offline", null, rules),
  };
  const client = tty.run(platform, async (pasted) => {
    const { app } = client;
    try {
      const address = addressFrom(pasted);
      app.notices.show((text) => text.home.reaching(address.serverUrl));
      await checkServer(address.serverUrl);
      if (!app.client.room && app.client.status !== "stopped") startAt(tty, address, flags, Promise.resolve());
    } catch (error) {
      if (!isUserError(error)) throw error;
      app.notices.show(() => error.message);
    }
  });
  client.start({ code: null, watch: false });
  if (rules) client.app.rooms.create({ ...rules, bots: [client.app.preferences.botLevel] });
  showFirstMistake(client);
}

export async function playOnline(pasted: string, flags: PlayFlags): Promise<void> {
  const address = addressFrom(pasted, flags.code);
  nameFrom(flags.name);
  if (
    flags.rulesFile !== undefined &&
    (address.code ?? address.match ?? address.tournament ?? address.setup) !== undefined
  )
    throw new UserError("--rules-file opens a new room, so give it only a server's address.");
  const rules = await rulesFromFile(flags.rulesFile, store, locales());
  requireTerminal();
  const tty = openTty();
  // The first screen does not wait for the network. If no server answers, the screen closes and the error is printed.
  const checked = nextTurn()
    .then(() => checkServer(address.serverUrl))
    .catch((error) => tty.fail(error));
  startAt(tty, address, flags, checked, rules);
}

/** Its server is only for playing on from the replay. That is practice, so nothing is stored. */
export function watchReplay(playback: Playback): void {
  requireTerminal();
  const server = offlineServer({ stores: false });
  const client = openTty(async () => (await server).close()).run({
    ...platformFor(
      server.then(({ url }) => url),
      undefined,
    ),
    serverUrl: null,
    seatMemory: { load: () => null, save() {} },
  });
  client.app.replays.openStandalone(playback);
  client.start({ code: null, watch: false });
}
