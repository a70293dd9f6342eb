/** No vowels, so no words; no 0, 1, 5 or 8 to mistake for letters; few letters that rhyme. 16 keeps a byte unbiased. */
export const CODE_ALPHABET = "CFHKLMQRWXY24679";
export const ROOM_CODE_LENGTH = 5;

const isCode = (word: string, length: number) =>
  word.length === length && [...word.toUpperCase()].every((each) => CODE_ALPHABET.includes(each));

/** Whether a server could have given a room this code. It tells a code from a host's name or a person's. */
export function isRoomCode(word: string): boolean {
  return isCode(word, ROOM_CODE_LENGTH);
}

/** Longer than a room's, since a finished tournament keeps its code. */
export const TOURNAMENT_CODE_LENGTH = 8;

export function isTournamentCode(word: string): boolean {
  return isCode(word, TOURNAMENT_CODE_LENGTH);
}
