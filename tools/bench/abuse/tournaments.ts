import { type ClientMessage, MOST_ENTRANTS } from "@wellduel/protocol";
import type { Hello, PlainClient } from "../../common/plain-client.ts";
import { ADDRESSES, clientAt, type Row, type Rows, type Target } from "./row.ts";
import { repeating, simpleRow, socketRow } from "./sockets.ts";
import { longChat, longName, longTitle } from "./texts.ts";

const HELLO: Hello = { features: ["tournaments"] };
/** With its organiser, the crowd's address then has all the connections that it may. */
const CROWD = MOST_ENTRANTS.double - 1;
/** Names that the greedy side does not take. */
const crowdName = (number: number) => longName(1e6 + number);

interface Crowded {
  readonly code: string;
  /** Its organiser's. */
  readonly secret: string | undefined;
}

/** The largest double elimination, with long names. Its entrants stay connected, and are each sent every change whole. */
async function crowdedTournament({ url }: Target, phase: "open" | "running"): Promise<Crowded> {
  async function member(number: number) {
    const client = clientAt(url, ADDRESSES.crowd);
    await client.hello({ name: crowdName(number), ...HELLO });
    const { secret } = await client.ask({ type: "claim", name: crowdName(number) }, "profile");
    return { client, secret };
  }
  const { client: organiser, secret } = await member(CROWD);
  const settings = { title: longTitle(0), format: "double", absentMinutes: 60 } as const;
  const { code } = await organiser.ask({ type: "createTournament", ...settings }, "tournament");
  for (let number = 0; number < CROWD; number++) {
    const { client } = await member(number);
    await client.ask({ type: "enterTournament", code }, "tournament");
    // Decoding every view would slow the flood, which shares this process.
    client.socket.removeAllListeners("message");
  }
  if (phase === "running") await organiser.ask({ type: "startTournament", code }, "tournament");
  organiser.socket.removeAllListeners("message");
  return { code, secret };
}

const claim = (client: PlainClient, index: number) => client.ask({ type: "claim", name: longName(index) }, "profile");

/** Every connection is the crowded tournament's organiser, or has a profile of its own, and watches it. */
const inCrowd = (
  phase: "open" | "running",
  as: "organiser" | "others",
  message: (turn: number, code: string) => ClientMessage,
): Row =>
  socketRow({
    hello: null,
    setUp: (target) => crowdedTournament(target, phase),
    async enter(client, index, { code, secret }) {
      await client.hello({ name: longName(index), ...HELLO, secret: as === "organiser" ? secret : undefined });
      if (as === "others") await claim(client, index);
      await client.ask({ type: "watchTournament", code }, "tournament");
      return (turn) => message(turn, code);
    },
  });

export const TOURNAMENT_ROWS = {
  createTournament: {
    "and cancel it": simpleRow({
      hello: HELLO,
      async enter(client, index) {
        await claim(client, index);
        client.on("tournament", ({ code, phase }) => {
          if (phase === "open") client.send({ type: "manageTournament", code, action: { kind: "cancel" } });
        });
        return (turn) => ({ type: "createTournament", title: longTitle(turn) });
      },
    }),
  },
  enterTournament: {
    "and leave, before a crowd": inCrowd("open", "others", (turn, code) => ({
      type: turn % 2 === 0 ? "enterTournament" : "leaveTournament",
      code,
    })),
  },
  leaveTournament: {
    "a large one, not entered": inCrowd("running", "others", (_, code) => ({ type: "leaveTournament", code })),
  },
  watchTournament: {
    "a large one": inCrowd("running", "others", (_, code) => ({ type: "watchTournament", code })),
    "wrong codes": repeating({ type: "watchTournament", code: "CCCCCCCC" }, HELLO),
  },
  startTournament: {
    "a large one, again": inCrowd("running", "organiser", (_, code) => ({ type: "startTournament", code })),
  },
  manageTournament: {
    "a large one, before a crowd": inCrowd("running", "organiser", (turn, code) => ({
      type: "manageTournament",
      code,
      action: { kind: "feature", pairing: turn % 100 },
    })),
  },
  tournamentChat: {
    "to a crowd": inCrowd("running", "others", (turn, code) => ({
      type: "tournamentChat",
      code,
      text: longChat(turn),
    })),
  },
} satisfies Rows;
