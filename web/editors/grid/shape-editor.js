// A triangle, a star or any other shape to type in. Cells count from 0 in reading order.
import { cellName, shapeFigure } from "../../figures/shape.js";
import { cellField } from "./fields.js";
import { withKeypad } from "./keypad.js";

/**
 * As for `gridEditor`, with one number for a cell.
 * @typedef {object} ShapeEditor
 * @property {string[]} cells
 * @property {(cells: string[], cell: number) => void} onEdit
 * @property {(text: string) => void} [onPaste]
 * @property {(cell: number) => boolean} [fixed]
 * @property {(cell: number) => string | null | undefined} [found]
 * @property {(cell: number) => string | null | undefined} [tag]
 * @property {(cell: number) => boolean} [invalid]
 * @property {boolean} [letters]
 */

/** @param {ShapeEditor & Omit<import("../../figures/shape.js").Shape, "cells" | "content">} editor */
export function shapeEditor(editor) {
  const { drawing, cells, onEdit, onPaste, fixed, found, tag, invalid } = editor;
  /** @param {number} k */
  const field = (k) =>
    cellField({
      label: cellName(drawing, k),
      typed: cells[k],
      found: found?.(k),
      tag: tag?.(k),
      invalid: invalid?.(k),
      onPaste,
      onText: (text) => {
        cells[k] = text;
        onEdit(cells, k);
      },
    });
  const figure = shapeFigure({
    ...editor,
    cells: cells.map((cell, k) => cell || found?.(k) || ""),
    content: (k) => (fixed?.(k) ? undefined : field(k)),
  });
  return withKeypad(figure, editor.letters);
}
