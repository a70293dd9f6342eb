import type { Dial } from "@wellduel/client-core";
import type { Connect } from "@wellduel/server";
import type { LastMile } from "@wellduel/ssh";

const NO_MILE: LastMile = { bufferedBytes: 0, probe: (answered) => answered() };

/** A connection within the process. Each message waits for the sender's step to end, as over a socket. */
export function dialInProcess(connect: Connect, onFault: (error: unknown) => void, mile = NO_MILE): Dial {
  const later = (step: () => void) =>
    void Promise.resolve()
      .then(() => (mile.measure ? mile.measure(step) : step()))
      .catch(onFault);
  return (events) => {
    let session: ReturnType<Connect> = null;
    later(() => {
      session = connect({
        get bufferedBytes() {
          return mile.bufferedBytes;
        },
        send: (text) => later(() => events.received(text)),
        ping: (payload) => mile.probe(() => later(() => session?.receivePong(payload))),
        close: () => later(events.closed),
      });
      events.opened();
    });
    return { send: (text) => later(() => session?.receive(text)), close: () => later(() => session?.end()) };
  };
}
