import type { Api } from "./connection/api.ts";
import { type LoadedPart, PartLoader, type PartSource } from "./navigation/part-loader.ts";
import type { AllParts } from "./screens/parts.ts";
import { isRace } from "./state/bests.ts";
import type { Device } from "./state/device.ts";
import type { StoredRecord } from "./state/store.ts";

/** The loaders of the parts that load on demand, each with what makes it needed. They read `app` only when they are used. */
export function lazyParts(app: AllParts, forTournaments: { api: Api; device: Device; record: StoredRecord }) {
  function onFailure(): void {
    app.shell.codeIsMissing?.();
    app.notices.show((text) => text.connection.partMissing);
  }
  const loader = <Part extends LoadedPart>(source: PartSource<Part>) =>
    new PartLoader(source, () => app.shell.redraw(), onFailure);
  return {
    practice: loader({
      isNeeded() {
        const { room } = app.client;
        const isSoloRace = room?.seats.length === 1 && isRace(room);
        return room?.settings.practice !== undefined || isSoloRace || app.navigation.has("practicePage");
      },
      create: async () => new (await import("./practice/practice.ts")).Practice(app),
    }),
    replayTools: loader({
      isNeeded: () => app.navigation.has("replay"),
      create: async () => new (await import("./review/replay-tools.ts")).ReplayTools(app),
    }),
    tournaments: loader({
      isNeeded: () =>
        app.client.room?.tournament !== undefined ||
        app.navigation.has("tournament") ||
        app.navigation.has("tournamentForm"),
      create: async () => new (await import("./tournaments/tournaments.ts")).Tournaments(app, forTournaments),
    }),
  };
}
