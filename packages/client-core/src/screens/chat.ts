import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import type { Chat } from "../state/chat.ts";
import { memoize } from "../state/memoize.ts";
import type { Field } from "./controls.ts";
import type { Parts } from "./parts.ts";
import { type PersonRow, peopleIn } from "./people.ts";
import { spectatorNameField } from "./player-controls.ts";

type UsedParts = Parts<"client" | "navigation" | "chat" | "account" | "platform">;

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
  /** For a spectator of a match. A lobby has a name field of its own. */
  readonly name: Field | null;
  readonly people: readonly PersonRow[];
}

export function chatLines(text: Text, chat: Chat): ChatBox["lines"] {
  return chat.lines.map(({ key, from, seat, text: said }) => ({
    key,
    name: nameText(text, from),
    mark: from.guest ? text.profile.guest("").trim() : "",
    seat,
    text: said,
  }));
}

export function sayField(text: Text, chat: Chat, onSent?: () => void): Field {
  return {
    kind: "field",
    id: "say",
    label: text.chat.say,
    // Read again after `submit`, it is the line that could not be sent.
    get value() {
      return chat.unsent;
    },
    submitLabel: text.chat.send,
    clearsOnSubmit: true,
    submit: (typed) => chat.say(typed) && onSent?.(),
  };
}

function boxOf(parts: UsedParts): ChatBox | null {
  const { chat, text, client, navigation } = parts;
  const { room } = client;
  if (!room || !chat.isAvailable) return null;
  const people = peopleIn(parts, room);
  const lines = chatLines(text, chat);
  const othersWatching = (client.presence?.spectators ?? 0) - Number(room.you.length === 0);
  return {
    isOpen: navigation.has("chat"),
    unread: chat.unread,
    hasOthers: people.length > 0 || lines.length > 0 || othersWatching > 0,
    lines,
    field: sayField(text, chat, () => client.isPlaying && navigation.close("chat")),
    name: room.phase === "lobby" || navigation.has("lobby") ? null : spectatorNameField(parts, room),
    people,
  };
}

export const chatBox = memoize(
  ({ client, chat, account, navigation, preferences, text }: UsedParts) => [
    client.room,
    client.presence,
    client.people,
    account.name,
    navigation.has("lobby"),
    preferences,
    text,
    chat.revision,
    navigation.has("chat"),
    chat.unread,
    chat.unsent,
  ],
  boxOf,
);
