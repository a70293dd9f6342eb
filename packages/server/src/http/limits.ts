import type { Limits } from "@wellduel/protocol";
import { addressScale } from "../limits/address-shares.ts";

/** What the web server bounds. docs/api.md lists each, with the error that names it. */
export const HTTP_LIMITS = {
  /** For a whole request to arrive. */
  requestMs: 10_000,
  /** For a client to read some of its answer. */
  unreadMs: 15_000,
  bodyBytes: 4096,
  /** One connection's requests: this many at once, then `requestsPerSecond`. */
  requestBurst: 60,
  requestsPerSecond: 20,
  /** An answer counts as one more request for each time that it holds this much. */
  answerBytes: 32_768,
  pipelinedRequests: 32,
  /** A client that ignores a refusal and asks again gets this much time between answers. */
  refusalDelayMs: 1000,
};

/** For each address, at the default of `connectionsPerAddress`: a school, where a browser opens 6 sockets for 20 files. */
const ADDRESS_LIMITS = {
  /** Requests that have not been answered yet. */
  openRequests: 2048,
  connectionsPerMinute: 4000,
  healthChecksPerMinute: 6000,
  metricsPerMinute: 600,
  apiWritesPerMinute: 200,
  exports: 16,
  /** The API's use of storage: this much at once, then `storageMsPerSecond`. */
  storageBurstMs: 600,
  storageMsPerSecond: 50,
  /** Steps of an export, and as many of a deletion, that are charged little: a terminal waits only 30 s for either. */
  quickStepsPerHour: 400,
};

/** If more players may share one address, it gets more of everything else as well. */
export function addressLimits(limits: Limits) {
  const { httpPerAddress, requestsPerMinute: apiRequestsPerMinute } = limits;
  const [scale, base] = [addressScale(limits), { ...ADDRESS_LIMITS, ...httpPerAddress, apiRequestsPerMinute }];
  const scaled = Object.entries(base).map(([name, value]) => [name, Math.round(value * scale)]);
  const all: Readonly<typeof base> = { ...base, ...Object.fromEntries(scaled) };
  return all;
}
