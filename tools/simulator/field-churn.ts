import { isDeepStrictEqual } from "node:util";
import { hashBoards, itemAt, type Match, RULE_SET_NAMES, RULE_SETS } from "@wellduel/engine";
import { type ServerMessage, smallBoardOf } from "@wellduel/protocol";
import { aimOrFollow } from "./aiming.ts";
import { check, checkNothingIsLeft, DISRUPTIONS, pressRandomKey } from "./churn.ts";
import { checkReplay } from "./match-log.ts";
import { type PaceChoice, type Person, World } from "./world.ts";

const DISRUPTION_EVERY_FRAMES = 25;
const AIM_EVERY_FRAMES = 8;
const CHURN_FRAMES = 600;
/** Long enough for a client to notice a dead connection, and come back. */
const SETTLE_FRAMES = 1200;

const FIELD_DISRUPTIONS: typeof DISRUPTIONS = [
  ...DISRUPTIONS,
  ({ client }) => client.send({ type: "pause", paused: false }),
  ({ client }) => client.send({ type: "sync" }),
];

/** A client that checks all that it is told of the places in one room. */
function viewer(world: World, name: string, roundTripMs: number, told: Told): Person {
  const { draw } = world;
  let [code, places] = ["", new Map<number, number>()];
  function onChange(message: ServerMessage | null): void {
    const { room } = person.client;
    if (room?.code !== code) [code, places] = [room?.code ?? "", new Map()];
    if (code !== told.code) return;
    if (room?.result) told.results.add(JSON.stringify(room.result));
    for (const { seat, place } of message?.type === "state" ? message.boards : []) {
      if (place === undefined) continue;
      check(place === (places.get(seat) ?? place), `${name} is never told that the place of seat ${seat} has changed`);
      if (place === null) continue;
      places.set(seat, place);
      told.places.add(`${seat}: ${place}`);
    }
  }
  const conditions = { roundTripMs, jitterMs: roundTripMs >> 2, lossPercent: roundTripMs > 0 ? 1 : 0 };
  const person = world.person(name, conditions, { greeting: { echo: draw(4) > 0, compact: draw(4) > 0 }, onChange });
  person.client.game.resync = () => check(false, `${name} never needs a complete state`);
  return person;
}

/** What any viewer has been told of the room with this code. */
interface Told {
  code: string;
  readonly results: Set<string>;
  readonly places: Set<string>;
}

function checkBoards({ client }: Person, match: Match): void {
  const { followed, boards, smallBoards } = client.game.confirmed;
  const truth = (seats?: readonly number[]) =>
    match.viewFor({ echoes: [], ...(seats && { seats }) }).map(({ board }) => board);
  const shown = followed.map((seat) => itemAt(boards, seat));
  check(hashBoards(shown) === hashBoards(truth(followed)), "every viewer is left with the boards that it follows");
  check(
    isDeepStrictEqual(smallBoards.flat(), truth().map(smallBoardOf)),
    "every viewer is left with the server's overview",
  );
}

/** One short match of 3 to 8 boards, in which people also aim, follow, come late and go out. Returns why it ended. */
export async function runFieldChurn(seed: number, pace: PaceChoice): Promise<string> {
  const world = new World(seed).withPace(pace);
  const { draw } = world;
  const told: Told = { code: "", results: new Set(), places: new Set() };
  const count = 3 + draw(6);
  const people = Array.from({ length: count + 2 }, (_, index) => viewer(world, `P${index}`, 10 + draw(250), told));
  const witness = viewer(world, "Witness", 0, told);
  const players = people.slice(0, count).map(({ client }) => client);
  const host = itemAt(players, 0);
  const rules = itemAt(RULE_SET_NAMES, draw(RULE_SET_NAMES.length));
  const settings = { level: RULE_SETS[rules].rowMicroseconds.length, teams: itemAt([0, 0, 2, 3], draw(4)) };
  const code = await world.seat(host, players.slice(1), { rules, seats: count + draw(3), settings });
  told.code = code;
  for (const { client } of [itemAt(people, count), witness]) client.enter({ type: "watch", code });
  const match = await world.begin(...players);

  const anyone = () => itemAt(people, draw(people.length));
  const churn = () => {
    for (const { client } of people) pressRandomKey(client, world);
    if (draw(AIM_EVERY_FRAMES) === 0) aimOrFollow(anyone().client, draw);
    if (draw(DISRUPTION_EVERY_FRAMES) === 0)
      itemAt(FIELD_DISRUPTIONS, draw(FIELD_DISRUPTIONS.length))(anyone(), world, code);
  };
  world.actors.add(churn);
  let frames = 0;
  await world.until(() => match.result ?? ++frames > CHURN_FRAMES);
  await world.run(draw(60));
  world.actors.delete(churn);
  // Whatever is still going on is ended by absence.
  if (!match.result) for (const { client } of people) client.stop();
  await world.until(() => told.results.size > 0, 4 * 3600);
  for (const { route } of people) route.blackHole = false;
  await world.run(SETTLE_FRAMES);

  const { winner, reason, places } = witness.client.room?.result ?? {};
  check(told.results.size === 1, "every viewer was told the same single result");
  check(
    isDeepStrictEqual({ winner, reason, places }, { ...match.result, places: match.places }),
    "it is the match's own",
  );
  const settled = match.standings.playing.map(({ seat }) => `${seat}: ${match.places[seat]}`);
  check(isDeepStrictEqual(told.places, new Set(settled)), "the places that were told are those of the result");
  for (const person of [...people, witness])
    if (person.client.status === "online" && person.client.room?.code === code) checkBoards(person, match);
  checkReplay(match);
  await checkNothingIsLeft(
    world,
    [...people, witness].map(({ client }) => client),
  );
  return reason ?? "";
}
