import type { Dialog, Parts, TournamentScreen } from "@wellduel/client-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls.tsx";
import { DialogWithChoices } from "../dialog.tsx";
import { BracketView } from "./bracket.tsx";
import { Entrants } from "./entrants.tsx";
import { Acts, More, TournamentChat } from "./panes.tsx";
import { Podium } from "./podium.tsx";
import { StatusBar } from "./status-bar.tsx";

/** There is room for the chat beside the bracket. */
const WIDE = matchMedia("(min-width: 1000px)");

interface TournamentProps {
  readonly screen: TournamentScreen;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
}

/** When the last dialog closes, the focus goes back to the pairing or the button that opened the first. */
function useFocusReturn(dialog: Dialog | null): void {
  const opener = useRef<Element | null>(null);
  // Read while rendering, since the dialog takes the focus before any effect here runs.
  if (dialog) opener.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (dialog) return;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [dialog === null]);
}

export function Tournament({ screen, parts }: TournamentProps) {
  const { text } = parts;
  const { podium, bracket, table, chat, dialog, tabIds } = screen;
  const isWide = WIDE.matches;
  const tab = isWide && screen.tab === "chat" ? tabIds[0] : screen.tab;
  const talk = chat && <TournamentChat chat={chat} text={text} markRead={screen.markChatRead} />;
  useFocusReturn(dialog);
  return (
    <main class={`page tournament ${bracket ? "" : "unstarted"}`}>
      <header>
        <h1>
          <bdi>{screen.title}</bdi>
        </h1>
        <Button action={screen.back} small />
        <ul class="facts">
          {screen.facts.map((fact) => (
            <li key={fact}>
              <bdi>{fact}</bdi>
            </li>
          ))}
        </ul>
      </header>
      <StatusBar screen={screen} parts={parts} />
      {podium && !isWide && <Podium steps={podium} />}
      <div class="panes">
        <div class="tabbed">
          <nav class="tabs" aria-label={screen.tabs.label}>
            {screen.tabs.options().map(({ label, choose }, index) => {
              const id = tabIds[index];
              return isWide && id === "chat" ? null : (
                <button key={id} type="button" aria-current={id === tab ? "page" : undefined} onClick={choose}>
                  {label}
                </button>
              );
            })}
          </nav>
          <div key={tab} class="pane">
            {tab === "bracket" && bracket && <BracketView bracket={bracket} />}
            {tab === "table" && table && <Entrants table={table} />}
            {tab === "entrants" && <Entrants table={screen.entrants} />}
            {tab === "chat" && talk}
            {tab === "acts" && <Acts acts={screen.acts} />}
            {tab === "more" && <More more={screen.more} parts={parts} />}
          </div>
        </div>
        {isWide && (podium || talk) && (
          <div class="beside">
            {podium && <Podium steps={podium} />}
            {talk}
          </div>
        )}
      </div>
      {dialog && <DialogWithChoices key={dialog.id + dialog.title} dialog={dialog} text={text} />}
    </main>
  );
}
