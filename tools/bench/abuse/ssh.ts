import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { linkCode } from "@wellduel/protocol";
import ssh2, { type Client, type ClientChannel, type ConnectConfig } from "ssh2";
import { KEYS } from "../../common/terminal.ts";
import { secretOf } from "../stored-matches.ts";
import { ADDRESSES, type Row, type Rows, type Target } from "./row.ts";

const { up: UP, down: DOWN, right: RIGHT, left: LEFT, enter: ENTER } = KEYS;
const REDRAW = "\f";
const LARGEST_WINDOW = { term: "xterm-direct", cols: 400, rows: 120 };
/** The limits allow a burst and then a rate. The first connection starts this early, so that its figure is the rate. */
const HEAD_START_MS = { oneConnection: 12_000, reconnecting: 20_000 };
const RECONNECT_MS = 20;

interface SshLoad extends Omit<Row, "prepare"> {
  /** Gives what each connection logs in with. */
  readonly login?: (target: Target) => Promise<ConnectConfig>;
  /** Its connections are short, so it is the address's burst that has to be spent. */
  readonly reconnects?: boolean;
  /** One connection's life. The next begins when it ends or fails. */
  use(client: Client, sent: () => void): Promise<unknown>;
}

const withKey = async () => ({
  privateKey: ssh2.utils.generateKeyPairSync("ecdsa", { bits: 521 }).private,
  password: undefined,
});

function dial(target: Target, login: ConnectConfig | undefined): Client {
  const sock = connect({ host: "127.0.0.1", port: target.sshPort, localAddress: ADDRESSES.greedy, noDelay: true });
  return new ssh2.Client().on("error", () => {}).connect({ sock, username: "greedy", password: "any", ...login });
}

function sshRow({ login, use, reconnects, flags = [], ...row }: SshLoad): Row {
  return {
    ...row,
    flags: ["--ssh-port", "0", ...flags],
    async prepare(target) {
      const config = await login?.(target);
      async function keepConnecting() {
        for (;;) {
          const client = dial(target, config);
          const closed = new Promise<void>((resolve) => client.on("close", () => resolve()));
          const used = once(client, "ready").then(() => use(client, target.sent));
          target.sent();
          await Promise.race([used, closed.then(() => Promise.reject())]).catch(() => target.refused("closed"));
          client.destroy();
          await sleep(RECONNECT_MS);
        }
      }
      keepConnecting();
      await sleep(reconnects ? HEAD_START_MS.reconnecting : HEAD_START_MS.oneConnection);
      return (index) => index > 0 && keepConnecting();
    },
  };
}

/** Resolves once the first screen has come. */
async function openTerminal(client: Client): Promise<ClientChannel> {
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client.shell(LARGEST_WINDOW, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  await once(
    channel.on("error", () => {}),
    "data",
  );
  return channel.resume();
}

/** It ends by throwing, once the connection is closed. */
async function repeat(client: Client, gapMs: number, sent: () => void, step: (turn: number) => unknown): Promise<void> {
  const closed = new AbortController();
  client.on("close", () => closed.abort());
  for (let turn = 0; ; turn++) {
    sent();
    await step(turn);
    await sleep(gapMs, undefined, { signal: closed.signal });
  }
}

/** A row that types `first`, and then goes round `keys`, with a gap before each. */
function typingRow(first: string, keys: readonly string[], gapMs: number, row: Omit<SshLoad, "use"> = {}): Row {
  return sshRow({
    ...row,
    async use(client, sent) {
      const channel = await openTerminal(client);
      await sleep(200);
      channel.write(first);
      await sleep(300);
      await repeat(client, gapMs, sent, (turn) => channel.write(keys[turn % keys.length] ?? ""));
    },
  });
}

/** Offers this RSA key 19 times, each with a wrong signature. */
async function withRsaKey(exponentBytes: number, modulusBytes: number): Promise<ConnectConfig> {
  const field = (bytes: Buffer) => Buffer.concat([Buffer.from([0, 0, bytes.length >> 8, bytes.length & 255]), bytes]);
  const fields = [Buffer.from("ssh-rsa"), Buffer.alloc(exponentBytes, 85), Buffer.alloc(modulusBytes, 127)];
  const key = ssh2.utils.parseKey(Buffer.concat(fields.map(field)));
  if (key instanceof Error) throw key;
  const agent = new (class extends ssh2.BaseAgent {
    getIdentities = (done: ssh2.IdentityCallback) => done(undefined, new Array(19).fill(key));
    sign = (...values: unknown[]) => {
      const done = values.at(-1);
      if (typeof done === "function") done(undefined, Buffer.alloc(modulusBytes, 1));
    };
  })();
  return { agent, authHandler: ["agent"] };
}

const TO_PROFILE = DOWN.repeat(13) + ENTER;

/** Links a new key to the archive's profile 0, which has played every match. */
async function asBusiestProfile(target: Target): Promise<ConnectConfig> {
  const login = await withKey();
  const headers = { authorization: `Bearer ${secretOf(0)}` };
  const { code } = linkCode.parse(await (await fetch(`${target.url}/api/me/link`, { method: "POST", headers })).json());
  const client = dial(target, login);
  await once(client, "ready");
  const channel = await openTerminal(client);
  await sleep(300);
  channel.write(TO_PROFILE + code + ENTER);
  await new Promise<void>((resolve, reject) => {
    channel.on("data", (data: Buffer) => data.includes("Export") && resolve());
    setTimeout(() => reject(new Error("The key was not linked to the profile.")), 20_000);
  });
  client.destroy();
  return login;
}

const inArchive = { needsArchive: true, login: asBusiestProfile };

export const SSH_ROWS: Rows = {
  "ssh login": {
    "again and again": sshRow({ reconnects: true, login: withKey, use: openTerminal }),
    "the largest RSA key": sshRow({ reconnects: true, login: () => withRsaKey(5, 2048), use: openTerminal }),
    "a vast RSA exponent": sshRow({ reconnects: true, login: () => withRsaKey(383, 384), use: openTerminal }),
  },
  "ssh request": {
    rekeys: sshRow({
      reconnects: true,
      use: (client, sent) =>
        repeat(client, 0, sent, () => Reflect.get(client, "_protocol").rekey() ?? once(client, "handshake")),
    }),
    "global requests": sshRow({
      use: (client, sent) =>
        repeat(client, 100, sent, () => {
          for (let count = 0; count < 60; count++) client.forwardIn("", 0, () => {});
        }),
    }),
    channels: sshRow({
      use: (client, sent) =>
        repeat(client, 100, sent, () => {
          for (let count = 0; count < 60; count++) client.shell(false, () => {});
        }),
    }),
    env: sshRow({
      reconnects: true,
      use: (client) => {
        const env = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`V${index}`, ""]));
        return new Promise((resolve) => client.exec("", { env }, resolve));
      },
    }),
    "window changes": sshRow({
      async use(client, sent) {
        const channel = await openTerminal(client);
        await repeat(client, 2, sent, (turn) => channel.setWindow(120, 400 - (turn % 7), 0, 0));
      },
    }),
  },
  "ssh keys": {
    redraws: typingRow("", [REDRAW, DOWN], 3),
    "8 KB of arrows": typingRow("", [DOWN.repeat(2600)], 1010),
    "long text in a field": typingRow(UP, ["👩‍👩‍👧‍👦e\u0301".repeat(90) + "\x7f".repeat(180)], 400),
    "saving settings": typingRow(DOWN.repeat(3), [RIGHT, LEFT, LEFT], 50, { login: withKey }),
    "pages of a profile": typingRow(TO_PROFILE, [RIGHT], 3, inArchive),
    "exporting a profile": typingRow(TO_PROFILE + UP + UP, [ENTER], 3, inArchive),
    "the longest replay": sshRow({
      ...inArchive,
      async use(client, sent) {
        const channel = await openTerminal(client);
        for (const keys of ["", TO_PROFILE, DOWN + ENTER, ""]) {
          channel.write(keys);
          await sleep(500);
        }
        sent();
      },
    }),
  },
};
