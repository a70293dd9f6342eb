import { expect, test } from "vitest";
import { destinationOf, offeredName } from "./session-options.ts";

test.each(["carol", "Carol Ann", "小明"])("the login %s is offered as a name", (login) => {
  expect(offeredName(login)).toBe(login);
});

test.each(["root", "Admin", "ec2-user", "u0_a123", "k7qx2", "", "x".repeat(25), "a\x1b[2J"])("%j is not", (login) => {
  expect(offeredName(login)).toBeUndefined();
});

test("a code as the login leads into its room, unless the command names another", () => {
  const codes = [destinationOf("", "k7qx2"), destinationOf("CCCCC", "k7qx2"), destinationOf("", "carol")];
  expect(codes.map(({ code }) => code)).toEqual(["K7QX2", "CCCCC", null]);
});

test("a link to a set-up opens a new room", () => {
  const destination = destinationOf("https://example.com/new-room/league/lockDelay=20");
  expect(destination).toEqual({ code: null, watch: false, setup: "league/lockDelay=20" });
});

test.each(["t/k7qx2m4c", "K7QX2M4C", "watch t/K7QX2M4C", "https://example.com/games/t/K7QX2M4C?overlay"])(
  "%s opens a tournament",
  (command) => {
    expect(destinationOf(command)).toEqual({ code: null, watch: false, tournament: "K7QX2M4C" });
  },
);

test("a shell command of a code's length opens nothing", () => {
  expect(destinationOf("hostname")).toBeNull();
});
