const MOST_KEYS = 300;

/** What a person can be recognised by. An address is not among them, because a classroom shares one. */
interface Identifiers {
  readonly profile: string | null;
  readonly name: string | undefined;
  readonly id?: string;
}

function keysOf({ profile, name, id }: Identifiers): string[] {
  return Object.entries({ profile, name, id }).flatMap(([kind, value]) => (value ? `${kind} ${value}` : []));
}

/** Whom a room's host has removed. They stay out under the same profile, name or connection. */
export class RoomBans {
  #keys: string[] = [];

  has(person: Identifiers): boolean {
    return keysOf(person).some((key) => this.#keys.includes(key));
  }

  add(person: Identifiers): void {
    this.#keys = [...this.#keys, ...keysOf(person)].slice(-MOST_KEYS);
  }
}
