import { Command } from "commander";
import { expect, test } from "vitest";
import { addCommands } from "./commands.ts";

test("a server's setting is explained for the command that takes it", () => {
  const program = new Command("wellduel");
  addCommands(program);
  const helpOf = (name, flag) =>
    program.commands.find((each) => each.name() === name).options.find(({ long }) => long === flag)?.description;
  expect([helpOf("serve", "--port"), helpOf("admin", "--port"), helpOf("admin", "--host")]).toEqual([
    "The port; 0 picks a free one (WELLDUEL_PORT; default: 7420)",
    "the port of the server on this machine (WELLDUEL_PORT; default: 7420)",
    undefined,
  ]);
});
