import type { Named, RoomMessage } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { isHost } from "../net/standing.ts";
import { remembered } from "../remembered.ts";
import { nameText } from "../text/names.ts";
import { type Action, action, type Field } from "./controls.ts";

export interface PersonRow {
  readonly name: string;
  readonly actions: readonly Action[];
}

export interface ChatBox {
  readonly isOpen: boolean;
  readonly unread: number;
  /** Whether anyone else who could talk is here, or has been. */
  readonly hasCompany: boolean;
  /** Oldest first. A seat is null for a spectator. */
  readonly lines: readonly {
    readonly key: number;
    readonly name: string;
    readonly seat: number | null;
    readonly text: string;
  }[];
  readonly field: Field;
  /** Those who can be muted or removed. */
  readonly people: readonly PersonRow[];
}

type Someone = Named & { readonly id?: string; readonly seat?: number };

function peopleIn(app: App, room: RoomMessage): PersonRow[] {
  const { client, conversation, text } = app;
  const { line = [], watchers = [] } = client.presence ?? {};
  const seated = room.seats.flatMap((each, seat) =>
    each && !each.botLevel && !room.you.includes(seat) ? [{ ...each, seat }] : [],
  );
  const speakers = conversation.speakers
    .filter(({ name }) => !room.you.some((seat) => room.seats[seat]?.name === name))
    .reverse();
  const all: Someone[] = [...seated, ...line, ...watchers, ...speakers];
  const others = all.filter(({ id }) => id === undefined || id !== client.id);
  return others
    .filter(({ name }, index) => others.findIndex((each) => each.name === name) === index)
    .map(({ id, seat, ...named }) => {
      const { name } = named;
      const mute = action(`mute-${name}`, conversation.isMuted(name) ? text.chat.unmute : text.chat.mute, () =>
        conversation.toggleMute(name),
      );
      const remove = action(`remove-${name}`, text.chat.remove, () => client.send({ type: "remove", id, seat }));
      const mayRemove = isHost(room) && (seat === undefined || !app.matchIsOn);
      return { name: nameText(text, named), actions: mayRemove ? [mute, remove] : [mute] };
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
    seat,
    text: said,
  }));
  const othersWatching = (client.presence?.spectators ?? 0) - Number(room.you.length === 0);
  return {
    isOpen: conversation.isOpen,
    unread: conversation.unread,
    hasCompany: people.length > 0 || lines.length > 0 || othersWatching > 0,
    lines,
    field: {
      kind: "field",
      id: "say",
      label: text.chat.say,
      value: conversation.unsent,
      submitLabel: text.chat.send,
      isSpent: true,
      submit: (typed) => conversation.say(typed),
    },
    people,
  };
}

export const chatBox = remembered(
  ({ client, conversation, preferences, text }) => [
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
