import { type TournamentSettings, type TournamentSettingsChange, tournamentSettingsChange } from "@wellduel/protocol";
import { DEFAULT_TOURNAMENT } from "@wellduel/protocol/tournament";
import { isCustom, plainSetup, type RuleDraft, type RuleSetup } from "../custom-rules/rule-setup.ts";

export const NEW_TOURNAMENT: TournamentSettings = {
  ...DEFAULT_TOURNAMENT,
  finalFirstTo: DEFAULT_TOURNAMENT.firstTo,
  title: "",
};

/** What is in the form. Nothing is sent until Create or Save is pressed. */
export class Draft implements RuleDraft {
  readonly lacksRoomSettings = true;
  settings: TournamentSettings;
  /** The organiser's, for one who has no profile yet. */
  name: string | null = null;
  /** It has been sent, and not yet answered. */
  isSent = false;

  constructor(
    private readonly original: TournamentSettings,
    private readonly onChange: () => void,
  ) {
    this.settings = original;
  }

  get setup(): RuleSetup {
    return { ...plainSetup(this.settings.rules), custom: this.settings.custom ?? {} };
  }

  /** Only what was edited, so that a seeding by hand that was made meanwhile stays. Null if nothing was. */
  get edits(): TournamentSettingsChange | null {
    const before = new Map(Object.entries(this.original));
    const edited = Object.entries(this.settings).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    if (edited.length === 0) return null;
    // The server would otherwise work these two out anew from the others.
    const { custom = {}, finalFirstTo } = this.settings;
    return { ...tournamentSettingsChange.parse(Object.fromEntries(edited)), custom, finalFirstTo };
  }

  set(change: Partial<TournamentSettings>): void {
    const before = this.settings;
    const after = { ...before, ...change };
    // A final that was no longer than the other pairings stays so.
    const final = change.finalFirstTo ?? (before.finalFirstTo > before.firstTo ? before.finalFirstTo : after.firstTo);
    this.settings = { ...after, finalFirstTo: Math.max(final, after.firstTo), rated: after.rated && !after.custom };
    this.onChange();
  }

  change(edit: (setup: RuleSetup) => RuleSetup | null): void {
    const setup = edit(this.setup);
    if (setup) this.set({ rules: setup.preset, custom: isCustom(setup) ? setup.custom : undefined });
  }
}
