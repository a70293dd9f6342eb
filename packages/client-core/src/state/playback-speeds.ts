import { FRAMES_PER_SECOND } from "@wellduel/engine";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
export const SEEK_FRAMES = 5 * FRAMES_PER_SECOND;
