import { analystOver } from "@wellduel/client-core";

/** Each review or hint has a Web Worker of its own, so a cancel stops it at once. The page's `meta` has the script's hashed address. */
export const analyst = analystOver((onReply) => {
  const worker = new Worker(document.querySelector<HTMLMetaElement>('meta[name="analysis-worker"]')?.content ?? "");
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = () => onReply({ type: "failed" });
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
});
