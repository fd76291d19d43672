// What this browser has achieved in the tile game. Only a move that is made here counts.
import { recall, remember } from "../../shell/storage.js";

/**
 * @typedef {object} Progress
 * @property {string[]} won the keys of puzzles
 * @property {string[]} squares each 3 × 3 square that was found, as its nine digits
 */

const NAME = "tiles";
const VERSION = 1;

/** Stands in for storage that a newer version of the site has written. @type {Progress} */
let thisVisit = { won: [], squares: [] };

function isNewer() {
  return Number(Object(recall(NAME)).version) > VERSION;
}

/** @returns {Progress} */
export function readProgress() {
  if (isNewer()) return thisVisit;
  const { version, won, squares } = Object(recall(NAME));
  /** @param {unknown} list */
  const texts = (list) =>
    version === VERSION && Array.isArray(list)
      ? [...new Set(list.filter((each) => typeof each === "string"))]
      : [];
  return { won: texts(won), squares: texts(squares) };
}

/** @param {Progress} progress */
export function writeProgress(progress) {
  if (isNewer()) thisVisit = progress;
  else remember(NAME, { version: VERSION, ...progress });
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
