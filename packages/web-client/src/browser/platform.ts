import { type Dial, type Platform, type SeatMemory, socketUrl, systemClock } from "@wellduel/client-core";
import { analyst } from "./analyst.ts";
import { download } from "./files.ts";

const PREFIX = "wellduel.";

function dialTo(serverUrl: string): Dial {
  return (events, node) => {
    const socket = new WebSocket(socketUrl(serverUrl, node));
    socket.onopen = events.opened;
    socket.onmessage = ({ data }) => typeof data === "string" && events.received(data);
    socket.onclose = events.closed;
    return socket;
  };
}

/** Session storage belongs to one tab and outlasts its reload. Where it is blocked, a reload just loses the seat. */
const seatMemory: SeatMemory = {
  load() {
    try {
      const [code, token] = sessionStorage.getItem(`${PREFIX}seat`)?.split(" ") ?? [];
      return code && token ? { code, token } : null;
    } catch {
      return null;
    }
  },
  save(seat) {
    try {
      sessionStorage.setItem(`${PREFIX}seat`, seat ? `${seat.code} ${seat.token}` : "");
    } catch {}
  },
};

export function browserPlatform(serverUrl: string, quiet: boolean): Platform {
  return {
    serverUrl,
    quiet,
    clock: systemClock,
    random: Math.random,
    dial: dialTo(serverUrl),
    locales: navigator.languages,
    seatMemory,
    request: (path, init) => fetch(serverUrl + path, init),
    saveFile: download,
    analyst,
    store: {
      read: (name) => localStorage.getItem(PREFIX + name),
      write: (name, text) => localStorage.setItem(PREFIX + name, text),
    },
  };
}
