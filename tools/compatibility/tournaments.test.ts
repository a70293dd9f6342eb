import { join } from "node:path";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, onTestFinished, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { copyOfDatabase, FIXTURES, readJson, request, virtualServer } from "./support.ts";

test("a database of format 9 opens with a finished tournament, and a running one that goes on", async () => {
  const { ada, finished, running, writtenMs, answers } = readJson(FIXTURES, "format-9", "expected.json");
  const server = await virtualServer({ file: copyOfDatabase(join(FIXTURES, "format-9")), wallMs: () => writtenMs });
  for (const [path, answer] of Object.entries(answers))
    expect(await (await request(server, `GET ${path}`, { secret: ada.secret })).json(), path).toMatchObject(answer);
  const [final] = answers[`/api/tournaments/${finished}/pairings/2`].games;
  const replay = await (await request(server, `GET /api/matches/${final.id}/replay`)).arrayBuffer();
  expect((await verifyReplay(await readReplay(new Uint8Array(replay)))).result).toMatchObject({ winner: 0 });

  const organiser = new PlainClient(server.url);
  onTestFinished(() => organiser.close());
  await organiser.hello({ features: ["tournaments"], secret: ada.secret });
  const { lines } = await organiser.ask({ type: "watchTournament", code: running }, "tournamentChat");
  expect(lines).toMatchObject([{ from: { name: "Bob" }, text: "Same time next week?" }]);
  const { pairings } = answers[`/api/tournaments/${running}`];
  for (const [pairing, { status }] of pairings.entries())
    if (status !== "over")
      organiser.send({ type: "manageTournament", code: running, action: { kind: "correct", pairing, wins: [1, 0] } });
  expect((await organiser.next("tournament", ({ phase }) => phase === "over")).standings).toHaveLength(3);
});
