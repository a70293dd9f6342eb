import { expect, test } from "vitest";
import { parseAddress, socketUrl } from "./addresses.ts";

test.each([
  ["host", "ws://host:7420/ws", null],
  [" host:80/ ", "ws://host/ws", null],
  ["http://host", "ws://host/ws", null],
  ["wss://host/ws", "wss://host/ws", null],
  ["::1", "ws://[::1]:7420/ws", null],
  ["[::1]:9/r/k7qx2", "ws://[::1]:9/ws", "K7QX2"],
  ["HTTPS://Host/games/duel/r/K7QX2/?watch", "wss://host/games/duel/ws", "K7QX2"],
])("%j leads to %s", (pasted, socket, code) => {
  const address = parseAddress(pasted);
  expect([socketUrl(address.serverUrl), address.code]).toEqual([socket, code]);
});

test.each(["", "ftp://host", "two words", "host:99999"])("%j is no address", (pasted) => {
  expect(parseAddress(pasted)).toBeNull();
});

test.each(["leaderboard", "leaderboard?by=sprint&page=2", "p/abc", "profile", "quick", "settings", "settings/keys"])(
  "a link to %s leads to its server, and to that page",
  (page) => {
    for (const serverUrl of ["http://host:7420/", "https://host/games/duel/"])
      expect(parseAddress(serverUrl + page)).toMatchObject({ serverUrl, code: null, page });
  },
);
