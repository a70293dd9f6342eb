import { LIMITS } from "@wellduel/protocol";
import type { Hello, PlainClient } from "../../common/plain-client.ts";
import { ADDRESSES, clientAt, type Target } from "./row.ts";
import { longChat, longName, longTitle } from "./texts.ts";

const SPECTATORS = 250;
const LISTED_ROOMS = 50;
/** All that a room's spectators may say at once. With its host's own lines, that nearly fills a chat. */
const CROWD_LINES = 20;

/** A client at another address, which only receives what the greedy one causes. */
export async function crowdMember({ url }: Target, number: number, hello: Hello = {}): Promise<PlainClient> {
  const client = clientAt(url, ADDRESSES.crowd);
  await client.hello({ name: longName(1000 + number), ...hello });
  return client;
}

const crowdOf = (target: Target, count: number) =>
  Promise.all(Array.from({ length: count }, (_, number) => crowdMember(target, number)));

/** The longest entry that the list of rooms can have. */
export const longRoom = (number: number) =>
  ({ type: "create", partner: longName(number), settings: { title: longTitle(number) } }) as const;

export async function fullList(target: Target): Promise<string> {
  const hosts = await crowdOf(target, LISTED_ROOMS);
  const [first] = await Promise.all(hosts.map((host, number) => host.ask(longRoom(number), "room")));
  return first?.code ?? "";
}

export interface CrowdedRoom {
  readonly code: string;
  /** The host's. Whoever resumes with it becomes the host. */
  readonly token: string;
}

/** A room with 250 spectators, a long chat and a full seat queue, all under the longest names. */
export async function crowdedRoom(target: Target, seats: "both taken" | "one free" | "solo"): Promise<CrowdedRoom> {
  const host = await crowdMember(target, SPECTATORS);
  const { partner, ...room } = longRoom(0);
  const create = { ...room, seats: seats === "solo" ? 1 : 2, ...(seats === "both taken" && { partner }) };
  const { code, token = "" } = await host.ask(create, "room");
  const crowd = await crowdOf(target, SPECTATORS);
  await Promise.all(crowd.map((each) => each.ask({ type: "watch", code }, "room")));
  // One place in the seat queue is left for the greedy side.
  const waiting = seats === "both taken" ? crowd.slice(0, LIMITS.seatLine - 1) : [];
  for (const each of waiting) each.send({ type: "line", waiting: true });
  const speakers = [...crowd.slice(0, CROWD_LINES), ...Array.from({ length: LIMITS.chatBurst }, () => host)];
  for (const [number, each] of speakers.entries()) each.send({ type: "chat", text: longChat(number) });
  await host.next("chat", ({ lines }) => lines.at(-1)?.number === speakers.length);
  return { code, token };
}
