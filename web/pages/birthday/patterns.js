// A pattern is up to four sets of four cells, each set with a tint and a shape of its own.
import { svg } from "lit-html";

/** @typedef {Py.birthday.Scene} Scene */

export const TINTS = ["gold", "blue", "rust", "green"];
/** Plain colours, since a saved card has no style sheet. */
export const INKS = ["#d9a520", "#2a83bd", "#c8601a", "#3a9670"];
const ROUNDNESS = [0.08, 0.42, 0.42, 0.08];

/** Which of the pattern's fours has this place, or -1. @type {(scene: Scene, place: number) => number} */
export function fourAt(scene, place) {
  return scene.fours.findIndex((four) => four.includes(place));
}

/** The pattern in small, four units wide. @param {Scene} scene */
export function glyph(scene) {
  return Array.from({ length: 16 }, (_, place) => {
    const four = fourAt(scene, place);
    const side = four < 0 ? 0.26 : 0.84;
    const [x, y] = [place % 4, Math.floor(place / 4)].map((at) => at + (1 - side) / 2);
    return svg`<rect x=${x} y=${y} width=${side} height=${side} rx=${ROUNDNESS[four] ?? side}
      fill=${INKS[four] ?? "#aaa596"} />`;
  });
}
