// Where each tab of the latest puzzle was left, so that its link leads back to the same place.
import { only } from "./page.js";

/** @import { Values } from "../../../shell/link.js" */

/** Each tab's own values, and the puzzle that they were for. @type {Map<string, {puzzle: Values, place: Values}>} */
const left = new Map();

/**
 * @param {string} name the tab
 * @param {Values} puzzle its kind, size and every option, the defaults too
 * @param {Values} place the tab's own values in the link
 */
export function bookmark(name, puzzle, place) {
  left.set(name, { puzzle, place });
  // A path or a step belongs to one strategy, and the tabs that show one show the same.
  for (const other of place.way ? ["strategy", "simulate"] : []) {
    const was = placeOf(other, puzzle);
    if (was.way === place.way) continue;
    const { path, shut, step, ...rest } = was;
    left.set(other, { puzzle, place: { ...rest, way: place.way } });
  }
}

/**
 * As much of the tab's last place as still makes sense for this puzzle.
 * @param {string} name
 * @param {Values} puzzle
 * @param {import("./page.js").Tab} [tab]
 * @returns {Values}
 */
export function placeOf(name, puzzle, tab) {
  const last = left.get(name);
  if (last?.puzzle.kind !== puzzle.kind) return {};
  if (last.puzzle.n !== puzzle.n) return only(last.place, tab?.OUTLAST_SIZE);
  const same = Object.keys(puzzle).every((option) => last.puzzle[option] === puzzle[option]);
  return same ? last.place : only(last.place, tab?.OUTLAST_RULES);
}

/**
 * A puzzle's values with the defaults filled in, so that two links to one puzzle agree.
 * @param {Py.coins.KindControls} kind
 * @param {Values} values
 * @returns {Values}
 */
export function inFull(kind, values) {
  const options = kind.options.map(({ name, default: usual }) => [name, values[name] ?? usual]);
  return { kind: kind.name, n: values.n ?? String(kind.default_n), ...Object.fromEntries(options) };
}
