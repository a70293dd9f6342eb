import type { Action, Control, CustomRulesScreen, RuleRow, Setups } from "@wellduel/client-core";

/** What can only be read still takes the focus, so that the list scrolls to it and it is explained. */
export const inert = (id: string, label: string): Action => ({ kind: "action", id, label, run() {} });

export const controlOfRule = ({ id, label, control }: RuleRow): Control => control ?? inert(id, label);

export const controlOfSaved = ({ name, load }: Setups["saved"][number]): Action => ({
  ...(load ?? inert(`load-${name}`, name)),
  label: name,
});

export const buttonsOf = ({ tab, resetAll, back }: CustomRulesScreen) =>
  resetAll && tab === "rules" ? [resetAll, back] : [back];

/** In the order that the arrows visit them. `extras` has the one that copies the link. */
export function editorControls(screen: CustomRulesScreen, extras: readonly Action[]): Control[] {
  const { name, saved, source, export: exportFile } = screen.setups;
  const body =
    screen.tab === "rules"
      ? [screen.preset, ...screen.groups.flatMap(({ rows }) => rows.map(controlOfRule))]
      : [name, ...saved.map(controlOfSaved), ...[source ?? [], exportFile ?? []].flat(), ...extras];
  return [screen.tabs, ...body, ...buttonsOf(screen)];
}
