import { expect, onTestFinished, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { released, releasedClient, request, until, virtualServer } from "./support.ts";

const FINE = { das: 7.5, arr: 0.5, soft: 1.5, dasCut: 2, initialTurn: true };

test.each([true, false])(
  "with compact %s, the release reads a quick match against finer handling on a league server, and its history",
  async (compact) => {
    const server = await virtualServer({ quickMatch: { rules: "league", firstTo: 3 } });
    const old = await releasedClient(server, { compact, echo: true });
    const { id } = await old.ask({ type: "claim", name: "Old" }, "profile");
    const fine = new PlainClient(server.url);
    onTestFinished(() => fine.close());
    await fine.hello({ features: ["customRules"], handling: FINE });
    for (const client of [old, fine]) client.send({ type: "queue", queued: true });
    await old.reaches("playing");
    for (const key of ["chargedLeft", "cw", "soft"]) fine.send({ type: "input", key, down: true });
    for (let drops = 0; drops < 60; drops++) fine.send({ type: "input", key: "hard", down: true });
    await old.hasStoredResult();
    await until({}, () => old.boards.some(({ end }) => end));
    expect(old.room).toMatchObject({ rules: "modern", settings: { firstTo: 0 }, result: { winner: old.room.you[0] } });

    const history = await (await request(server, `GET /api/profiles/${id}/matches`)).json();
    expect(released.pageOf(released.matchSummary).parse(history).items).toMatchObject([{ id: old.room.result.match }]);
  },
);
