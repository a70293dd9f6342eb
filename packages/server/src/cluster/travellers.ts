import type { Hub } from "../hub.ts";
import type { Database } from "../storage/schema.ts";
import type { Letter } from "./letters.ts";
import { ownerOf } from "./ownership-tables.ts";
import { type Post, refusalIn } from "./post.ts";
import type { Stay, Traveller } from "./traveller.ts";

/** This node's connections, and their stays in other nodes' rooms. */
export class Travellers {
  readonly byId = new Map<string, Traveller>();
  readonly #stays = new Map<number, { readonly stay: Stay; readonly traveller: Traveller }>();
  #count = 0;

  constructor(
    readonly hub: Hub,
    readonly post: Post,
    private readonly node: string,
    private readonly db: Database,
  ) {}

  /** "here" too for a room that nobody has, since the visitor knows what to say of that. Null while it cannot be told. */
  async ownerOf(code: string): Promise<"here" | { node: string } | null> {
    const { directory } = this.hub;
    if (directory.get(code) || directory.unreadable.has(code) || !/^[0-9A-Z]+$/.test(code)) return "here";
    const node = await ownerOf(this.db, code).catch(() => null);
    if (node === undefined || directory.get(code)) return "here";
    return node && node !== this.node ? { node } : null;
  }

  open(traveller: Traveller, node: string, code: string, isReturn: boolean): Stay {
    const stay = { number: ++this.#count, node, code, isReturn };
    this.#stays.set(stay.number, { stay, traveller });
    return stay;
  }

  isOpen({ number }: Stay): boolean {
    return this.#stays.has(number);
  }

  /** With `kind`, the owner is told. */
  end(stay: Stay, kind?: "withdraw" | "drop"): void {
    const traveller = this.#stays.get(stay.number)?.traveller;
    if (!traveller) return;
    this.#stays.delete(stay.number);
    if (traveller.stay === stay) traveller.stay = null;
    if (kind) this.post.send(stay.node, { kind, stay: stay.number });
  }

  receive(letter: Letter & { kind: "send" | "stow" | "tell" | "close" | "left" }): void {
    if ("stays" in letter) {
      for (const number of letter.stays) {
        const link = this.#stays.get(number)?.traveller.link;
        if (letter.kind === "tell") link?.answer(letter.text);
        else link?.send(letter.text, letter.kind === "stow");
      }
      return;
    }
    const held = this.#stays.get(letter.stay);
    if (!held) return;
    this.end(held.stay);
    if (letter.kind === "left") return;
    if (letter.refusal.code === "moving") held.traveller.scatter();
    else held.traveller.link.close(refusalIn(letter.refusal));
  }

  lost(node: string): void {
    for (const { stay, traveller } of this.#stays.values()) {
      if (stay.node !== node) continue;
      const wasThere = traveller.stay === stay;
      this.end(stay, wasThere || stay.isReturn ? "drop" : "withdraw");
      if (wasThere) traveller.scatter();
    }
  }
}
