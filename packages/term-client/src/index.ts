export { codeOfCharacter, KEY_CODES } from "./input/key-codes.ts";
export { type Environment, localeIn, mayBeUtf8 } from "./output/capabilities.ts";
export type { ColourDepth } from "./output/colours.ts";
export { LARGEST_WINDOW, type Terminal, TerminalClient } from "./terminal-client.ts";
