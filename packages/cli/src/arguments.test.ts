import { expect, test } from "vitest";
import { addressFrom } from "./arguments.ts";
import { withCommand } from "./default-command.ts";
import { readSettings } from "./server/settings.ts";
import { sshAddress } from "./server/ssh-address.ts";

test.each([
  ["", "play"],
  ["http://host:7420/r/K7QX2", "play http://host:7420/r/K7QX2"],
  ["localhost --name Ada", "play localhost --name Ada"],
  ["host k7qx2", "play host k7qx2"],
  ["K7QX2", "play K7QX2"],
  ["host K7QX2M4C", "play host K7QX2M4C"],
  ["--name Ada", "play --name Ada"],
  ["--name=A.B host:80", "play host:80 --name=A.B"],
  ["--name Ada watch host", "watch host --name Ada"],
  ["watch K7QX2", "watch K7QX2"],
  ["serv", "serv"],
  ["--help", "--help"],
  ["--pasword=a.b", "--pasword=a.b"],
])("wellduel %s means wellduel %s", (given, meant) => {
  expect(withCommand(given.split(" ").filter(Boolean), (word) => word === "watch").join(" ")).toBe(meant);
});

test("a code may follow a server, needs one, and is not mistaken for a host of five letters", () => {
  expect(addressFrom("host", "k7qx2")).toMatchObject({ serverUrl: "http://host:7420/", code: "K7QX2" });
  expect(() => addressFrom("k7qx2")).toThrow("K7QX2 is a room's code, which needs its server");
  expect(() => addressFrom("k7qx2m4c")).toThrow("K7QX2M4C is a tournament's code, which needs its server");
  expect(() => addressFrom("host", "a/b")).toThrow("not a room's code");
  expect(addressFrom("pluto").serverUrl).toBe("http://pluto:7420/");
});

test.each([
  [{}, { port: 2222 }],
  [{ host: "127.0.0.1" }, { host: "127.0.0.1", port: 2222 }],
  [
    { host: "127.0.0.1", publicSsh: "example.com:22" },
    { host: "example.com", port: 22 },
  ],
  [{ publicSsh: "[2001:db8::1]:23" }, { host: "2001:db8::1", port: 23 }],
])("with %j, ssh is announced at %j", (flags, address) => {
  expect(sshAddress(readSettings(flags, {}), 2222)).toEqual(address);
});

test.each(["example.com", "example.com:0", "example.com:70000", "a b:22"])(
  "--public-ssh %s is refused",
  (publicSsh) => {
    expect(() => readSettings({ publicSsh }, {})).toThrow("It must be like example.com:2222");
  },
);
