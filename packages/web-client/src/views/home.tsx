import { type HomeScreen, type Parts, type Text, WORDMARK } from "@wellduel/client-core";
import { touch } from "../browser/device.ts";
import { paintBlocks } from "../canvas/blocks.ts";
import { Canvas } from "../canvas/canvas.tsx";
import { Boards } from "./boards.tsx";
import { ChoiceRow } from "./choice.tsx";
import { Button, FieldRow } from "./controls.tsx";

/** The title takes up to this share of the window's height. */
const TITLE_SHARE = 0.1;

function Title({ greeting }: { readonly greeting: string }) {
  const { width, height, blocks } = WORDMARK;
  const size = Math.floor(
    Math.min(Math.max(8, (innerHeight * TITLE_SHARE) / height), innerWidth / (width + 4)) * devicePixelRatio,
  );
  return (
    <header class="title">
      <h1>
        <span class="unseen">Wellduel</span>
        <Canvas
          size={size}
          columns={width}
          rows={height}
          shows={[]}
          paint={(pen) => paintBlocks(pen, blocks, { style: "glossy", patterned: false, size }, 0, height * size)}
        />
      </h1>
      <p>
        <bdi>{greeting}</bdi>
      </p>
    </header>
  );
}

function Rooms({ rooms, text }: { readonly rooms: NonNullable<HomeScreen["rooms"]>; readonly text: Text }) {
  if (rooms.length === 0) return <p class="empty">{text.home.noRooms}</p>;
  return (
    <ul class="rooms">
      {rooms.map(({ code, players, detail, enter }) => (
        <li key={code}>
          <code>{code}</code>
          <span>
            <bdi>{players}</bdi>
            <small>{detail}</small>
          </span>
          <button type="button" class="button small" aria-label={`${enter.label}: ${players}`} onClick={enter.run}>
            {enter.label}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Home({ screen, parts }: { readonly screen: HomeScreen; readonly parts: Parts }) {
  const { text } = parts;
  const { live, offer, tournaments = [] } = screen;
  const games = screen.games.filter(({ id }) => id !== "shared" || !touch.isOnlyInput);
  return (
    <main class="page home">
      <Title greeting={screen.greeting} />
      <div class="columns">
        <section class="card games">
          <FieldRow field={screen.name} />
          {games.map((game, index) =>
            game.kind === "action" ? (
              <Button key={game.id} action={game} main={index === 0} />
            ) : (
              <ChoiceRow key={game.id} choice={game} text={text} />
            ),
          )}
        </section>
        <section class="card">
          {screen.code && <FieldRow field={screen.code} />}
          {offer.length > 0 && (
            <p class="offer">
              {offer.map((action) => (
                <Button key={action.id} action={action} small />
              ))}
            </p>
          )}
          {live && (
            <button type="button" class="live" onClick={live.watch.run}>
              <div aria-hidden="true">
                <Boards panels={live.panels} text={parts.text} />
              </div>
              <span>{live.watch.label}</span>
            </button>
          )}
          {tournaments.length > 0 && <h2>{text.home.ownTournaments}</h2>}
          {tournaments.length > 0 && <Rooms rooms={tournaments} text={text} />}
          <h2>{text.home.rooms}</h2>
          <Rooms rooms={screen.rooms ?? []} text={text} />
        </section>
      </div>
      <footer class="more">
        <ChoiceRow choice={screen.language} text={text} />
        {screen.more.map((action) => (
          <Button key={action.id} action={action} />
        ))}
      </footer>
    </main>
  );
}
