import type { Client } from "@wellduel/client-core";
import { hashBoards, itemAt, KEYS, RULE_SET_NAMES, RULE_SETS } from "@wellduel/engine";
import { LIMITS } from "@wellduel/protocol";
import { checkReplay } from "./match-log.ts";
import { type PaceChoice, type Person, World } from "./world.ts";

const DISRUPTION_EVERY_FRAMES = 40;
const CHURN_FRAMES = 600;

export function check(holds: unknown, claim: string): asserts holds {
  if (!holds) throw new Error(`Not true: ${claim}`);
}

export const DISRUPTIONS: readonly ((person: Person, world: World, code: string) => unknown)[] = [
  ({ route }) => route.reset(),
  ({ route }) => route.reset(),
  ({ route }, { draw }) => route.stall("both", draw(3000)),
  ({ route }, { clock, draw }) => {
    route.blackHole = true;
    clock.after(draw(30_000), () => {
      route.blackHole = false;
    });
  },
  ({ client }) => client.stop(),
  ({ client }) => client.room?.token && client.enter({ type: "resume", token: client.room.token }),
  ({ client }) => client.leave(),
  ({ client }, _, code) => client.enter({ type: "watch", code }),
  ({ client }, _, code) => client.enter({ type: "join", code }),
  ({ client }) => client.enter({ type: "create" }),
  ({ client }, { draw }) => client.send({ type: "controls", echo: draw(2) === 0 }),
  ({ client }) => client.send({ type: "pause", paused: true }),
];

export function pressRandomKey({ game, room }: Client, { draw }: World): void {
  const seat = room?.you[0];
  game.tick();
  if (seat !== undefined && draw(4) === 0) game.key(seat, itemAt(KEYS, draw(KEYS.length)), draw(3) > 0);
}

/** One short match in which players and spectators drop, resume, leave and change roles. Returns why it ended. */
export async function runChurn(seed: number, pace: PaceChoice): Promise<string> {
  const world = new World(seed).withPace(pace);
  const { draw } = world;
  const results = new Set<string>();
  const outcomes = new Set<string>();
  const finalBoards = new Set<number>();
  let code = "";

  function viewer(name: string, roundTripMs: number): Person {
    let followedAs: string | null = null;
    const onChange = (message: { type: string } | null) => {
      const { room, game, status } = person.client;
      if (room?.code === code && room.result) {
        results.add(JSON.stringify(room.result));
        outcomes.add(`${room.result.winner} ${room.result.reason}`);
        // One who was there has the boards before the result. One who arrives later, or in a new role, gets them after.
        if (message?.type === "state" || (message?.type === "room" && followedAs === String(room.you)))
          finalBoards.add(hashBoards(game.boards));
      }
      followedAs = status === "online" && room?.code === code && message?.type === "state" ? String(room.you) : null;
    };
    const conditions = { roundTripMs, jitterMs: roundTripMs >> 2, lossPercent: roundTripMs > 0 ? 1 : 0 };
    const person = world.person(name, conditions, { greeting: { echo: draw(4) > 0 }, onChange });
    return person;
  }

  const people = ["Ada", "Bob", "Cy", "Dee"].map((name) => viewer(name, 10 + draw(250)));
  const witness = viewer("Witness", 0).client;
  const [ada, bob] = [itemAt(people, 0).client, itemAt(people, 1).client];
  const rules = itemAt(RULE_SET_NAMES, draw(RULE_SET_NAMES.length));
  code = await world.seat(ada, bob, { rules, settings: { level: RULE_SETS[rules].rowMicroseconds.length } });
  for (const client of [itemAt(people, 2).client, witness]) client.enter({ type: "watch", code });
  const match = await world.begin(ada, bob);

  const churn = () => {
    for (const { client } of people) pressRandomKey(client, world);
    if (draw(DISRUPTION_EVERY_FRAMES) === 0)
      itemAt(DISRUPTIONS, draw(DISRUPTIONS.length))(itemAt(people, draw(people.length)), world, code);
  };
  world.actors.add(churn);
  let frames = 0;
  await world.until(() => match.result ?? ++frames > CHURN_FRAMES);
  await world.run(draw(60));
  world.actors.delete(churn);
  // Whatever is still going on is ended by absence: of everyone, or of all but one.
  for (const { client } of people.slice(draw(2))) client.stop();
  await world.until(() => results.size > 0, 4 * 3600);
  await world.run(60);

  check(results.size === 1, "every viewer was told the same single result");
  check(outcomes.has(`${match.result?.winner} ${match.result?.reason}`), "it is the match's own result");
  check(match.log.filter(([type]) => type === "end").length === 1, "the log ends once");
  const truth = hashBoards(match.viewFor({ echoes: [] }).map(({ board }) => board));
  check(finalBoards.size === 1 && finalBoards.has(truth), "every viewer was left with the server's boards");
  checkReplay(match);

  await checkNothingIsLeft(world, [ada, witness]);
  return match.result?.reason ?? "";
}

/** Once these last clients have gone. */
export async function checkNothingIsLeft(world: World, clients: readonly Client[]): Promise<void> {
  const { game, clock } = world;
  for (const client of clients) client.stop();
  await world.run(1);
  clock.advance({ seconds: 60 });
  await world.run(1);
  clock.advance({ ms: LIMITS.reclaimMs + LIMITS.emptyRoomMs, seconds: 60 });
  check(game.directory.size === 0, "no room is left over");
  check(clock.pendingTimers === 0, "no timer is left over");
}
