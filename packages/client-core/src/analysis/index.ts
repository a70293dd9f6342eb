// An entry of its own, so that only a worker loads the search.
export { Analysis, analysisWorker } from "./analysis.ts";
export { inProcessAnalyst } from "./in-process-analyst.ts";
