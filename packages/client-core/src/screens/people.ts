import type { Identified, RoomMessage, Whom } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { type Action, action } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";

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

function roleOf({ client, text: { people, lobby } }: UsedParts, room: RoomMessage, someone: Someone): string {
  const { seat, person, display } = someone;
  const place = client.presence?.line?.findIndex((each) => keyOf(each) === keyOf(someone)) ?? -1;
  const unseated = display ? people.display : place < 0 ? people.watching : people.queued(place + 1);
  const hosts = seat === undefined ? person !== undefined && person === room.watchingHost?.person : seat === room.host;
  return [seat === undefined ? unseated : people.playing, hosts && lobby.host].filter(Boolean).join(" · ");
}

/** Nothing can be done about a player during a match, since that would be a way to win; but the role can be handed on. */
function hostActions({ client, navigation, text }: UsedParts, room: RoomMessage, someone: Someone): Action[] {
  if (!isHost(room)) return [];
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
  const mayMove = person !== undefined && !display && !client.matchIsOn;
  return [
    ...offer(mayMove && isSeated, "move", people.toAudience, { type: "move", to: "audience", ...whom }),
    ...offer(mayMove && !isSeated && room.seats.includes(null), "move", people.toSeat, {
      type: "move",
      to: "seat",
      ...whom,
    }),
    ...offer(person !== undefined && !display && !bot, "host", people.makeHost, { type: "host", ...whom }),
    ...offer(!isSeated || !client.matchIsOn, "remove", people.remove, { type: "remove", ...whom }),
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
    return { key, name: nameText(text, someone), role: roleOf(parts, room, someone), actions: actions.flat() };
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

/** What the host can do about the person whom they have chosen from the list. */
export function personDialog(parts: UsedParts, room: RoomMessage): Dialog | null {
  const { navigation, text } = parts;
  const row = navigation.find("person")?.row;
  if (row === undefined) return null;
  const someone = othersIn(parts, room).find((each) => keyOf(each) === row);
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
