import {
  decodeClientMessage,
  ERROR_MESSAGES,
  encodeRefusal,
  FEATURES,
  Refusal,
  SERVER_MESSAGES,
} from "@wellduel/protocol";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod/mini";
import { PlainClient } from "../common/plain-client.ts";
import { released, releasedClient, request, until, virtualServer } from "./support.ts";

describe("the release's client can read", () => {
  test("every type of message, and follows compact states to the same boards as plain ones", async () => {
    const server = await virtualServer({ house: { name: "Den", welcome: "Be kind" } });
    const ada = await releasedClient(server, { name: "Ada", echo: true });
    const bob = await releasedClient(server, { name: "Bob", compact: false });
    const cy = await releasedClient(server, { name: "Cy", bot: true });
    expect(ada.last("welcome").server).toEqual({ name: "Den", welcome: "Be kind" });
    await ada.ask({ type: "claim", name: "Ada" }, "profile");
    await bob.ask({ type: "claim", name: "Bob" }, "profile");
    for (const player of [ada, bob]) await player.ask({ type: "queue", queued: true }, "queue");
    await ada.reaches("playing");

    const { rooms } = await cy.ask({ type: "list" }, "rooms");
    await cy.ask({ type: "watch", code: rooms[0].code }, "room");
    cy.send({ type: "line", waiting: true });
    await until(server, () => cy.last("presence")?.line?.length === 1);
    await cy.ask({ type: "chat", text: "Good luck" }, "chat");
    await cy.ask({ type: "restart" }, "error");
    await request(server, "POST /api/admin/announce", { body: { subject: "Closing soon" } });

    const { epoch } = ada.messages.findLast((message) => message.epoch !== undefined);
    const { frame, seq } = ada.boards[ada.room.you[0]].echo;
    const drop = { key: "hard", down: true, seat: ada.room.you[0], seq: seq + 1, frame: frame + 1, piece: 0 };
    ada.socket.send(released.packKeys({ epoch, frame: frame + 1, inputs: [drop] }));
    await until(server, () => bob.boards[drop.seat].pieces === 1);
    bob.send({ type: "input", key: "hold", down: true });
    bob.topOut();
    for (const client of [ada, bob, cy]) await client.hasStoredResult();

    const withoutEcho = ({ boards }) => boards.map(({ echo, ...board }) => board);
    for (const compact of [ada, cy]) expect(withoutEcho(compact)).toEqual(withoutEcho(bob));
    expect(ada.texts.filter((text) => text.startsWith("~"))).not.toEqual([]);
    expect(ada.room.result.players[0].rating).toBeDefined();
    await cy.ask({ type: "leave" }, "left");
    await until(server, () => cy.last("ping"));

    const sent = new Set([ada, bob, cy].flatMap(({ messages }) => messages.map(({ type }) => type)));
    const needsFeature = (type) => FEATURES.includes(type) || type.startsWith("tournament");
    const withoutFeatures = Object.keys(SERVER_MESSAGES).filter((type) => !needsFeature(type));
    expect(sent, "Make this test send each new type").toEqual(new Set(withoutFeatures));
    expect([...sent]).toEqual(expect.arrayContaining(Object.keys(released.SERVER_MESSAGES)));
  });

  test("every error", () => {
    const detail = { field: "level", expected: "a number", given: "K7QX2", min: 1, max: 5 };
    for (const code of Object.keys(ERROR_MESSAGES)) {
      const read = released.decodeServerMessage(encodeRefusal(new Refusal(code, detail)));
      expect(read).toMatchObject({ type: "error", detail, ...(code in released.ERROR_MESSAGES && { code }) });
    }
  });

  const NONE = { burst: 0, perSecond: 1e-6 };
  const solo = { type: "create", seats: 1, ready: true };
  const idleBots = { nameOf: () => "Bot", start: () => () => {} };

  /**
   * By each error added since: the limits and the message that bring it about, and the code that the client gets. It waits
   * for a room until it gets a code that it knows, so a refused room needs one.
   */
  const NEW_ERRORS = {
    requests_too_fast: [{ requests: { ...NONE, burst: 1 } }, { type: "claim", name: "Ada" }, "requests_too_fast"],
    address_too_fast: [{ guaranteedRequests: NONE, requestsPerAddress: NONE }, { type: "list" }, "address_too_fast"],
    connections_too_fast: [{ newConnectionsPerAddress: { ...NONE, burst: 1 } }, null, "connections_too_fast"],
    log_full: [{ logSize: 30 }, solo, "log_full"],
    rooms_too_fast: [{ newRooms: NONE }, solo, "too_many_rooms"],
    address_room_limit: [{ roomsPerAddress: 0 }, solo, "too_many_rooms"],
    address_bot_limit: [{ bots: 2, botShare: 0.5 }, { type: "create", bots: [1, 1] }, "too_many_bots"],
    address_storage_limit: [{ storedBytesPerAddress: NONE }, solo, "overloaded"],
    needs_update: [{}, { type: "create", seats: 3 }, "needs_update"],
    results_waiting: [{ waitingResults: 0 }, solo, "overloaded"],
  };

  /** Only a cluster gives these, so tools/simulator/cluster brings them about. */
  const NEW_CLUSTER_ERRORS = ["node_full", "node_silent"];

  /** These answer only messages and fields that the release's clients never send. */
  const NEW_MESSAGES_ERRORS = [
    ..."others_need_update seats_in_use one_side no_such_team bad_target bad_follow".split(" "),
    ..."series_on rated_settings rated_players rated_not_agreed rated_limit".split(" "),
    ..."no_tournament needs_tournaments needs_profile not_watching not_organiser already_entered not_entered".split(
      " ",
    ),
    ..."kept_out tournament_full too_few_entrants tournament_phase bad_pairing would_undo too_many_acts".split(" "),
    ..."too_many_bot_entrants address_tournament_limit too_many_tournaments".split(" "),
    ..."not_practice position_kind position_lost".split(" "),
  ];

  /** The test of the release's client in a tournament's room, below, brings this about. */
  const NEW_ROOM_ERRORS = ["tournament_room"];

  /** These answer no request, so no client waits on them. */
  const NEW_UNPROMPTED_ERRORS = ["profile_deleted"];

  /** These answer `pause`, for which no client awaits an answer. */
  const NEW_PAUSE_ERRORS = ["pauses_spent"];

  test("the errors added since, all of which are listed here", () => {
    const added = Object.keys(ERROR_MESSAGES).filter((code) => !(code in released.ERROR_MESSAGES));
    expect(
      new Set([
        ...Object.keys(NEW_ERRORS),
        ...NEW_CLUSTER_ERRORS,
        ...NEW_MESSAGES_ERRORS,
        ...NEW_ROOM_ERRORS,
        ...NEW_UNPROMPTED_ERRORS,
        ...NEW_PAUSE_ERRORS,
      ]),
    ).toEqual(new Set(added));
  });

  test("a rated tournament's room, in which it watches and cannot queue for a seat", async () => {
    const server = await virtualServer();
    const players = [new PlainClient(server.url), new PlainClient(server.url)];
    for (const [index, player] of players.entries()) {
      onTestFinished(() => player.close());
      await player.hello({ features: ["tournaments"] });
      await player.ask({ type: "claim", name: `Player ${index}` }, "profile");
    }
    const { code } = await players[0].ask({ type: "createTournament", title: "Cup", rated: true }, "tournament");
    for (const player of players) await player.ask({ type: "enterTournament", code }, "tournament");
    const room = await players[0].ask({ type: "startTournament", code }, "room");

    const cy = await releasedClient(server);
    expect((await cy.ask({ type: "list" }, "rooms")).rooms).toMatchObject([{ code: room.code, title: "Cup" }]);
    expect((await cy.ask({ type: "join", code: room.code }, "room")).you).toEqual([]);
    expect((await cy.ask({ type: "line", waiting: true }, "error")).code).toBe("tournament_room");
    for (const player of players) player.send({ type: "ready" });
    await cy.reaches("playing");
    expect(cy.room.rated).toBe(true);
  });

  test.each(Object.entries(NEW_ERRORS))("%s from a real server", async (cause, [limits, message, code]) => {
    const server = await virtualServer({ limits, bots: idleBots });
    let client = await releasedClient(server);
    if (message) client.send(message);
    else client = await releasedClient(server);
    if (cause === "log_full") await client.reaches("playing").then(client.topOut);
    await until(server, () => client.last("error"));
    expect(client.messages.find(({ type }) => type === "error").code).toBe(code);
    expect(client.texts.join()).toContain(`"${cause}"`);
  });
});

/** Any value that a JSON Schema allows. It knows the keywords that the release's client messages use. */
function valuesOf(schema) {
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(valuesOf));
  const { minimum: min, maximum: max, maxItems: maxLength, properties = {}, required: requiredKeys = [] } = schema;
  const fields = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, valuesOf(field)]));
  return {
    boolean: () => fc.boolean(),
    string: () => fc.string({ unit: "binary" }),
    number: () => fc.double({ noNaN: true, noDefaultInfinity: true }),
    integer: () => fc.oneof(fc.constantFrom(min, max), fc.integer({ min: Math.max(min, 0), max: Math.min(max, 1e6) })),
    array: () => fc.array(valuesOf(schema.items), { maxLength, size: "max" }),
    object: () => fc.record(fields, { requiredKeys }),
  }[schema.type]();
}

describe("today's server reads as the release did", () => {
  const messagesOf = (type) => valuesOf(z.toJSONSchema(released.CLIENT_MESSAGES[type]));
  function check(texts) {
    const isReadAlike = (text) =>
      void expect(decodeClientMessage(text)).toMatchObject(released.decodeClientMessage(text));
    fc.assert(fc.property(texts, isReadAlike), { seed: 1 });
  }

  test.each(Object.keys(released.CLIENT_MESSAGES))("any %s message", (type) => {
    check(messagesOf(type).map((message) => JSON.stringify(type === "hello" ? { ...message, protocol: 1 } : message)));
  });

  test("any compact batch of keys", () => {
    const notAfter = (frame) => (input) => ({ ...input, frame: Math.min(input.frame, frame) });
    const batches = messagesOf("keys").map((keys) => ({ ...keys, inputs: keys.inputs.map(notAfter(keys.frame)) }));
    check(batches.map(released.packKeys));
  });
});
