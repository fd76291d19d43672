// What this browser has achieved in the tile game. Only a move that is made here counts.
import { versioned } from "../../shell/storage.js";

/**
 * @typedef {object} Progress
 * @property {string[]} won the keys of puzzles
 * @property {string[]} squares each 3 × 3 square that was found, as its nine digits
 */

const store = versioned("tiles", 1);

/** @returns {Progress} */
export function readProgress() {
  const { won, squares } = store.read();
  /** @param {unknown} list */
  const texts = (list) =>
    Array.isArray(list) ? [...new Set(list.filter((each) => typeof each === "string"))] : [];
  return { won: texts(won), squares: texts(squares) };
}

/** @param {Progress} progress */
export function writeProgress(progress) {
  store.write(progress);
}

/**
 * @param {keyof Progress} list
 * @param {string} item
 * @returns {boolean} whether it is new
 */
export function record(list, item) {
  const progress = readProgress();
  if (progress[list].includes(item)) return false;
  writeProgress({ ...progress, [list]: [...progress[list], item] });
  return true;
}
