// What has been played on this device at each challenge. A link can claim any game, so a tick rests
// on this record: every weighing and the answer were made here, with or without a hint.
import { versioned } from "../../../shell/storage.js";

const store = versioned("attempts", 1);
/** Undo and Back make a game branch, and this many branches are kept. */
const KEPT = 12;

/** @typedef {{games: string[], hinted: boolean}} Attempt each game is its log, then any answer */

/** @returns {Record<string, Partial<Attempt> | undefined>} by the challenge's key */
function stored() {
  return Object(store.read().attempts);
}

/** @param {string} key @returns {Attempt} */
function read(key) {
  const { games, hinted } = stored()[key] ?? {};
  return { games: Array.isArray(games) ? games.map(String) : [], hinted: hinted === true };
}

/** @param {string} key @param {Attempt | undefined} attempt */
function write(key, attempt) {
  store.write({ attempts: { ...stored(), [key]: attempt } });
}

/** @typedef {{log?: string | null, answer?: string | null}} Played */

/** @param {Played} game */
function written({ log, answer }) {
  return `${log ? `${log};` : ""}${answer ? `${answer}.` : ""}`;
}

/** @param {string} key @param {Played} game */
export function playedHere(key, game) {
  return !written(game) || read(key).games.some((each) => each.startsWith(written(game)));
}

/** @param {string} key @param {Played} before @param {Played} after */
export function noteMove(key, before, after) {
  if (!playedHere(key, { log: before.log })) return;
  const { games, hinted } = read(key);
  write(key, { games: [...games, written(after)].slice(-KEPT), hinted });
}

/** @param {string} key */
export function noteHint(key) {
  if (!read(key).hinted) write(key, { ...read(key), hinted: true });
}

/** @param {string} key */
export function hadHint(key) {
  return read(key).hinted;
}

/** A fresh start forgets the hint, and with it every position that the hint could have helped. @param {string} key */
export function startAfresh(key) {
  if (hadHint(key)) write(key, undefined);
}
