// A square whose cells are buttons. They share one tab stop, and the arrow keys move between them.
import { html } from "lit-html";
import { squareTable } from "../../../figures/square/table.js";
import { t } from "../../../shell/words.js";
import { from, sum } from "./moves.js";

/** @typedef {import("../../../figures/square/sums.js").Sum} Sum */

/**
 * Cells are numbered from 0 in reading order.
 * @param {object} square
 * @param {(string | number | null)[][]} square.rows
 * @param {(cell: number) => void} square.onTap
 * @param {(cell: number) => string | false | null | undefined} [square.mark] its classes
 * @param {(cell: number) => string | null} [square.note] what its mark means, for a screen reader
 * @param {Sum[]} [square.sums]
 * @param {unknown} [square.overlay]
 * @param {string} [square.label]
 */
export function tappableSquare({ rows, onTap, mark, note, sums, overlay, label }) {
  const n = rows.length;
  /** @type {(i: number, j: number) => unknown} */
  const content = (i, j) => {
    const place = t("learn.cell", { row: i + 1, column: j + 1 });
    const name = [rows[i][j], place, note?.(i * n + j)].filter((part) => part || part === 0);
    return html`<button class="tap-cell" aria-label=${name.join(", ")} tabindex=${i + j ? -1 : 0}
      @keydown=${(/** @type {KeyboardEvent} */ event) => walk(event, i, j)}
      @click=${() => onTap(i * n + j)}>${rows[i][j]}</button>`;
  };
  return squareTable({
    rows: rows.map((row) => row.map((text) => (text === null ? null : String(text)))),
    mark: (i, j) => mark?.(i * n + j) || undefined,
    sketch: true,
    content,
    sums,
    overlay,
    label,
  });
}

/** The cells of each row, each column and the two diagonals, in the order of a table's sums. @param {number} n */
export function linesOf(n) {
  const all = from(0, n - 1);
  return [
    ...all.map((i) => all.map((j) => i * n + j)),
    ...all.map((j) => all.map((i) => i * n + j)),
    all.map((k) => k * n + k),
    all.map((k) => k * n + n - 1 - k),
  ];
}

/** Every line added up, and marked against the total. @type {(rows: number[][], total: number) => Sum[]} */
export function lineSums(rows, total) {
  const numbers = rows.flat();
  return linesOf(rows.length).map((line) => {
    const found = sum(line.map((cell) => numbers[cell]));
    return { text: String(found), state: found === total ? "right" : "off" };
  });
}

/** @type {<T>(cells: T[], n: number) => T[][]} */
export function inRows(cells, n) {
  return from(0, n - 1).map((i) => cells.slice(i * n, i * n + n));
}

/** @type {(event: KeyboardEvent, i: number, j: number) => void} */
function walk(event, i, j) {
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  if (!(down || across) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const body = /** @type {Element} */ (event.target).closest("tbody");
  const next = body?.rows[i + down]?.querySelectorAll(".tap-cell")[j + across];
  if (next instanceof HTMLElement) next.focus();
}
