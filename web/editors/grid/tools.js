// The controls that go with a square to type in: its size, and Clear.
import { html } from "lit-html";
import { t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { resized, writeCells } from "./link.js";

/** @typedef {import("./link.js").Cells} Cells */

const ORDERS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** What a smaller order cut off comes back with a larger one. @type {{rows: string, cells: Cells}} */
let uncut = { rows: "", cells: [] };

/** @param {number} order */
export function sizeText(order) {
  return `${order} × ${order}`;
}

/** The usual orders, and this one. @param {number} order */
export function orderChoices(order) {
  return [...new Set([...ORDERS, order])].sort((a, b) => a - b);
}

/** @type {(cells: Cells, order: number) => Cells} */
export function resize(cells, order) {
  const whole = uncut.rows === writeCells(cells) ? uncut.cells : cells;
  const cut = resized(whole, order);
  uncut = { rows: writeCells(cut), cells: whole };
  return cut;
}

/** It leaves the cursor in the first cell, ready for the next square. @param {() => void} onClear */
export function clearButton(onClear) {
  const clear = () => {
    onClear();
    requestAnimationFrame(() =>
      document.querySelector("[data-square]")?.querySelector("input")?.focus(),
    );
  };
  return html`<button @click=${clear}>${icon("close")}${t("grid.clear")}</button>`;
}
