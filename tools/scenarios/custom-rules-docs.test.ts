import { readFileSync } from "node:fs";
import { setupFromFile } from "@wellduel/client-core/setup-file";
import { presetValues, RULE_SETS } from "@wellduel/engine";
import { RULE_NAMES, ruleField } from "@wellduel/protocol";
import { expect, test } from "vitest";

const page = readFileSync("docs/custom-rules.md", "utf8");
const span = ({ min, max }) => (min === max ? `${min}` : `${min} to ${max}`);

function rangeOf(field) {
  if (field.kind === "choice") return field.values.join(", ");
  if (field.kind === "table") return `${span(field.length)} numbers, ${span(field.range)}`;
  const step = field.places > 0 ? `, by ${(10 ** -field.places).toFixed(field.places)}` : "";
  return `${span(field.range)}${step}${field.orNull ? ", or null" : ""}`;
}

test("the table of rules has every field of the schema, with its range and each preset's value", () => {
  const [head, , ...rows] = /## The rules\n[^|]*((?:\|.*\n)+)/
    .exec(page)[1]
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("`", "").slice(2, -2).split(" | "));
  expect(head.slice(3).toSorted()).toEqual(Object.keys(RULE_SETS).toSorted());
  const valuesOf = (name) => head.slice(3).map((preset) => [presetValues(RULE_SETS[preset])[name]].flat());
  expect(rows.map(([name, , ...cells]) => [name, ...cells])).toEqual(
    RULE_NAMES.map((name) => [
      name,
      rangeOf(ruleField(name)),
      ...valuesOf(name).map((all) => all.map(String).join(" ")),
    ]),
  );
});

test("the example file can be imported", () => {
  const [, example] = /```json\n([^`]*)```/.exec(page);
  expect(setupFromFile(Buffer.from(example)).custom).toEqual(JSON.parse(example).custom);
});
