import { expect, test } from "vitest";
import { isOriginAllowed } from "../http/origin.ts";
import { addressKey, lanHosts } from "./addresses.ts";

test("an IPv4 address counts the same in either form, and an IPv6 one by its /64", () => {
  expect(addressKey("::ffff:192.0.2.1")).toBe(addressKey("192.0.2.1"));
  expect(addressKey("2001:db8::1")).toBe(addressKey("2001:db8:0:0:ffff::2"));
  expect(addressKey("2001:db8::1")).not.toBe(addressKey("2001:db8:0:1::1"));
});

test("the LAN address that comes first is a real network's, not a container bridge's", () => {
  const ipv4 = (address, internal = false) => [{ address, family: "IPv4", internal }];
  const interfaces = {
    lo: ipv4("127.0.0.1", true),
    docker0: ipv4("172.17.0.1"),
    eth1: ipv4("169.254.3.4"),
    wlan0: ipv4("192.168.1.9"),
  };
  expect(lanHosts(interfaces)).toEqual(["192.168.1.9", "172.17.0.1"]);
});

test.each([
  [undefined, "game.example", true],
  ["http://game.example:7420", "game.example:7420", true],
  ["https://game.example", "GAME.example:443", true],
  ["http://[::1]:7420", "[::1]:7420", true],
  ["https://friend.example", "game.example", true],
  ["http://friend.example", "game.example", false],
  ["http://game.example:8080", "game.example:7420", false],
  ["https://game.example.evil.example", "game.example", false],
  ["null", "game.example", false],
  ["file://", "", false],
])("origin %s at host %s is allowed: %s", (origin, host, allowed) => {
  expect(isOriginAllowed(origin, host, ["https://friend.example"])).toBe(allowed);
});
