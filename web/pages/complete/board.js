// The square: what was typed, what has been revealed, and the lines that explain it.

import { svg } from "lit-html";
import { blankSums } from "../../figures/square-sums.js";
import { gridEditor } from "../../ui/grid/editor.js";

/** @typedef {import("./working.js").Cell} Cell */

/**
 * @param {Pick<import("../../ui/grid/editor.js").Editor, "cells" | "onEdit" | "onPaste">} editor
 * @param {import("./answer.js").Answer | undefined} answer
 * @param {import("./working.js").Place} place
 */
export function board(editor, answer, { all, done, now, hinting }) {
  const revealed = new Map(done.map((step) => [String(step.cell), step.value]));
  const whole = all ? answer?.solution : undefined;
  /** @type {(i: number, j: number) => string | undefined} */
  const found = (i, j) => whole?.found[i][j] ?? revealed.get(`${i},${j}`);
  const lit = now?.lit ?? answer?.lit ?? [];
  const tinted = new Set(lit.flat().map(String));
  const invalid = new Set(answer?.invalid?.map(String));
  const unknown = blankSums(editor.cells.length);
  const sums = Object.assign(unknown, answer?.sums, ...done.map((step) => step.sums), whole?.sums);
  /** @type {(i: number, j: number) => string} */
  const mark = (i, j) => {
    if (now?.deadEnd && tinted.has(`${i},${j}`)) return "rust";
    if (String(now?.cell) === `${i},${j}`) return hinting ? "gold asked" : "gold fresh";
    return tinted.has(`${i},${j}`) ? "gold" : "";
  };
  return gridEditor({
    ...editor,
    // A blank that was typed as "?" or "x" gives way to its answer.
    cells: editor.cells.map((row, i) => row.map((cell, j) => (found(i, j) ? "" : cell))),
    found,
    sums,
    mark,
    invalid: (i, j) => invalid.has(`${i},${j}`),
    overlay: lit.map(
      (cells, k) => svg`<g class="loop ${k % 2 ? "second" : ""}">${loops(cells)}</g>`,
    ),
  });
}

/** One loop round cells that run in a line, as a pencil would draw it; else one each. @param {Cell[]} cells */
function loops(cells) {
  const moves = cells.slice(1).map(([i, j], k) => [i - cells[k][0], j - cells[k][1]]);
  const straight = new Set(moves.map(String)).size === 1 && moves[0].every((d) => Math.abs(d) < 2);
  return straight ? loop(cells[0], cells[cells.length - 1]) : cells.map((cell) => loop(cell, cell));
}

/** @type {(from: Cell, to: Cell) => unknown} */
function loop([i, j], [lastI, lastJ]) {
  const length = Math.hypot(lastI - i, lastJ - j);
  const angle = (Math.atan2(lastI - i, lastJ - j) * 180) / Math.PI;
  return svg`<rect x="-0.42" y="-0.42" width=${length + 0.84} height="0.84" rx="0.42"
    transform="translate(${j + 0.5} ${i + 0.5}) rotate(${angle})" />`;
}
