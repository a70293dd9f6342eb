import { expect, test } from "vitest";
import { reachOf } from "./reach.ts";

test.each([
  ["machine", "localhost LOCALHOST. game.localhost 127.0.0.1 127.9.9.9 0.0.0.0 [::1]"],
  ["network", "10.1.2.3 172.16.0.1 172.31.9.9 192.168.1.9 169.254.3.4 100.64.0.1 100.127.0.1 [fd7a::1] [fe80::1]"],
  ["network", "198.18.0.1 192.0.2.2 den den.local den.lan den.home.arpa"],
  ["internet", "172.15.0.1 172.32.0.1 100.63.0.1 100.128.0.1 203.0.113.8 [2001:db8::1] [fd::1]"],
  ["internet", "example.com 10.1.2.3.example.com localhost.example.com local.example.com"],
])("within reach of the %s: %s", (reach, hosts) => {
  expect(hosts.split(" ").filter((host) => reachOf(`http://${host}:7420/r/K7QX2`) !== reach)).toEqual([]);
});
