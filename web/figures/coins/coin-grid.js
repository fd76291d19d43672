// Coins in a grid, with the row that scale A names and the column that scale B names.
import { html, nothing } from "lit-html";
import { t } from "../../shell/words.js";
import { coin, stack, token } from "./coin.js";
import { common, named, size } from "./runs.js";

/** @typedef {import("./runs.js").Runs} Runs */

/**
 * @param {object} grid
 * @param {Runs[][]} grid.cells the coins in each cell; several are drawn as a heap
 * @param {number | null} [grid.row] named by scale A
 * @param {number | null} [grid.column] named by scale B
 * @param {Runs} [grid.suspects] the coins that may still be fake; the others are drawn as genuine
 * @param {number} [grid.fake] a coin to show as the fake
 * @param {(coin: number) => void} [grid.onTap] makes each cell a button
 * @param {string} [grid.items]
 */
export function coinGrid({ cells, row, column, suspects, fake, onTap, items }) {
  /** @type {(coins: Runs, i: number, j: number) => unknown} */
  const cell = (coins, i, j) => {
    const place = `grid-area:${i + 2}/${j + 2}`;
    if (coins.length === 0) return nothing;
    const [[first]] = coins;
    const cleared = suspects && size(common(coins, suspects)) === 0;
    const states = first === fake ? ["light"] : cleared ? ["genuine"] : [];
    const drawing =
      size(coins) > 1 ? stack(size(coins), states, items) : coin(first, states, items);
    return onTap
      ? html`<button .style=${place} aria-label=${named(coins)} aria-pressed=${first === fake}
          @click=${() => onTap(first)}>${token(drawing)}</button>`
      : html`<span class=${size(coins) > 1 ? "heap" : ""} .style=${place}>${token(drawing)}</span>`;
  };
  const said = [
    t("coin_grid.picture", { side: cells.length }),
    typeof row === "number" && t("coin_grid.row", { row: row + 1 }),
    typeof column === "number" && t("coin_grid.column", { column: column + 1 }),
    suspects && t("coin_grid.suspects", { coins: named(suspects) }),
  ];
  const end = cells.length + 2;
  return html`<div class="coin-grid" role=${onTap ? "group" : "img"} .style=${`--side:${cells.length}`}
    aria-label=${said.filter(Boolean).join(" ")}>
    ${typeof row === "number" ? html`<b class="row" .style=${`grid-area:${row + 2}/1/auto/${end}`}>A</b>` : nothing}
    ${typeof column === "number" ? html`<b class="column" .style=${`grid-area:1/${column + 2}/${end}`}>B</b>` : nothing}
    ${cells.map((line, i) => line.map((coins, j) => cell(coins, i, j)))}
  </div>`;
}
