import { hasManySeats } from "@wellduel/engine";
import {
  CLIENT_MESSAGES,
  type ClientMessageOf,
  cleanName,
  encode,
  excerpt,
  normalCode,
  Refusal,
} from "@wellduel/protocol";
import * as z from "zod/mini";
import type { Client } from "../../clients/client.ts";
import type { ResultStore } from "../../journal/result-store.ts";
import type { BotPool } from "../../rooms/bot-pool.ts";
import type { RoomDirectory } from "../../rooms/directory.ts";
import { listFor } from "../../rooms/listing.ts";
import type { Room } from "../../rooms/room.ts";
import { gameOf, newSetup } from "../../rooms/setup.ts";
import { codeOfToken } from "../../support/codes.ts";
import type { Profiles } from "../profiles.ts";
import { chargeForAnswer, chargeForBroadcast, type Handlers, type Sender } from "./handler.ts";

export interface EntryDependencies {
  readonly directory: RoomDirectory;
  readonly botPool: Pick<BotPool, "ensureCapacity">;
  readonly results: Pick<ResultStore, "checkMatchMayStart"> | undefined;
  readonly profiles: Pick<Profiles, "ratingOf">;
}

const { create, join, watch, resume } = CLIENT_MESSAGES;
/** A message that enters a room. */
export const entry = z.discriminatedUnion("type", [create, join, watch, resume]);
export type Entry = z.infer<typeof entry>;

/** Playing a bot is a way to wait for a quick match, and so is coming back to that game. */
export function staysQueued(entry: Entry): boolean {
  return entry.type === "resume" || (entry.type === "create" && (entry.bots ?? []).length > 0);
}

/** A new room's setup, and the names for its creator's seats. Throws a refusal if the room is not possible here. */
export function planRoom(
  { botPool, results }: Pick<EntryDependencies, "botPool" | "results">,
  client: Client,
  { seats = 2, partner, bots = [], ready, ...change }: ClientMessageOf<"create">,
) {
  const { address } = client.connection;
  const own = partner === undefined ? [client.name] : [client.name, cleanName(partner)];
  const names = bots.length === seats && partner === undefined ? [] : own;
  if (names.length + bots.length > seats)
    throw new Refusal("bad_field", { field: "seats", expected: 'enough for the "partner" and the "bots"' });
  if (partner !== undefined && hasManySeats(seats))
    throw new Refusal("not_in_rules", { field: "seats", expected: "2" });
  const setup = newSetup(seats, change);
  if (!client.canShow(gameOf(setup))) throw new Refusal("needs_update");
  if (setup.settings.rated && (partner !== undefined || bots.length > 0 || client.bot || client.profile === null))
    throw new Refusal("rated_players");
  if (ready || bots.length > 0) results?.checkMatchMayStart(address);
  botPool.ensureCapacity(bots.length, address);
  return { setup, names };
}

/** Messages that find a room, enter one or leave one. */
export function entryHandlers({ directory, botPool, results, profiles }: EntryDependencies) {
  async function find({ client, limits }: Sender, typed: string): Promise<Room> {
    const code = normalCode(typed);
    const room = await limits.guesses.attempt(() => directory.find(code));
    if (!room) throw new Refusal("no_room", { given: excerpt(code) });
    room.members.checkMayEnter(client, "spectator");
    return room;
  }

  return {
    async list({ client }) {
      const rooms = listFor(client.features, await directory.list());
      client.connection.send(encode({ type: "rooms", rooms }));
    },

    async create({ client, membership }, message) {
      const { bots = [], ready } = message;
      const { setup, names } = planRoom({ botPool, results }, client, message);
      const room = await directory.create(setup, client.connection.address);
      const enter = () => {
        if (names.length > 0) room.members.sit(client, names);
        else room.members.watch(client);
        for (const level of bots) room.lobby.addBot(client, level);
        if (names.length > 0 && ready) room.lobby.setReady(client, true, { agreesToRating: true });
      };
      membership.enter(room, enter, { staysQueued: staysQueued(message) });
    },

    async join(sender, { code }) {
      const { client, membership } = sender;
      const room = await find(sender, code);
      // A newcomer clears the last result, so that must be announced first.
      await room.view.storing;
      chargeForBroadcast(sender, room).members.checkMayEnter(client, "player");
      if (room.view.seatsOf(client).length > 0) room.sendEverything(client);
      else membership.enter(room, () => room.members.join(client));
    },

    async watch(sender, { code }) {
      const room = await find(sender, code);
      sender.membership.enter(chargeForAnswer(sender, room), () => room.members.watch(sender.client));
    },

    async resume(sender, message) {
      const { token } = message;
      const { client, membership, limits } = sender;
      const room = await limits.guesses.attemptToken(async () => {
        const found = await directory.find(codeOfToken(token));
        return found?.view.hasToken(token) ? found : undefined;
      });
      if (!room) throw new Refusal("bad_token");
      room.members.checkMayResume(client, token);
      membership.enter(chargeForBroadcast(sender, room), () => room.members.resume(client, token), {
        staysQueued: staysQueued(message),
      });
    },

    leave({ client, membership }, { code }) {
      const { room } = membership;
      const isMeant = code === undefined || normalCode(code) === room?.code;
      const go = () => {
        if (isMeant && membership.room === room) membership.leave({ staysQueued: true });
        client.connection.reply(encode({ type: "left" }));
      };
      // Forfeiting before going lets the one who leaves hear the result too.
      return room && isMeant ? room.play.forfeit(client, go) : go();
    },

    async queue({ client, membership }, { queued }) {
      if (!queued) return membership.setQueued(null);
      const rating = await profiles.ratingOf(client);
      const view = membership.room?.view;
      if (view?.matchOrSeriesIsOn && view.hasOpponent(client)) throw new Refusal("match_on");
      results?.checkMatchMayStart(client.connection.address);
      membership.setQueued(rating);
    },
  } satisfies Partial<Handlers>;
}
