import { expect, test } from "vitest";
import { testCluster } from "../testing/test-cluster.ts";
import { tournamentDriver, tournamentServer } from "../testing/test-tournament.ts";

async function onTwoNodes() {
  const cluster = await testCluster();
  // Only a connection that comes back has a secret.
  const greeted = (name, hello) => cluster.greeted(hello.secret ? 1 : 0, name, hello);
  return tournamentDriver({ greeted, skip: cluster.pass });
}

test.each([
  ["one server", tournamentServer],
  ["a cluster", onTwoNodes],
])("on %s, one who comes back before their old connection is found dead is called once it is", async (_, servers) => {
  const { started, again, until, skip } = await servers();
  const { code, players } = await started(["Ada", "Bob"]);
  const [old, bob] = players;
  await until(() => old.room && bob.room);
  const back = await (await again(old)).ask({ type: "watchTournament", code });
  await skip(0.5);
  expect(back.room).toBeNull();
  old.session.end();
  await until(() => back.room, 4);
  expect(back.room).toMatchObject({ code: bob.room.code, you: [0] });
});
