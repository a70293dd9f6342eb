import type { App } from "../app.ts";
import type { Command } from "../state/key-map.ts";

/** What pause, restart and quit mean on whichever screen the player is. */
export class Commands {
  /** The game was paused only to ask about leaving it, so staying resumes it. */
  #pausedToAsk = false;

  constructor(private readonly app: App) {}

  isAvailable(command: Command): boolean {
    const { client, overlay, archive, options, conversation, host } = this.app;
    if (command === "quit") return true;
    if (archive.isOpen || options.tab || conversation.isOpen) return false;
    if (command === "chat") return conversation.isOffered;
    if (command === "mute") return host.kind === "browser";
    if (overlay !== null) return false;
    return command === "pause" ? client.room?.phase === "playing" : client.room?.phase !== "lobby";
  }

  run(command: Command): void {
    const { app } = this;
    const { client } = app;
    const { room } = client;
    if (command === "quit") this.#stepBack();
    else if (command === "restart") client.send({ type: "restart" });
    else if (command === "chat") app.conversation.setOpen(true);
    else if (command === "mute") app.prefer({ muted: !app.preferences.muted });
    else client.send({ type: "pause", paused: !room?.you.some((seat) => room.seats[seat]?.wantsPause) });
  }

  /** Pauses where no other person's consent is needed. Returns whether it did. */
  pauseIfAlone(): boolean {
    const { client, isPlaying } = this.app;
    const { room } = client;
    if (!isPlaying || room?.phase !== "playing" || room.paused) return false;
    const isAlone = room.seats.every((seat, index) => seat?.bot || room.you.includes(index));
    if (isAlone) client.send({ type: "pause", paused: true });
    return isAlone;
  }

  /** A countdown cannot be paused, so a question that was asked during one pauses the game as it starts. */
  roomChanged(): void {
    this.#pausedToAsk = this.app.overlay === "confirmQuit" && (this.#pausedToAsk || this.pauseIfAlone());
  }

  #stepBack(): void {
    const { app } = this;
    const { client, archive, overlay } = app;
    if (archive.isOpen) {
      archive.back();
    } else if (app.options.tab) {
      app.options.back();
    } else if (app.conversation.isOpen) {
      app.conversation.setOpen(false);
    } else if (overlay === "confirmQuit") {
      if (this.#pausedToAsk) client.send({ type: "pause", paused: false });
      this.#pausedToAsk = false;
      app.show(null);
    } else if (app.isPlaying) {
      this.#pausedToAsk = this.pauseIfAlone();
      app.show("confirmQuit");
    } else if (client.status !== "stopped" && (client.room || client.entering)) {
      app.leave();
    } else if (client.queued) {
      client.queue(false);
      app.changed();
    } else {
      app.host.quit?.();
    }
  }
}
