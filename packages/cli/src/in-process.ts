import type { Dial } from "@wellduel/client-core";
import type { Connect } from "@wellduel/server";
import type { PlayerLink } from "@wellduel/ssh";

const NO_LINK: PlayerLink = { bufferedBytes: 0, probe: (answered) => answered() };

/** A connection within the process. Each message waits for the sender's step to end, as over a socket. */
export function dialInProcess(connect: Connect, onFault: (error: unknown) => void, link = NO_LINK): Dial {
  const later = (step: () => void) =>
    void Promise.resolve()
      .then(() => (link.measure ? link.measure(step) : step()))
      .catch(onFault);
  return (events) => {
    let session: ReturnType<Connect> = null;
    later(() => {
      session = connect({
        get bufferedBytes() {
          return link.bufferedBytes;
        },
        send: (text) => later(() => events.received(text)),
        ping: (payload) => link.probe(() => later(() => session?.receivePong(payload))),
        close: () => later(events.closed),
      });
      events.opened();
    });
    return { send: (text) => later(() => session?.receive(text)), close: () => later(() => session?.end()) };
  };
}
