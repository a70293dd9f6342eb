import { manySeatsMatch } from "./many-seats-match.ts";
import { pageScreen } from "./pages.ts";
import { withDetails } from "./result-details.ts";
import { type Screen, type ScreenParts, screenWith } from "./screen.ts";

/** What a client draws: all of its words, colours and controls, and none of its layout. */
export function screenOf(parts: ScreenParts): Screen {
  const screen = screenWith(parts, pageScreen, manySeatsMatch);
  return screen.kind === "match" && screen.dialog ? { ...screen, dialog: withDetails(parts, screen.dialog) } : screen;
}
