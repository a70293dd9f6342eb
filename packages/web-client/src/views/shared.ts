// The screens that load on demand import from this one file, so that the bundler keeps all of it in one chunk.
// Split into a chunk for each set of importers, the first page is over 1 KB larger.
export { touch } from "../browser/device.ts";
export { chosenFile } from "../browser/files.ts";
export { brushOf, paintBlocks } from "../canvas/blocks.ts";
export { Canvas } from "../canvas/canvas.tsx";
export { Boards } from "./boards.tsx";
export { Button, Buttons, ChoiceRow, FieldRow } from "./controls.tsx";
export { DialogBox } from "./dialog.tsx";
export { TouchPad } from "./match.tsx";
export { ShareLink } from "./share-link.tsx";
export { TopBar } from "./top-bar.tsx";
