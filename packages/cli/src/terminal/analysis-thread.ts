import { Worker } from "node:worker_threads";

/** It is loaded late, as a module that knows its own folder. */
export const analysisThread = () => new Worker(new URL("analysis-worker.mjs", import.meta.url));
