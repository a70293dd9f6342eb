import type { Parts, Screen, TournamentFormScreen, TournamentScreen } from "@wellduel/client-core";
import { tournamentTextIn } from "@wellduel/client-core/tournament-texts";
import type { KeyEvent } from "../input/key-parser.ts";
import { dialogLayout, type Layout } from "../input/layout.ts";
import type { Menu } from "../input/menu.ts";
import type { OwnView } from "../views/draw.ts";
import { PageFocus } from "./focus.ts";
import { drawForm, formControls } from "./form.ts";
import { drawPage } from "./page.ts";
import { type LinkActions, tabOf } from "./tabs.ts";

export interface TournamentScene extends OwnView {
  readonly layout: Layout;
  /** Returns whether the key was used. The menu gets the others. */
  press(event: KeyEvent): boolean;
}

/** A tournament's page and form. They load on demand, so that the first screen does not wait for them. */
export class TournamentPages {
  #focus = new PageFocus();
  #shown = "";

  constructor(
    private readonly parts: Pick<Parts<never>, "text">,
    private readonly menu: Menu,
    private readonly links: LinkActions,
  ) {}

  /** Null for a screen that is not one of them. */
  sceneOf(screen: Screen): TournamentScene | null {
    // After a pairing or the title screen the focus starts over, but not after a replay or a profile.
    if (screen.kind === "lobby" || screen.kind === "home") this.#shown = "";
    if (screen.kind !== "tournament" && screen.kind !== "tournamentForm") return null;
    const scene = screen.kind === "tournament" ? this.#page(screen) : this.#form(screen);
    if (!screen.dialog) return scene;
    // On a choice, one Enter too many would change a seed.
    const layout = { ...dialogLayout(screen.dialog), columns: screen.dialog.actions.slice(0, 1) };
    return { ...scene, layout, help: this.parts.text.keys.menu, press: () => false };
  }

  #form(screen: TournamentFormScreen): TournamentScene {
    const { menu } = this;
    return {
      layout: { page: screen.kind, all: formControls(screen) },
      help: this.parts.text.keys.menu,
      draw: (out) => drawForm(out, screen, menu),
      press(event) {
        const goesOn = menu.focused?.kind === "field" && event.code.endsWith("Enter");
        // From the last field it goes to the default button, since a second Enter would change a setting.
        if (goesOn)
          do menu.handle({ ...event, code: "ArrowDown" });
          while (![...screen.fields, ...screen.actions].some((each) => menu.isFocused(each)));
        return goesOn;
      },
    };
  }

  #page(screen: TournamentScreen): TournamentScene {
    const { menu, links } = this;
    const { text } = this.parts;
    const shown = `${screen.code} ${screen.phase}`;
    if (shown !== this.#shown && screen.tab !== "chat") this.#focus = new PageFocus();
    this.#shown = shown;
    const focus = this.#focus;
    const url = screen.invite?.url;
    const buttons = [...screen.actions, ...(url ? [links.copy("copy", url)] : [])];
    const page = { screen, buttons, tab: tabOf(screen, links, text) };
    const focused = focus.focusedIn(page);
    const { keys } = tournamentTextIn(text);
    return {
      layout: { page: screen.kind, all: [focused] },
      help: focused.kind !== "field" ? keys.page : focused === screen.entry?.field ? keys.entry : keys.chat,
      draw: (out) => drawPage(out, { ...page, chosen: focus.chosenIn(page)?.id ?? "" }, menu, text),
      press: (event) => focus.press(page, event, Boolean(menu.draftOf(focused))),
    };
  }
}
