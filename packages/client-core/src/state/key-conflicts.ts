import { codesOf, type KeyMap, type KeySetName, type Slot, slotsOf } from "./key-map.ts";

/** For each set, the sets that are active at the same time, and so can conflict with it. */
const ACTIVE_WITH: Readonly<Record<KeySetName, readonly KeySetName[]>> = {
  single: ["single", "commands", "targets", "practice"],
  left: ["left", "right", "commands"],
  right: ["left", "right", "commands"],
  commands: ["single", "left", "right", "commands", "targets", "practice"],
  targets: ["single", "commands", "targets"],
  practice: ["single", "commands", "practice"],
  pad: ["pad"],
};

/** Where else the key is bound, among the sets that are active together with this slot's. */
export function conflictsOf(keys: KeyMap, slot: Slot, code: string): Slot[] {
  return ACTIVE_WITH[slot.set]
    .flatMap(slotsOf)
    .filter((other) => (other.set !== slot.set || other.action !== slot.action) && codesOf(keys, other).includes(code));
}
