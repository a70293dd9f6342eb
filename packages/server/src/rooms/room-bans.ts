import { isLasting } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { Member } from "./roster.ts";

const MOST_PEOPLE = 100;

type Removed = RoomSnapshot["removed"][number];

/**
 * Whom a room's host has removed. They stay out on the same device, profile or connection. A name does not count,
 * since anyone can copy one, and nor does an address, since a classroom shares one.
 */
export class RoomBans {
  #removed: readonly Removed[] = [];

  /** The latest last. */
  get people(): Member[] {
    return this.#removed.map(({ aliases: _, ...member }) => member);
  }

  get saved(): Removed[] {
    return this.#removed.flatMap((each) => {
      const aliases = each.aliases.filter(isLasting);
      return aliases[0] ? { ...each, aliases, person: aliases[0] } : [];
    });
  }

  restore(saved: readonly Removed[]): void {
    this.#removed = saved;
  }

  has({ aliases }: Client): boolean {
    return this.#removed.some((each) => each.aliases.some((alias) => aliases.includes(alias)));
  }

  add(member: Member, aliases: string[]): void {
    this.#removed = [...this.#removed, { ...member, aliases }].slice(-MOST_PEOPLE);
  }

  delete(person: string): void {
    this.#removed = this.#removed.filter((each) => each.person !== person);
  }
}
