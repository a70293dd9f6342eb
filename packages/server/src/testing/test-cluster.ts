import { setImmediate as nextTurn } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import type { Clock, Limits } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { type KyselyPlugin, OperationNodeTransformer, type SelectQueryNode, sql } from "kysely";
import { assert, expect, onTestFinished } from "vitest";
import { Node, type NodeDependencies } from "../cluster/node.ts";
import { NodeTables } from "../cluster/node-tables.ts";
import type { Listed, SharedList } from "../cluster/shared-list.ts";
import { GameServer } from "../game-server.ts";
import type { Origin } from "../sessions/handlers/handler.ts";
import { openDatabase, storageOn } from "../storage/index.ts";
import type { Storage } from "../storage/storage.ts";
import type { Transport } from "../transport/transport.ts";
import { testClient } from "./test-client.ts";
import { TestMachine } from "./test-machine.ts";

const STEP_MS = 5;
const LISTED_MS = 3000;

/** SQLite has no row locks. It needs none here, where requests run one at a time. */
class WithoutLocks extends OperationNodeTransformer implements KyselyPlugin {
  transformQuery: KyselyPlugin["transformQuery"] = ({ node }) => this.transformNode(node);
  transformResult: KyselyPlugin["transformResult"] = async ({ result }) => result;

  protected override transformSelectQuery(node: SelectQueryNode): SelectQueryNode {
    return { ...super.transformSelectQuery(node), endModifiers: [] };
  }
}

/** Stands for Redis: gives each node's view of a list. */
function memoryLists(clock: Clock) {
  const lists = new Map<string, Map<string, { readonly text: string; readonly untilMs: number }>>();
  const turnsEndMs = new Map<string, number>();
  return <Item>(name: string, machine: TestMachine): SharedList<Item> => {
    const list = lists.get(name) ?? new Map();
    lists.set(name, list);
    const request = <Answer>(otherwise: Answer, perform: () => Answer) =>
      machine.request("redis", async () => perform()).catch(() => otherwise);
    const all = (): Listed<Item>[] =>
      [...list.values()].flatMap(({ text, untilMs }) => (untilMs > clock.now() ? JSON.parse(text) : []));
    const sorted = () => all().sort((a, b) => a.score - b.score);
    let published: readonly Listed<Item>[] = [];
    return {
      publish: (items) =>
        request(undefined, () => {
          for (const { id } of published) list.delete(id);
          for (const each of items) list.set(each.id, { text: JSON.stringify(each), untilMs: clock.now() + LISTED_MS });
          published = items;
        }),
      first: (count) => request([], () => sorted().flatMap(({ item }, index) => (index < count ? [item] : []))),
      get: (id) => request(undefined, () => all().find((each) => each.id === id)?.item),
      takeTurn: (ms) =>
        request(false, () => clock.now() >= (turnsEndMs.get(name) ?? 0) && !!turnsEndMs.set(name, clock.now() + ms)),
    };
  };
}

interface TestNode {
  readonly name: string;
  readonly id: string;
  readonly machine: TestMachine;
  readonly game: GameServer;
  readonly node: Node;
  readonly tables: NodeTables;
  readonly logged: string[];
  isOverloaded: boolean;
  hasStarted: boolean;
}

/** Three real nodes on one virtual clock, with a simulated network. Their SQL runs on SQLite. The test fails on any fault. */
export async function testCluster({ seed = 1, limits = {} }: { seed?: number; limits?: Partial<Limits> } = {}) {
  const [clock, draw] = [new VirtualClock(), seededDraw(seed)];
  const db = (await openDatabase(":memory:")).withPlugin(new WithoutLocks());
  const listFor = memoryLists(clock);
  const faults: unknown[] = [];
  const nodes: TestNode[] = [];
  /** The node whose request the database is running is in its one row, for a test's triggers. */
  await sql`create table requester as select '' as id`.execute(db);
  let requests: Promise<unknown> = Promise.resolve();
  onTestFinished(async () => {
    await requests.then(() => db.destroy());
    expect(faults).toEqual([]);
  });
  const newMachine = () => new TestMachine(clock, () => 1 + draw(4));

  /** The same object, with each method's call sent over the network. */
  function remote<Target extends object>(target: Target, id: string, machine: TestMachine): Target {
    const inTurn = (step: () => unknown) => {
      const result = requests.then(() => sql`update requester set id = ${id}`.execute(db)).then(step);
      requests = result.catch(() => {});
      return result;
    };
    const methods: object = target;
    const call = (name: string | symbol, values: unknown[]) =>
      machine.request("postgres", () => inTurn(() => Reflect.apply(Reflect.get(methods, name), target, values)));
    return new Proxy(target, {
      get:
        (_, name) =>
        (...values: unknown[]) =>
          call(name, values),
    });
  }

  /** It replaces any earlier node of that number, and starts as time passes. */
  function start(number: number): TestNode {
    const [name, id, machine] = [`node${number}`, `n${number}-${draw(1e6)}`, newMachine()];
    const tables = new NodeTables(id, db, db, () => sql`${Math.floor(clock.now())}`);
    const direct = remote(storageOn(db), id, machine);
    const storage: Storage = {
      call: (operation, ...values) =>
        operation === "writeJournal"
          ? Reflect.apply(node.ownership.write, node.ownership, values)
          : direct.call(operation, ...values),
    };
    const dependencies: NodeDependencies = {
      self: { id, name, url: name, fingerprint: null },
      tables: remote(tables, id, machine),
      hasRedis: () => !machine.cutFrom.has("redis"),
      sharedList: (list) => listFor(list, machine),
      dial(to, events, address = "node") {
        const other = itemAt(nodes, Number(to.url.at(-1)));
        const accept = (transport: Transport) =>
          other.id === to.id ? other.node.acceptLink(transport, address) : (transport.close(1002) ?? null);
        return machine.connect(other.machine, accept, events, "nodes");
      },
    };
    const logged: string[] = [];
    const game = new GameServer({
      ...{ clock: machine, storage, limits, wallMs: () => Math.floor(clock.now()) },
      randomBytes: (count) => Buffer.from(Array.from({ length: count }, () => draw(256))),
      isOverloaded: () => started.isOverloaded,
      log: (line) => logged.push(line),
      reportFault: (error) => faults.push(error),
      cluster: { node: id, join: (local) => new Node(local, dependencies) },
    });
    assert(game.topology instanceof Node);
    const node: Node = game.topology;
    const started: TestNode = { name, id, machine, game, node, tables, logged, isOverloaded: false, hasStarted: false };
    nodes[number] = started;
    game
      .recover()
      .then(() => node.start())
      .then(() => Object.assign(started, { hasStarted: true }), game.reportFault);
    return started;
  }

  async function pass(seconds: number): Promise<void> {
    for (let passedMs = 0; passedMs < seconds * 1000; passedMs += STEP_MS) {
      clock.advance({ ms: STEP_MS });
      await nextTurn();
    }
  }

  /** Lets time pass until the promise has settled. */
  async function finish<Value>(promise: Promise<Value>): Promise<Value> {
    let isSettled = false;
    Promise.allSettled([promise]).then(() => {
      isSettled = true;
    });
    while (!isSettled) await pass(STEP_MS / 1000);
    return promise;
  }

  /** A plain client on that node, which has said `hello`. Its `ask` lets time pass for an answer. */
  function greeted(number: number, name: string, hello: object = {}, address = "10.0.0.1", origin: Origin = {}) {
    const client = testClient(itemAt(nodes, number).game, address, { isWebSocket: true, ...origin });
    client.ask = async (message) => {
      client.say(message);
      await pass(0.1);
      return client;
    };
    client.say({ type: "hello", protocol: 1, name, ...hello });
    return client;
  }

  for (const number of [0, 1, 2]) start(number);
  await pass(0.2);
  return { clock, draw, db, nodes, faults, newMachine, start, pass, finish, greeted };
}
