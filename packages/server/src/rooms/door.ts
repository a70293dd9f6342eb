import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import type { Room } from "./room.ts";

const MOST_MARKS = 300;

/** An address is not among them: a classroom shares one. */
function marksOf(profile: string | null, name: string | undefined, id?: string): string[] {
  return Object.entries({ profile, name, id }).flatMap(([kind, value]) => (value ? `${kind} ${value}` : []));
}

/** Lets a room's host send someone away, and keeps them out under the same profile, name or connection. */
export class Door {
  #barred: string[] = [];

  constructor(private readonly room: Room) {}

  check({ profile, name, id }: Peer): void {
    if (marksOf(profile, name, id).some((mark) => this.#barred.includes(mark)))
      throw new Refusal("removed", { given: this.room.code });
  }

  remove(asker: Peer, { seat, id }: ClientMessageOf<"remove">): void {
    const { room } = this;
    const { seating } = room;
    if (seating.host?.peer !== asker) throw new Refusal("not_host");
    const named = room.peers.find((each) => each.id === id);
    const player = seat === undefined ? named && seating.of(named) : seating.at(seat);
    const peer = player ? player.peer : named;
    if ((!player && !peer) || peer === asker) throw new Refusal("no_such_person");
    // Otherwise it would be a way to win.
    if (player && room.matchIsOn) throw new Refusal("match_on");
    const marks = marksOf(peer?.profile ?? player?.profile ?? null, peer?.name ?? player?.names[0], peer?.id);
    if (!player?.botLevel) this.#barred = [...this.#barred, ...marks].slice(-MOST_MARKS);
    if (peer) room.leave(peer);
    else if (player) room.unseat(player, "forfeit");
    peer?.removed(new Refusal("removed", { given: room.code }));
  }
}
