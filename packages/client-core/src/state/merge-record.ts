import { GOALS, isRace } from "@wellduel/engine";
import { SPLITS } from "./bests.ts";
import { DEFAULT_KEYS, MOST_KEYS } from "./key-map.ts";
import { DEFAULT_PREFERENCES, isRecord } from "./preferences.ts";

/** A value as it was when this side last read it, as this side has it now, and as another has stored it since. */
interface Versions {
  readonly base: unknown;
  readonly ours: unknown;
  readonly theirs: unknown;
}

type Resolve = (versions: Versions, field: string) => unknown;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** No field is ever deleted, so one that a side lacks is one that it has not seen. */
function merge(versions: Versions, resolve: Resolve, field = ""): unknown {
  const { base, ours, theirs } = versions;
  if (!isRecord(ours) || !isRecord(theirs)) {
    if (theirs === undefined || isSame(theirs, base)) return ours === undefined ? theirs : ours;
    return ours === undefined || isSame(ours, base) ? theirs : resolve(versions, field);
  }
  const bases = isRecord(base) ? base : {};
  const merged = (name: string) => merge({ base: bases[name], ours: ours[name], theirs: theirs[name] }, resolve, name);
  return Object.fromEntries(Object.keys({ ...theirs, ...ours }).map((name) => [name, merged(name)]));
}

/** A list gets what either side added, and loses what either removed. Any other value is ours, the later. */
function bothLists({ base, ours, theirs }: Versions, most = Number.POSITIVE_INFINITY): unknown {
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return ours;
  const isRemoved = (item: unknown) =>
    Array.isArray(base) && base.includes(item) && !(ours.includes(item) && theirs.includes(item));
  return [...new Set([...theirs, ...ours])].filter((item) => !isRemoved(item)).slice(-most);
}

/** A best's field names its mode. A race is measured in frames, so less is better. */
const betterBest: Resolve = ({ ours, theirs }, field) => {
  const lastOf = (splits: unknown) => Number(String(splits).split(" ").at(-1));
  if (field.endsWith(SPLITS)) return lastOf(theirs) < lastOf(ours) ? theirs : ours;
  const isTimed = Object.entries(GOALS).some(([mode, goal]) => isRace(goal) && field.includes(`/${mode}/`));
  return (isTimed ? Math.min : Math.max)(Number(ours), Number(theirs));
};

/** A set-up may be deleted, so here one that a side lacks, and once had, is gone. */
function mergeSetups(versions: Versions): unknown {
  const [base = {}, ours = {}, theirs = {}] = [versions.base, versions.ours, versions.theirs].map((each) =>
    isRecord(each) ? each : {},
  );
  const later = (name: string) => (isSame(ours[name], base[name]) ? theirs : ours)[name];
  return Object.fromEntries(Object.keys({ ...theirs, ...ours }).map((name) => [name, later(name)]));
}

/** Keeps the changes that two windows have made to their own copies of one stored record. */
export function mergeRecord(name: string, versions: Versions): unknown {
  if (name === "bests") return merge(versions, betterBest);
  if (name === "setups") return mergeSetups(versions);
  if (name !== "preferences") return merge(versions, (each) => bothLists(each));
  // The first rebinding stores every action's keys, and only the defaults can tell which it changed. So with figures.
  const base = {
    keys: DEFAULT_KEYS,
    figures: DEFAULT_PREFERENCES.figures,
    ...(isRecord(versions.base) && versions.base),
  };
  return merge({ ...versions, base }, (each) => bothLists(each, MOST_KEYS));
}
