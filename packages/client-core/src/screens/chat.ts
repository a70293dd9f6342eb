import type { Named, RoomMessage } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { isHost } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { memoize } from "../state/memoize.ts";
import { type Action, action, type Field } from "./controls.ts";

export interface PersonRow {
  readonly name: string;
  readonly actions: readonly Action[];
}

export interface ChatBox {
  readonly isOpen: boolean;
  readonly unread: number;
  /** Whether anyone else who could talk is here, or has been. */
  readonly hasOthers: boolean;
  /** Oldest first. A seat is null for a spectator. */
  readonly lines: readonly {
    readonly key: number;
    readonly name: string;
    /** The end of the name that must not be cut off. */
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
function peopleIn(app: App, room: RoomMessage): PersonRow[] {
  const { client, conversation, text } = app;
  const { line = [], watchers = [] } = client.presence ?? {};
  const seated = room.seats.flatMap((each, seat) =>
    each && !each.botLevel && !room.you.includes(seat) ? [{ ...each, seat }] : [],
  );
  const speakers = conversation.received
    .flatMap(({ from, seat }) => (seat !== null && room.seats[seat]?.name === from.name ? [] : from))
    .reverse();
  const standing = new Map([...line, ...watchers, ...speakers].reverse().map((person) => [person.id, person]));
  standing.delete(client.id ?? "");
  const all: Someone[] = [...seated, ...[...standing.values()].reverse()];
  return all.map(({ id, seat, ...named }) => {
    const key = id ?? `seat-${seat}`;
    const whom = { ...named, id, isSeated: seat !== undefined };
    const mute = action(`mute-${key}`, conversation.isMuted(whom) ? text.chat.unmute : text.chat.mute, () =>
      conversation.toggleMute(whom),
    );
    const remove = action(`remove-${key}`, conversation.removing === key ? text.chat.confirm : text.chat.remove, () => {
      if (conversation.confirmRemoval(key)) client.send({ type: "remove", id, seat });
    });
    const mayRemove = isHost(room) && (seat === undefined || !app.matchIsOn);
    return { name: nameText(text, named), actions: mayRemove ? [remove, mute] : [mute] };
  });
}

function boxOf(app: App): ChatBox | null {
  const { conversation, text, client } = app;
  const { room } = client;
  if (!room || !conversation.isOffered) return null;
  const people = peopleIn(app, room);
  const lines = conversation.lines.map(({ key, from, seat, text: said }) => ({
    key,
    name: nameText(text, from),
    mark: from.guest ? text.profile.guest("").trim() : "",
    seat,
    text: said,
  }));
  const othersWatching = (client.presence?.spectators ?? 0) - Number(room.you.length === 0);
  return {
    isOpen: conversation.isOpen,
    unread: conversation.unread,
    hasOthers: people.length > 0 || lines.length > 0 || othersWatching > 0,
    lines,
    field: {
      kind: "field",
      id: "say",
      label: text.chat.say,
      value: conversation.unsent,
      submitLabel: text.chat.send,
      clearsOnSubmit: true,
      submit: (typed) => conversation.say(typed),
    },
    people,
  };
}

export const chatBox = memoize(
  ({ client, conversation, preferences, text }: App) => [
    client.room,
    client.presence,
    preferences,
    text,
    conversation.revision,
    conversation.isOpen,
    conversation.unread,
    conversation.unsent,
  ],
  boxOf,
);
