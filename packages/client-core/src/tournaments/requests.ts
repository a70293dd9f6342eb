import {
  type ClientMessage,
  cleanName,
  type OrganiserAction,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Account } from "../state/account.ts";
import type { Notices } from "../state/notices.ts";

interface RequestsSetup {
  readonly client: Client;
  readonly account: Account;
  readonly notices: Notices;
  /** The last action would undo so many pairings. `confirm` sends it again. */
  askToUndo(count: number, confirm: () => void): void;
}

type Undoing = Extract<OrganiserAction, { kind: "replay" | "correct" }>;

/** Sends the requests that take more than one step: those that need a profile first, and those that need confirming. */
export class Requests {
  /** It is sent once the server has agreed to the name. */
  #held: ClientMessage | null = null;
  #unconfirmed: { readonly code: string; readonly action: Undoing } | null = null;

  constructor(private readonly setup: RequestsSetup) {}

  /** Makes a profile of that name first, or renames the one there is. Returns false if the name is already refused. */
  sendAs(typed: string, request: ClientMessage): boolean {
    const { client, account, notices } = this.setup;
    this.#held = null;
    if (client.status !== "online") return false;
    let name: string;
    try {
      name = cleanName(typed);
    } catch (error) {
      notices.showError(error);
      return false;
    }
    // A server that cannot say who the player is gives its reason in answer to the request.
    if (client.profile === undefined || client.profile?.name === name) {
      client.send(request);
      return true;
    }
    account.rename("name", name);
    if (!account.refusal) this.#held = request;
    return this.#held !== null;
  }

  manage(code: string, action: OrganiserAction): void {
    this.#unconfirmed = action.kind === "replay" || action.kind === "correct" ? { code, action } : null;
    this.setup.client.send({ type: "manageTournament", code, action });
  }

  /** Returns true for an error that it has dealt with. */
  receive(message: ServerMessage): boolean {
    const held = this.#held;
    if (message.type === "profile" || message.type === "error" || message.type === "welcome") this.#held = null;
    if (message.type === "profile" && held) this.setup.client.send(held);
    return message.type === "error" && this.#refused(message);
  }

  #refused({ code: error, detail }: ServerMessageOf<"error">): boolean {
    // Only a double click leads to it, and the page already says that the player is in.
    if (error === "already_entered") return true;
    if (error !== "would_undo" || !this.#unconfirmed) return false;
    const { code, action } = this.#unconfirmed;
    this.setup.askToUndo(detail?.max ?? 0, () => this.manage(code, { ...action, confirmed: true }));
    return true;
  }
}
