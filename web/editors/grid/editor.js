// A square to type in. Every keystroke goes to the link, so typing needs no Python.
import { squareTable } from "../../figures/square/table.js";
import { t } from "../../shell/words.js";
import { cellField } from "./fields.js";
import { withKeypad } from "./keypad.js";

/**
 * @typedef {object} Editor
 * @property {import("./link.js").Cells} cells
 * @property {(cells: import("./link.js").Cells, row: number, column: number) => void} onEdit must
 *   put them in the link, and the page must draw them at once, before it asks Python anything
 * @property {(text: string) => void} [onPaste] text that is more than one number
 * @property {(row: number, column: number) => boolean} [fixed] a given that cannot be changed
 * @property {(row: number, column: number) => string | null | undefined} [found] an answer shown in
 *   a blank: the input's value, which typing replaces
 * @property {(row: number, column: number) => string | null | undefined} [tag] a small label
 * @property {(row: number, column: number) => boolean} [invalid]
 * @property {boolean} [letters] the keypad offers them
 */

/** @param {Editor & Omit<import("../../figures/square/table.js").Table, "rows" | "content">} editor */
export function gridEditor(editor) {
  const rows = editor.cells.map((row, i) =>
    row.map((cell, j) => cell || editor.found?.(i, j) || ""),
  );
  /** @type {(i: number, j: number) => unknown} */
  const content = (i, j) => (editor.fixed?.(i, j) ? undefined : field(editor, i, j));
  const digits = Math.max(2, ...rows.flat().map((cell) => Math.min(cell.length, 12)));
  // Room for sums in step with the digits keeps the margins, and so the cells, still while typing.
  const sumDigits = (3.3 * Math.max((editor.digits ?? digits) / 2.6, 1) - 0.6) / 0.9;
  const table = { label: t("grid.label"), digits, sumDigits, ...editor, rows, content };
  return withKeypad(squareTable(table), editor.letters);
}

/** @type {(editor: Editor, i: number, j: number) => unknown} */
function field({ cells, onEdit, onPaste, found, tag, invalid }, i, j) {
  return cellField({
    label: t("grid.cell", { row: i + 1, column: j + 1 }),
    typed: cells[i][j],
    found: found?.(i, j),
    tag: tag?.(i, j),
    invalid: invalid?.(i, j),
    onPaste,
    onText: (text) => {
      // A second keystroke may come before the first has been drawn, so it builds on the same cells.
      cells[i][j] = text;
      onEdit(cells, i, j);
    },
  });
}
