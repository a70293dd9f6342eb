import { hasManySeats } from "@wellduel/engine";
import type { Identified, RoomMessage, Whom } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { type Action, action } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";
import { teamOf } from "./teams.ts";

type UsedParts = Parts<"client" | "navigation" | "chat">;

export interface PersonRow {
  readonly key: string;
  readonly name: string;
  /** Such as "playing", or "watching · host". */
  readonly role: string;
  readonly actions: readonly Action[];
}

type Someone = Identified & Whom & { readonly display?: boolean | undefined };

const keyOf = ({ person, id, seat }: Someone) => person ?? id ?? `seat-${seat}`;

/** Two windows of one person may each have a seat, and the server's bots are all one person. */
export const seatKey = ({ person }: Identified, seat: number) => `${person}@${seat}`;

/** With many seats, a seated player may have no board in the match. */
const isInMatch = ({ client }: UsedParts, { seats }: RoomMessage, seat: number | undefined) =>
  client.matchIsOn && seat !== undefined && (!hasManySeats(seats.length) || seats[seat]?.playing === true);

/** The other people in the room, once each however many windows they have open: players, the seat queue, and then the rest. */
function othersIn({ client, chat }: UsedParts, room: RoomMessage): Someone[] {
  const { line = [], watchers = [] } = client.presence ?? {};
  const seated = room.seats.flatMap((each, seat) =>
    each && !each.botLevel && !room.you.includes(seat) ? [{ ...each, seat }] : [],
  );
  // A server of the first release lists its spectators only to the host.
  const speakers = chat.received.flatMap(({ from, seat }) => (seat === null && from.person === undefined ? from : []));
  const spectators = [...(client.people?.spectators ?? watchers), ...speakers];
  const displaysLast = spectators.toSorted((a, b) => Number(a.display ?? false) - Number(b.display ?? false));
  const all: Someone[] = [...seated, room.watchingHost ?? [], ...line, ...displaysLast].flat();
  return all.filter(
    (each, index) => !client.isSelf(each) && all.findIndex((other) => keyOf(other) === keyOf(each)) === index,
  );
}

function roleOf(parts: UsedParts, room: RoomMessage, someone: Someone): string {
  const { client, text } = parts;
  const { people, lobby } = text;
  const { seat, person, display } = someone;
  const place = client.presence?.line?.findIndex((each) => keyOf(each) === keyOf(someone)) ?? -1;
  const unseated = display ? people.display : place < 0 ? people.watching : people.queued(place + 1);
  const hosts = seat === undefined ? person !== undefined && person === room.watchingHost?.person : seat === room.host;
  const seated = client.matchIsOn && !isInMatch(parts, room, seat) ? people.sittingOut : people.playing;
  const team = teamOf(text, room.seats[seat ?? -1]?.team);
  return [seat === undefined ? unseated : seated, team?.name, hosts && lobby.host].filter(Boolean).join(" · ");
}

/** Moving or removing a player during a match would be a way to win. With many seats, a host who is not in play may remove one. */
function hostActions(parts: UsedParts, room: RoomMessage, someone: Someone): Action[] {
  if (!isHost(room)) return [];
  const { client, navigation, text } = parts;
  const { people } = text;
  const { seat, person, id, bot, display } = someone;
  const whom = person === undefined ? { seat, id } : { person };
  const offer = (isPossible: unknown, name: string, label: string, message: Parameters<typeof client.send>[0]) => {
    const run = () => {
      client.send(message);
      navigation.close("person");
    };
    return isPossible ? [action(name, label, run)] : [];
  };
  const isSeated = seat !== undefined;
  const isPlaying = isInMatch(parts, room, seat);
  const mayMove = person !== undefined && !display && !isPlaying;
  const mayRemove = !isPlaying || (hasManySeats(room.seats.length) && !client.isPlaying);
  // A seat that is left during a match stays taken until its end.
  const isHeld = (index: number) => client.matchIsOn && room.departed?.some((each) => each.seat === index);
  const hasFreeSeat = room.seats.some((each, index) => !each && !isHeld(index));
  return [
    ...offer(mayMove && isSeated, "move", people.toAudience, { type: "move", to: "audience", ...whom }),
    ...offer(mayMove && !isSeated && hasFreeSeat, "move", people.toSeat, {
      type: "move",
      to: "seat",
      ...whom,
    }),
    ...offer(person !== undefined && !display && !bot, "host", people.makeHost, { type: "host", ...whom }),
    ...offer(mayRemove, "remove", people.remove, { type: "remove", ...whom }),
  ];
}

export function peopleIn(parts: UsedParts, room: RoomMessage): PersonRow[] {
  const { client, chat, navigation, text } = parts;
  const { people } = text;
  const present = othersIn(parts, room).map((someone) => {
    const key = keyOf(someone);
    const manage = action(`manage-${key}`, people.manage, () => {
      navigation.open({ kind: "person", row: key });
      navigation.close("chat");
    });
    const mute = action(`mute-${key}`, chat.isMuted(someone) ? people.unmute : people.mute, () =>
      chat.toggleMute(someone),
    );
    const actions = [
      hostActions(parts, room, someone).length > 0 ? manage : [],
      chat.isAvailable && !someone.display ? mute : [],
    ];
    const name = nameText(text, someone, hasManySeats(room.seats.length) ? someone.seat : undefined);
    return { key, name, role: roleOf(parts, room, someone), actions: actions.flat() };
  });
  const removed = (isHost(room) ? (client.people?.removed ?? []) : [])
    .toReversed()
    .map(({ person = "", ...named }) => ({
      key: `removed-${person}`,
      name: nameText(text, named),
      role: people.removed,
      actions: [action(`readmit-${person}`, people.readmit, () => client.send({ type: "readmit", person }))],
    }));
  return [...present, ...removed];
}

/** What the host can do about this person. Without one, it says that they have gone. */
export function dialogAbout(parts: UsedParts, room: RoomMessage, someone: Someone | undefined): Dialog {
  const { navigation, text } = parts;
  const actions = someone ? hostActions(parts, room, someone) : [];
  const removal = actions.some(({ id }) => id === "remove") ? [text.people.removalNote] : [];
  return {
    id: "person",
    title: someone ? nameText(text, someone) : text.people.title,
    lines: someone ? removal : [text.errors.no_such_person({})],
    table: [],
    actions: [action("back", text.back, () => navigation.close("person")), ...actions],
  };
}

/** For the person whom the host has chosen from the list. */
export function personDialog(parts: UsedParts, room: RoomMessage): Dialog | null {
  const row = parts.navigation.find("person")?.row;
  const isChosen = (someone: Someone) => keyOf(someone) === row;
  return row === undefined ? null : dialogAbout(parts, room, othersIn(parts, room).find(isChosen));
}
