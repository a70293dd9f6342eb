import { once } from "node:events";
import type { Socket } from "node:net";
import {
  type ClientMessage,
  type ClientMessageOf,
  decodeServerMessage,
  encode,
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import { type ClientOptions, WebSocket } from "ws";

export type Hello = Partial<ClientMessageOf<"hello">>;

const isOfType = <Type extends ServerMessage["type"]>(
  message: ServerMessage | null,
  type: Type,
): message is ServerMessageOf<Type> => message?.type === type;

/** A client that sends messages as given, with no prediction or reconnecting. It decodes only the types of message that something listens for. */
export class PlainClient {
  readonly socket: WebSocket;
  #stream: Socket | undefined;

  constructor(url: string, options: ClientOptions = {}) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
    this.socket.on("error", () => {});
    this.socket.on("upgrade", ({ socket }) => {
      this.#stream = socket;
    });
  }

  async open(): Promise<void> {
    if (this.socket.readyState !== WebSocket.OPEN) await once(this.socket, "open");
  }

  async hello(hello: Hello): Promise<ServerMessageOf<"welcome">> {
    await this.open();
    return this.ask({ type: "hello", protocol: PROTOCOL_VERSION, name: "Player", ...hello }, "welcome");
  }

  send(message: ClientMessage | string): void {
    this.socket.send(typeof message === "string" ? message : encode(message));
  }

  close(): void {
    this.socket.terminate();
  }

  /** Puts all that `sending` sends in one write, which makes a flood cheap for its sender. */
  inOneWrite(sending: () => void): void {
    this.#stream?.cork();
    sending();
    this.#stream?.uncork();
  }

  /** Returns a function that stops listening. */
  on<Type extends ServerMessage["type"]>(type: Type, listener: (message: ServerMessageOf<Type>) => void): () => void {
    const mark = Buffer.from(`"type":"${type}"`);
    const onMessage = (data: Buffer) => {
      const message = data.includes(mark) ? decodeServerMessage(String(data)) : null;
      if (isOfType(message, type)) listener(message);
    };
    this.socket.on("message", onMessage);
    return () => this.socket.off("message", onMessage);
  }

  /** The next such message. It rejects if an error message comes first, or the socket closes. */
  next<Type extends ServerMessage["type"]>(
    type: Type,
    isWanted: (message: ServerMessageOf<Type>) => boolean = () => true,
  ): Promise<ServerMessageOf<Type>> {
    const stops: (() => void)[] = [];
    return new Promise<ServerMessageOf<Type>>((resolve, reject) => {
      const onClose = () => reject(new Error(`The socket closed before a "${type}" came.`));
      if (this.socket.readyState !== WebSocket.OPEN) onClose();
      this.socket.on("close", onClose);
      stops.push(
        () => this.socket.off("close", onClose),
        this.on(type, (message) => isWanted(message) && resolve(message)),
        this.on("error", ({ message }) => reject(new Error(message))),
      );
    }).finally(() => {
      for (const stop of stops) stop();
    });
  }

  ask<Type extends ServerMessage["type"]>(message: ClientMessage, answer: Type): Promise<ServerMessageOf<Type>> {
    this.send(message);
    return this.next(answer);
  }
}

/** A new client that has created, joined or started to watch a room. */
export async function enterRoom(url: string, name: string, entry: ClientMessage) {
  const client = new PlainClient(url);
  await client.hello({ name });
  const { code } = await client.ask(entry, "room");
  return Object.assign(client, { code });
}
