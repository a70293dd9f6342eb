import type { Named, RoomMessage } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { memoize } from "../state/memoize.ts";
import { type Action, action, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation" | "chat">;

export interface PersonRow {
  readonly name: string;
  readonly actions: readonly Action[];
}

export interface ChatBox {
  readonly isOpen: boolean;
  readonly unread: number;
  /** Whether anyone else is in the room, or has written in the chat. */
  readonly hasOthers: boolean;
  /** Oldest first. A seat is null for a spectator. */
  readonly lines: readonly {
    readonly key: number;
    readonly name: string;
    /** The suffix of `name`, such as "(guest)", that must survive truncation. */
    readonly mark: string;
    readonly seat: number | null;
    readonly text: string;
  }[];
  readonly field: Field;
  /** Those who can be muted or removed. */
  readonly people: readonly PersonRow[];
}

type Someone = Named & { readonly id?: string; readonly seat?: number };

/** A seated player is known by their seat, and anyone else by their connection, so one who copies a name gets a row of their own. */
function peopleIn(parts: UsedParts, room: RoomMessage): PersonRow[] {
  const { client, chat, text } = parts;
  const { line = [], watchers = [] } = client.presence ?? {};
  const seated = room.seats.flatMap((each, seat) =>
    each && !each.botLevel && !room.you.includes(seat) ? [{ ...each, seat }] : [],
  );
  const speakers = chat.received
    .flatMap(({ from, seat }) => (seat !== null && room.seats[seat]?.name === from.name ? [] : from))
    .reverse();
  const unseated = new Map([...line, ...watchers, ...speakers].reverse().map((person) => [person.id, person]));
  unseated.delete(client.id ?? "");
  const all: Someone[] = [...seated, ...[...unseated.values()].reverse()];
  return all.map(({ id, seat, ...named }) => {
    const key = id ?? `seat-${seat}`;
    const whom = { ...named, id, isSeated: seat !== undefined };
    const mute = action(`mute-${key}`, chat.isMuted(whom) ? text.chat.unmute : text.chat.mute, () =>
      chat.toggleMute(whom),
    );
    const remove = action(`remove-${key}`, chat.isRemoving(key) ? text.chat.confirm : text.chat.remove, () => {
      if (chat.confirmRemoval(key)) client.send({ type: "remove", id, seat });
    });
    const mayRemove = isHost(room) && (seat === undefined || !parts.client.matchIsOn);
    return { name: nameText(text, named), actions: mayRemove ? [remove, mute] : [mute] };
  });
}

function boxOf(parts: UsedParts): ChatBox | null {
  const { chat, text, client, navigation } = parts;
  const { room } = client;
  if (!room || !chat.isAvailable) return null;
  const people = peopleIn(parts, room);
  const lines = chat.lines.map(({ key, from, seat, text: said }) => ({
    key,
    name: nameText(text, from),
    mark: from.guest ? text.profile.guest("").trim() : "",
    seat,
    text: said,
  }));
  const othersWatching = (client.presence?.spectators ?? 0) - Number(room.you.length === 0);
  return {
    isOpen: navigation.has("chat"),
    unread: chat.unread,
    hasOthers: people.length > 0 || lines.length > 0 || othersWatching > 0,
    lines,
    field: {
      kind: "field",
      id: "say",
      label: text.chat.say,
      value: chat.unsent,
      submitLabel: text.chat.send,
      clearsOnSubmit: true,
      submit: (typed) => chat.say(typed) && client.isPlaying && navigation.close("chat"),
    },
    people,
  };
}

export const chatBox = memoize(
  ({ client, chat, navigation, preferences, text }: UsedParts) => [
    client.room,
    client.presence,
    preferences,
    text,
    chat.revision,
    navigation.has("chat"),
    chat.unread,
    chat.unsent,
  ],
  boxOf,
);
