import { itemAt } from "@wellduel/engine";
import { Refusal } from "@wellduel/protocol";
import { deleteProfileEverywhere } from "@wellduel/server";
import type { Player } from "../../tournament/player.ts";
import type { Club } from "./club.ts";

/** Shorter than a seat is kept; longer than that; and longer than the time to be ready. */
const AWAY_SECONDS = [5, 30, 90];

const online = ({ players }: Club) => players.filter(({ client }) => client.status === "online");
const playing = (club: Club) => online(club).filter(({ client }) => client.isPlaying);

function later(club: Club, step: () => void): void {
  club.clock.after(itemAt(AWAY_SECONDS, club.draw(AWAY_SECONDS.length)) * 1000, step);
}

function goAway(club: Club, player: Player | undefined): void {
  player?.client.stop();
  later(club, () => club.players.some((each) => each === player) && player?.client.start());
}

/** One that has its two players, and is decided or not. */
function pickPairing(club: Club, isOver = club.draw(4) > 0) {
  const all = club.view.pairings.map((pairing, index) => ({ ...pairing, index }));
  return club.pick(all.filter(({ players, status }) => !players.includes(null) && (status === "over") === isOver));
}

export function correct(club: Club): void {
  const pairing = pickPairing(club);
  if (!pairing) return;
  const [more, fewer] = [pairing.firstTo, club.draw(pairing.firstTo)];
  const wins: [number, number] = club.draw(2) ? [more, fewer] : [fewer, more];
  club.manage({ kind: "correct", pairing: pairing.index, wins, confirmed: club.draw(4) > 0 });
}

/** What can befall a tournament. Each does nothing if there is nobody for it to happen to. */
export const INCIDENTS: readonly ((club: Club) => unknown)[] = [
  correct,
  function replay(club) {
    const pairing = pickPairing(club);
    if (pairing) club.manage({ kind: "replay", pairing: pairing.index, confirmed: club.draw(4) > 0 });
  },
  function award(club) {
    const pairing = pickPairing(club, false);
    const winner = club.view.entrants[pairing?.players[club.draw(2)] ?? -1];
    if (pairing && winner) club.manage({ kind: "award", pairing: pairing.index, entrant: winner.id });
  },
  function pause(club) {
    club.manage({ kind: "pause", paused: true });
  },
  function withdraw(club) {
    const { code, entrants } = club.view;
    if (club.draw(2)) club.pick(online(club))?.client.send({ type: "leaveTournament", code });
    else club.manage({ kind: "remove", entrant: club.pick(entrants)?.id ?? "" });
  },
  async function deleteProfile(club) {
    const player = club.pick(online(club).filter(({ client }) => !client.isPlaying));
    const id = player?.client.profile?.id;
    if (!id || player === club.organiser) return;
    const erase = async () => void (await club.storage.call("deleteProfile", id, Math.round(club.clock.now())));
    try {
      await deleteProfileEverywhere(club.host.game, id, erase);
    } catch (error) {
      if (error instanceof Refusal && error.code === "match_on") return;
      throw error;
    }
    player.client.stop();
    club.players.splice(club.players.indexOf(player), 1);
    club.happened.push("deleted profiles");
    await club.noteDefaults();
  },
  function loseConnection(club) {
    goAway(club, club.pick(online(club)));
  },
  function loseBothConnections(club) {
    const code = club.pick(playing(club))?.client.room?.code;
    for (const player of playing(club)) if (player.client.room?.code === code) goAway(club, player);
  },
  function lookAway(club) {
    const player = club.pick(online(club));
    if (!player) return;
    player.isDistracted = true;
    later(club, () => {
      player.isDistracted = false;
      player.watch();
    });
  },
  function leaveSeries(club) {
    club.pick(playing(club))?.client.leave();
  },
  async function restart({ host, happened }) {
    if (host.isDoomed) return;
    await host.stop();
    happened.push("clean restarts");
  },
  function crash({ host }) {
    host.killSoon();
  },
];
