export type { Finding, Line, Play, Reason, ReviewProgress } from "./review/finding.ts";
export { hintFor } from "./review/hint.ts";
export { review } from "./review/review.ts";
export { search } from "./search/beam.ts";
export { keyPath, poseOf, type Step } from "./search/key-path.ts";
export { hasCleared, type Move, type SearchPosition, searchPositionOf, startOf } from "./search/position.ts";
export type { SearchSettings } from "./search/tree.ts";
export { ATTACKING, CHAINING, TIDY, type Weights } from "./search/weights.ts";
export { weightsFor } from "./search/weights-for.ts";
