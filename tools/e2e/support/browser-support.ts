// Finds what a script or a style sheet uses that one of the oldest browsers lacks, by MDN's compatibility data. The build's
// target sees to syntax. This goes by names, so it cannot see an option in an argument, or a new method with an old name.

import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { OLDEST_BROWSERS } from "../../build/browsers.mjs";
import { ROOT } from "./processes.ts";

const { api, css, javascript } = createRequire(`${ROOT}/tools/`)("@mdn/browser-compat-data");

const isAtMost = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The build adds a style's prefix where one is needed. */
function isTooNew(feature, { prefixWillDo = false } = {}) {
  const support = feature?.__compat?.support;
  const hasIt = (oldest) => (entry) =>
    typeof entry.version_added === "string" &&
    isAtMost(entry.version_added, oldest) &&
    !(entry.version_removed && isAtMost(entry.version_removed, oldest)) &&
    !(entry.flags || entry.alternative_name || (entry.prefix && !prefixWillDo));
  const lacksIt = ([name, oldest]) => ![support[name === "ios" ? "safari_ios" : name]].flat().some(hasIt(oldest));
  return support !== undefined && Object.entries(OLDEST_BROWSERS).some(lacksIt);
}

/** Every feature in a tree of the data, under its own name. */
function featuresIn(tree) {
  return Object.entries(tree).flatMap(([name, feature]) =>
    name === "__compat" ? [] : [[name, feature], ...featuresIn(feature)],
  );
}

/** The names that are too new wherever they occur. */
function newNames(features, options) {
  const old = new Set(features.flatMap(([name, feature]) => (isTooNew(feature, options) ? [] : name)));
  return new Set(features.flatMap(([name]) => (old.has(name) ? [] : name)));
}

const own = (tree, name) => (tree && Object.hasOwn(tree, name) ? tree[name] : undefined);
const globals = { ...api, ...javascript.builtins, ...api.Window, navigator: api.Navigator, document: api.Document };
const newMembers = newNames([...featuresIn(api), ...featuresIn(javascript.builtins)]);

export function tooNewInScripts(scripts) {
  const [found, members, defined] = [new Set(), new Set(), new Set()];
  function visit(node) {
    if (node.type === "Identifier" && node.name.length > 3 && isTooNew(own(globals, node.name))) found.add(node.name);
    if (node.key && !node.computed) defined.add(node.key.name);
    if (node.type === "AssignmentExpression") defined.add(node.left.property?.name);
    const text = node.regex?.pattern ?? node.value?.cooked ?? node.value;
    if (typeof text === "string" && /\(\?<[=!]/.test(text)) found.add("lookbehind");
    if (node.type !== "MemberExpression" || node.computed) return;
    const [owner, name] = [node.object.name, node.property.name];
    const feature = own(own(globals, owner), `${name}_static`) ?? own(own(globals, owner), name);
    if (isTooNew(feature)) found.add(`${owner}.${name}`);
    else if (!feature && newMembers.has(name)) members.add(name);
  }
  for (const script of scripts) full(parse(script, { ecmaVersion: "latest", sourceType: "module" }), visit);
  return [...found, ...[...members].filter((name) => !defined.has(name)).map((name) => `.${name}`)].sort();
}

const newFunctions = newNames(featuresIn(css.types));

export function tooNewInStyles(sheet) {
  const found = new Set();
  const check = (name, feature) => isTooNew(feature, { prefixWillDo: true }) && found.add(name);
  const all = (pattern, text = sheet) => [...text.matchAll(pattern)].map((match) => match.slice(1));
  for (const [name, value] of all(/[{;]([\w-]+):([^;{}]*)(?=[;}])/g)) {
    check(name, own(css.properties, name));
    for (const [word] of all(/([\w-]+)/g, value)) check(`${name}: ${word}`, own(own(css.properties, name), word));
    for (const [call] of all(/([\w-]+)\(/g, value)) if (newFunctions.has(call)) found.add(`${call}()`);
    for (const [unit] of all(/\b\d+([a-z]+)\b/g, value)) check(unit, own(css.types.length, unit));
  }
  for (const [prelude] of all(/([^;{}]+)\{/g)) {
    for (const [name] of all(/:(\w[\w-]*)/g, prelude)) check(`:${name}`, own(css.selectors, name));
    for (const [name] of all(/@([\w-]+)/g, prelude)) check(`@${name}`, own(css["at-rules"], name));
    for (const [name] of all(/\(([\w-]+)[:)]/g, prelude)) check(`(${name})`, own(css["at-rules"].media, name));
  }
  return [...found].sort();
}
