import type { Dial, Parts, Text } from "@wellduel/client-core";

/** One failure may be no more than a server that is starting. */
const FAILURES_BEFORE_ASKING = 2;
/** Longer than the wait between two tries, each of which shows it again. */
const SHOWN_MS = 15_000;

const REASONS: Readonly<Record<number, (text: Text) => string>> = {
  403: (text) => text.connection.wrongOrigin(document.baseURI.replace(/\/$/, "")),
  426: (text) => text.connection.noUpgrade,
};

/** A browser hides why a socket was refused. While none has ever opened, this asks the server, and shows its reason. */
export function explainingFailures(dial: Dial, serverUrl: string, notices: () => Parts<"notices">["notices"]): Dial {
  let failures = 0;
  let hasOpened = false;
  async function explain(): Promise<void> {
    const { status } = await fetch(`${serverUrl}ws?origin=${encodeURIComponent(location.origin)}`);
    const reason = REASONS[status];
    if (reason && !hasOpened) notices().show(reason, SHOWN_MS);
  }
  return (events, node) =>
    dial(
      {
        ...events,
        opened() {
          hasOpened = true;
          if (Object.values(REASONS).some((reason) => reason === notices().current)) notices().clear();
          events.opened();
        },
        closed() {
          if (!hasOpened && ++failures >= FAILURES_BEFORE_ASKING) explain().catch(() => {});
          events.closed();
        },
      },
      node,
    );
}
