import { pageScreen } from "./pages.ts";
import type { AllParts } from "./parts.ts";
import { type Screen, screenWith } from "./screen.ts";

/** What a client draws: all of its words, colours and controls, and none of its layout. */
export const screenOf = (parts: AllParts): Screen => screenWith(parts, pageScreen);
