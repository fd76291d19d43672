// Where each view of the latest puzzle was left, so that its tab leads back to the same game.

/** @typedef {import("../../../shell/link.js").Values} Values */

/** The views that hold a person's own work. */
const KEPT = ["play", "plan", "real"];

let latest = "";
/** @type {Record<string, Values>} */
let places = {};

/**
 * @param {Values} puzzle
 * @param {string} name the view
 * @param {Values} place the view's own values in the link
 * @returns {Record<string, Values | undefined>} the place of each view of this puzzle
 */
export function bookmark(puzzle, name, place) {
  const key = JSON.stringify(Object.entries(puzzle).sort());
  if (key !== latest) [latest, places] = [key, {}];
  if (KEPT.includes(name)) places[name] = place;
  return places;
}
