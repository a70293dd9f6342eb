import { expect, test } from "vitest";
import { isOnThisMachine } from "./websockets.ts";

test.each([
  ["::1", { host: "localhost:7420" }, true],
  ["::ffff:127.0.0.1", { host: "[::1]:7420" }, true],
  ["192.168.1.4", { host: "localhost:7420" }, false],
  ["127.0.0.1", { host: "duel.example.com:7420" }, false],
  ["127.0.0.1", { host: "localhost:8000" }, false],
  ["127.0.0.1", { host: "localhost" }, false],
  ["127.0.0.1", { host: "localhost:7420", "x-forwarded-for": "203.0.113.8" }, false],
  ["127.0.0.1", {}, false],
])("a visitor from %s with the headers %j is on this machine: %s", (remoteAddress, headers, isHere) => {
  expect(isOnThisMachine({ socket: { remoteAddress, localPort: 7420 }, headers })).toBe(isHere);
});
