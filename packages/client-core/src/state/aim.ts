import { FRAMES_PER_SECOND, hasManySeats, STRATEGIES, type Strategy } from "@wellduel/engine";
import { hasBoard, type RoomMessage, type SmallBoard } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { isRace } from "./bests.ts";
import { boardBeside, Following, LINGER_FRAMES } from "./following.ts";
import type { AimCommand } from "./key-map.ts";

/** A request to follow other boards that has had no effect is sent again after this long. */
const ASK_AGAIN_FRAMES = FRAMES_PER_SECOND;

/** In a live match of many seats: whom the player aims at, or while they do not play, which boards they follow. */
export class Aim {
  #following = new Following();
  /** It carries over to the next match. */
  #strategy: Strategy = "even";
  /** The seat that was last asked for, so that quick presses step on from it before the server has answered. */
  #asked: { readonly seat: number; readonly targetThen: unknown } | null = null;
  #askedToFollow = { seats: "", frame: 0 };

  constructor(
    private readonly client: Client,
    private readonly onChange: () => void,
  ) {}

  get following(): Pick<Following, "isAutomatic"> {
    return this.#following;
  }

  /** The player's own board is large while it plays, and for a moment after it is out. */
  get showsOwnBoard(): boolean {
    const { room, game } = this.client;
    if (!room || !hasBoard(room)) return false;
    const { frame, followed } = game.confirmed;
    const endFrame = this.#own?.end?.frame ?? frame;
    return (
      this.client.isPlaying || followed.length < 2 || (frame - endFrame < LINGER_FRAMES && this.#following.isAutomatic)
    );
  }

  mayTarget({ seat, end }: SmallBoard): boolean {
    const { room, isPlaying } = this.client;
    const [own = -1] = room?.you ?? [];
    const team = room?.seats[own]?.team;
    const isRival = seat !== own && (team === undefined || room?.seats[seat]?.team !== team);
    return isPlaying && room !== null && !isRace(room) && !end && isRival;
  }

  setStrategy(strategy: Strategy): void {
    this.#strategy = strategy;
    this.#asked = null;
    this.client.send({ type: "target", strategy });
  }

  /** Aims at the board; or for one who is not playing, follows it. With null, they follow the action again. */
  choose(seat: number | null): void {
    if (!this.client.isPlaying) {
      this.#following.choose(seat);
      this.follow();
      this.onChange();
    } else if (seat !== null) {
      this.#asked = { seat, targetThen: this.#own?.target };
      this.client.send({ type: "target", seat });
    }
  }

  press(command: AimCommand): void {
    const { client } = this;
    const { smallBoards } = client.game.confirmed;
    const by = command === "nextBoard" ? 1 : command === "previousBoard" ? -1 : 0;
    if (!client.isPlaying) {
      if (by === 0) this.#following.choose(null);
      else this.#following.step(smallBoards, by);
      this.follow();
      this.onChange();
    } else if (by !== 0) {
      const target = this.#own?.target;
      const from = this.#asked && this.#asked.targetThen === target ? this.#asked.seat : target;
      this.choose(
        boardBeside(
          smallBoards.filter((board) => this.mayTarget(board)),
          from,
          by,
        )?.seat ?? null,
      );
    } else if (client.room && !isRace(client.room)) {
      const next = STRATEGIES[(STRATEGIES.indexOf(this.#strategy) + 1) % STRATEGIES.length];
      this.setStrategy(STRATEGIES.find((each) => each === command) ?? next ?? "even");
    }
  }

  roomChanged(room: RoomMessage | null, before: RoomMessage | null): void {
    const wasOn = room?.code === before?.code && (before?.phase === "playing" || before?.phase === "countdown");
    if (wasOn || !room || room.phase === "over") return;
    this.#following = new Following();
    this.#askedToFollow = { seats: "", frame: 0 };
    const aims = room.phase === "countdown" && hasManySeats(room.seats.length) && hasBoard(room) && !isRace(room);
    if (aims && this.#strategy !== "even") this.setStrategy(this.#strategy);
  }

  /** Call it after each state. It asks the server for the boards that should be shown. */
  follow(): void {
    const { client } = this;
    const { room, matchIsOn, isPlaying } = client;
    const { smallBoards, followed, frame } = client.game.confirmed;
    if (!room || !matchIsOn || isPlaying || smallBoards.length === 0) return;
    const seats = this.#following.seatsAt(smallBoards, frame, isRace(room));
    const isAsked = seats.join() === this.#askedToFollow.seats && frame - this.#askedToFollow.frame < ASK_AGAIN_FRAMES;
    const others = (all: readonly number[]) => all.filter((seat) => !hasBoard(room) || !room.you.includes(seat)).join();
    if (isAsked || others(seats) === others(followed)) return;
    this.#askedToFollow = { seats: seats.join(), frame };
    client.send({ type: "follow", seats: [...seats] });
  }

  get #own() {
    const { room, game } = this.client;
    return game.confirmed.boards[room?.you[0] ?? -1];
  }
}
