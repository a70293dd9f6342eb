import { existsSync, readdirSync, readFileSync } from "node:fs";
import { CLIENT_MESSAGES, ERROR_MESSAGES, SERVER_MESSAGES, wholeBoard } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { SETTINGS } from "../packages/cli/src/server/settings.ts";

const ROOT = new URL("../", import.meta.url);
const read = (page) => readFileSync(new URL(page, ROOT), "utf8");
const PAGES = ["", "docs/"].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith(".md") ? folder + name : [])),
);

test.each([
  ["client message", CLIENT_MESSAGES],
  ["server message", SERVER_MESSAGES],
  ["error code", ERROR_MESSAGES],
  ["board field", wholeBoard.shape],
])("the protocol's page has every %s", (_, table) => {
  const protocol = read("docs/protocol.md");
  expect(Object.keys(table).filter((name) => !protocol.includes(`\`${name}\``))).toEqual([]);
});

test("the table of a server's settings is the schema's", () => {
  expect(read("docs/hosting.md").match(/^\| `--.*/gm)).toEqual(
    SETTINGS.map(
      ({ flag, placeholder, variable, meaning, byDefault }) =>
        `| \`${flag} ${placeholder.toUpperCase()}\` | \`${variable}\` | ${meaning} | ${byDefault} |`,
    ),
  );
});

test("every link between pages leads to a file, and to a heading in it", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      `#${title.replace(/[^\w -]/g, "").replaceAll(" ", "-")}`.toLowerCase(),
    );
  const proseOf = (page) => read(page).replace(/`[^`\n]+`/g, "code");
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => new URL(link, new URL(page, ROOT))),
  );
  expect(links).not.toEqual([]);
  const broken = links.filter((link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(link.hash)));
  expect(broken.map(String)).toEqual([]);
});
