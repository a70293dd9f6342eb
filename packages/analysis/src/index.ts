export type { Finding, Line, Play, Reason, ReviewProgress } from "./review/finding.ts";
export { type SearchSettings, search } from "./search/beam.ts";
export { keyPath, poseOf, type Step } from "./search/key-path.ts";
export { hasCleared, type Move, type SearchPosition, searchPositionOf, startOf } from "./search/position.ts";
export { ATTACKING, CHAINING, TIDY, type Weights } from "./search/weights.ts";
export { weightsFor } from "./search/weights-for.ts";
