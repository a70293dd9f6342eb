import { PlainClient } from "../../common/plain-client.ts";

/** Linux routes all of 127.0.0.0/8 to loopback, and the server counts each of these as an address of its own. */
export const ADDRESSES = { bystander: "127.0.0.1", greedy: "127.0.0.2", crowd: "127.0.0.3" };

/** Its mask is all zeros, which is valid, and saves it a pass over every byte that it sends. */
export const clientAt = (url: string, localAddress: string) =>
  new PlainClient(url, { localAddress, generateMask: (mask) => void mask.fill(0) });

/** The server under load, as the greedy side sees it. */
export interface Target {
  readonly url: string;
  readonly sshPort: number;
  /** Counts a message or request that went out. */
  sent(): void;
  /** Counts a refusal by its error code. */
  refused(code: string): void;
}

/** Opens the greedy address's connection with this number, from 0, and keeps it busy until the process ends. */
export type Flood = (index: number) => void;

/** One way to load the server. `prepare` and its flood run in the greedy side's own process. */
export interface Row {
  /** For `wellduel serve`. None may change a limit. */
  readonly flags?: readonly string[];
  /** The server starts on a copy of the archive, and not on an empty folder. */
  readonly needsArchive?: boolean;
  /** It plays, so the target for the disk does not apply. */
  readonly plays?: boolean;
  /** It stores matches until the server refuses them, which shows what the allowance for them comes to on disk. */
  readonly spendsStorage?: boolean;
  /** For the whole address. By default, as many as an address may have. */
  readonly connections?: number;
  /** Sets up whatever makes the load costly, before anything is measured. */
  prepare(target: Target): Promise<Flood>;
}

/** By what is sent, and then by the form that it takes. */
export type Rows<Subject extends string = string> = Readonly<Record<Subject, Readonly<Record<string, Row>>>>;
