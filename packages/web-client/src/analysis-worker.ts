// A bundle of its own, which a Web Worker runs.
import { analysisWorker } from "@wellduel/client-core/analysis";
import { supplyDecompressionStream } from "./browser/decompression-stream.ts";

supplyDecompressionStream();
const answer = analysisWorker(
  () => performance.now(),
  (reply) => postMessage(reply),
);
addEventListener("message", ({ data }) => answer(data));
