import { type Cancel, isLasting } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Member, Player, RosterView } from "./roster.ts";

/**
 * Who runs a room: its creator, seated or not, until they hand the role on or go. It then passes to the person who has
 * been seated longest. While no person is seated, it is kept for the one who had it.
 */
export class Host {
  #chosen: Member | null = null;
  /** Where they were last seen. A seat or a connection keeps the role when its person changes, as with a new profile. */
  #lastSeen: Player | Client | undefined;
  /** While a host who was watching is expected back. */
  #cancelWait: Cancel | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players" | "humans" | "spectators" | "memberOf" | "at">,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly onNotBack: () => void,
    /** A tournament's room has no host. */
    private readonly isWanted = true,
  ) {}

  /** With no person to run the room, a seated bot does. */
  get current(): Member | null {
    const { roster } = this;
    if (!this.isWanted) return null;
    const holder = this.#find() ?? (this.#cancelWait ? undefined : (roster.humans[0] ?? roster.players[0]));
    return holder ? roster.memberOf(holder) : this.#cancelWait && this.#chosen;
  }

  get seat(): number | null {
    const person = this.current?.person;
    return this.roster.players.find((player) => player.person === person)?.seats[0] ?? null;
  }

  /** The chosen person is in the room, or is expected back. */
  get isPresent(): boolean {
    return this.#cancelWait !== null || this.#find() !== undefined;
  }

  is(client: Client): boolean {
    return !client.quiet && client.person === this.current?.person;
  }

  choose(holder: Player | Client): void {
    if (!this.isWanted) return;
    this.stop();
    this.#lastSeen = holder;
    this.#chosen = this.roster.memberOf(holder);
  }

  /** Only a room's creator can be in it before any player. */
  spectatorCame(client: Client): void {
    if (!this.#chosen && this.roster.players.length === 0 && !client.quiet && !client.bot) this.choose(client);
  }

  /** If this person has the role, it is kept for them a while, though they are neither seated nor watching. */
  expectBack(person: string): void {
    if (person !== this.#chosen?.person) return;
    this.#cancelWait ??= this.runtime.clock.after(this.runtime.limits.reclaimMs, () => {
      this.#cancelWait = null;
      this.onNotBack();
    });
  }

  /** Call it after the roster changes. */
  reconcile(): void {
    const holder = this.#find() ?? (this.#cancelWait ? undefined : this.roster.humans[0]);
    if (holder) this.choose(holder);
    else this.#lastSeen = undefined;
  }

  get saved(): RoomSnapshot["host"] {
    const { seat } = this;
    if (seat !== null && !this.current?.bot) return { seat };
    return this.#chosen && isLasting(this.#chosen.person) ? this.#chosen : undefined;
  }

  restore(saved: RoomSnapshot["host"]): void {
    const player = saved && "seat" in saved ? this.roster.at(saved.seat) : undefined;
    if (player) this.choose(player);
    if (!saved || "seat" in saved) return;
    this.#chosen = saved;
    this.expectBack(saved.person);
  }

  stop(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
  }

  #find(): Player | Client | undefined {
    const { players, spectators } = this.roster;
    const last = this.#lastSeen;
    if (last && ("seats" in last ? players.includes(last) : spectators.has(last))) return last;
    const isChosen = ({ person }: Player | Client) => person === this.#chosen?.person;
    if (!this.#chosen) return undefined;
    return players.find(isChosen) ?? [...spectators].find((client) => !client.quiet && isChosen(client));
  }
}

export type HostView = Pick<Host, "current" | "seat" | "is" | "isPresent" | "saved">;
