// What the link asks of the 880. They all arrive at once, so choosing never waits for Python.
import { notAllowed, Refusal, t } from "../../shell/words.js";

/**
 * @typedef {Py.atlas.Entry} Entry
 * @typedef {Py.atlas.AllSquares} Census
 * @typedef {{group: number | null, wanted: string[]}} Filter
 */

/**
 * @param {import("../../shell/link.js").Values} params
 * @param {Census} census
 * @returns {Filter}
 */
export function readFilter(params, { groups, properties }) {
  const wanted = params.with?.split(",") ?? [];
  const unknown = wanted.find((name) => !properties.includes(name));
  if (unknown !== undefined) throw new Refusal(notAllowed("with", unknown, properties));
  const group = "group" in params ? readPlace(params.group, "group", groups.length) : null;
  return { group, wanted };
}

/** A whole number from 1 to `most`. @type {(text: string, what: string, most: number) => number} */
export function readPlace(text, what, most) {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= most) return number;
  const values = { what: t(`atlas.value.${what}`), value: text.slice(0, 40), most };
  throw new Refusal({ key: "atlas.out_of_range", values });
}

/** @type {(squares: Entry[], filter: Filter) => Entry[]} */
export function matching(squares, { group, wanted }) {
  return squares.filter(
    (square) =>
      (group === null || square.group === group) &&
      wanted.every((name) => square.properties.includes(name)),
  );
}
