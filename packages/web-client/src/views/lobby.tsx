import type { LobbyScreen, Parts, SeatCard } from "@wellduel/client-core";
import { touch } from "../browser/device.ts";
import { addition } from "../browser/updates.ts";
import { Chat } from "./chat.tsx";
import { ChoiceRow } from "./choice.tsx";
import { Button, Buttons, FieldRow, KeyList } from "./controls.tsx";
import { DialogWithChoices } from "./dialog.tsx";
import { InviteRow } from "./invite.tsx";
import { People } from "./people.tsx";
import { SwipeHelp } from "./swipe-help.tsx";

type UsedParts = Parts<
  "client" | "navigation" | "chat" | "notices" | "keyboard" | "settings" | "readiness" | "platform" | "shell"
>;

// These are not lazy views, which would replace the whole lobby and take the focus from Seats as it passes two.
const forManySeats = addition(() => import("./many-seats-lobby.tsx"));
const forCustomRules = addition(() => import("./rule-differences.tsx"));

function Seat({ seat: { name, ready, status, tags } }: { readonly seat: SeatCard }) {
  return (
    <li class={`seat ${name === null ? "free" : ""} ${ready ? "ready" : ""}`}>
      {name !== null && <bdi class="name">{name}</bdi>}
      <span class="tags">{tags.join(" · ")}</span>
      <span class="status">{status}</span>
    </li>
  );
}

export function Lobby({ screen: given, parts }: { readonly screen: LobbyScreen; readonly parts: UsedParts }) {
  const manySeats = forManySeats(parts, given.seats.length === 0);
  const customRules = forCustomRules(parts, parts.client.room?.settings.custom !== undefined);
  const seated = manySeats?.withManySeats(parts, given) ?? given;
  const screen = customRules?.withCustomRules(parts, seated) ?? seated;
  const { text } = parts;
  const { invite, players, chat, people, dialog } = screen;
  return (
    <main class="page lobby">
      <header class="heading">
        <h1>
          <bdi>{screen.title}</bdi>
        </h1>
        {invite && <InviteRow invite={invite} parts={parts} />}
      </header>
      {players && manySeats ? (
        <manySeats.Players list={players} />
      ) : (
        <ul class="seats">
          {screen.seats.map((seat, index) => (
            <Seat key={index} seat={seat} />
          ))}
        </ul>
      )}
      <div class="call">
        <p role="status">
          {screen.status} {screen.spectators && <small>{screen.spectators}</small>}
        </p>
        {screen.record && <p class="note">{screen.record}</p>}
        {screen.differences && customRules && <customRules.Differences differences={screen.differences} />}
        {/* Made anew when a dialog closes, so that the main button takes the focus back. */}
        <Buttons key={dialog?.id} actions={screen.actions} />
      </div>
      <div class="columns">
        {screen.fields.length + screen.settings.length > 0 && (
          <section class="card tight">
            <div class="heading">
              <h2>{text.settings.title}</h2>
              {screen.rules && (
                <button type="button" class="quiet" onClick={screen.rules.run}>
                  {screen.rules.label}
                </button>
              )}
            </div>
            {screen.fields.map((field) => (
              <FieldRow key={field.id} field={field} />
            ))}
            {screen.settings.map((choice) => (
              <ChoiceRow key={choice.id} choice={choice} text={text} />
            ))}
          </section>
        )}
        {chat && <Chat chat={chat} parts={parts} showsPeople />}
        {!chat && people.rows.length > 0 && (
          <section class="card tight">
            <h2>{text.people.counted(people.rows.length)}</h2>
            <People people={people.rows} />
          </section>
        )}
        {screen.keys.length > 0 && (
          <section class="card tight aside">
            {!touch.isInUse && <h2>{text.keys.title}</h2>}
            {touch.isInUse ? <SwipeHelp parts={parts} /> : <KeyList hints={screen.keys} />}
            <Button action={screen.options} small />
          </section>
        )}
      </div>
      {dialog && <DialogWithChoices key={dialog.id} dialog={dialog} text={text} />}
    </main>
  );
}
