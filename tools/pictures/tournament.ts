import type { RoomMessage } from "@wellduel/protocol";
import type { Browser } from "playwright-core";
import { PlainClient } from "../common/plain-client.ts";

/** In the order of their seeds. The picture is of what `VIEWER` sees. */
const VIEWER = "Anita";
const NAMES = [
  "Frances",
  "Donald",
  "Radia",
  "Margaret",
  "Dennis",
  "Hedy",
  "Ken",
  VIEWER,
  "Joan",
  "Tim",
  "Sophie",
  "Alan",
];
/** The viewer's next opponent comes from the first of these, and the second is the other semi-final. */
const LEFT_IN_PLAY = [9, 13];
const DROPS_TO_LOSE = 30;

async function withProfile(url: string, name: string): Promise<PlainClient> {
  const client = new PlainClient(url);
  await client.hello({ name, features: ["tournaments"] });
  await client.ask({ type: "claim", name }, "profile");
  return client;
}

/** Every third pairing is an upset that goes to three games. */
function losesGame({ tournament, series, seats, you }: RoomMessage): boolean {
  const [pairing, game] = [tournament?.pairing ?? 0, series?.game ?? 1];
  if (seats.some((seat) => seat?.name === VIEWER)) return true;
  if (LEFT_IN_PLAY.includes(pairing) && game > 1) return false;
  return you.includes(pairing % 3 === 2 && game !== 2 ? 0 : 1);
}

function playEveryPairing(client: PlainClient): void {
  let seen = "";
  client.on("room", (room) => {
    const step = `${room.code} ${room.phase} ${room.series?.game}`;
    if (step === seen) return;
    seen = step;
    if (room.phase === "lobby") client.send({ type: "ready" });
    if (room.phase !== "playing" || !losesGame(room)) return;
    for (let drops = 0; drops < DROPS_TO_LOSE; drops++) client.send({ type: "input", key: "hard", down: true });
  });
}

/** A single elimination of twelve, played as far as the semi-finals. */
export async function bracketPicture(browser: Browser, url: string): Promise<void> {
  const organiser = await withProfile(url, "Barbara");
  const settings = { title: "Friday club night", seeding: "hand", thirdPlace: true, finalFirstTo: 3 } as const;
  const { code } = await organiser.ask({ type: "createTournament", ...settings }, "tournament");
  const page = await browser.newPage({ viewport: { width: 1366, height: 600 }, colorScheme: "dark" });
  page.setDefaultTimeout(120_000);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const clients = [organiser];
  for (const name of NAMES) {
    if (name === VIEWER) {
      await page.goto(`${url}/t/${code}`);
      await page.getByLabel("Your name").fill(name);
      await press("Enter");
      await page.getByText("You are in.").waitFor();
      continue;
    }
    const client = await withProfile(url, name);
    await client.ask({ type: "enterTournament", code }, "tournament");
    playEveryPairing(client);
    clients.push(client);
  }
  organiser.send({ type: "startTournament", code });
  for (const round of ["Round 1", "Quarter-finals"]) {
    await page.locator(".call", { hasText: round }).waitFor();
    await press("Ready");
  }
  await press("Back to the tournament");
  await page.locator(".round:nth-of-type(3) .playing .score", { hasText: "1" }).waitFor();
  organiser.send({ type: "tournamentChat", code, text: "Pizza is here. The final starts at nine." });
  clients[1]?.send({ type: "tournamentChat", code, text: "Well played, Anita!" });
  await page.getByText("Well played").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/images/bracket.png" });
  for (const client of clients) client.close();
  await page.close();
}
