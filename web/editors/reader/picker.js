// The tables of a file as they were read, in which the person taps two corners of their square.
import { html, nothing } from "lit-html";
import { t } from "../../shell/words.js";

/** A square's last rows and columns may be blank, and so missing from the file. */
const SPARE_LINES = 2;

export class Picker {
  #table = 0;
  /** @type {[number, number] | undefined} */
  #corner;
  /** The size of a choice that was no square. @type {{rows: number, columns: number} | undefined} */
  #refused;
  #onPick;
  #redraw;

  /**
   * @param {(place: string) => void} onPick gets the table and the cells, such as 1!B2:D4
   * @param {() => void} redraw
   */
  constructor(onPick, redraw) {
    this.#onPick = onPick;
    this.#redraw = redraw;
  }

  /** @param {number} [table] */
  reset(table = 0) {
    this.#table = table;
    this.#corner = this.#refused = undefined;
  }

  /** @param {Py.read.ShownTable[]} tables */
  draw(tables) {
    const { cells } = tables[this.#table];
    const rows = upTo(cells.length + SPARE_LINES);
    const columns = upTo(Math.max(0, ...cells.map((row) => row.length)) + SPARE_LINES);
    /** @type {(i: number, j: number) => unknown} */
    const cell = (i, j) => {
      const text = cells[i]?.[j] ?? "";
      const chosen = this.#corner?.[0] === i && this.#corner[1] === j;
      return html`<td><button aria-label=${`${cellName(i, j)} ${text}`.trim()} aria-pressed=${chosen}
        @click=${() => this.#tap(i, j)}>${text}</button></td>`;
    };
    return html`${tables.length > 1 ? this.#sheets(tables) : nothing}
      <p class="note" role="status">${this.#prompt()}</p>
      <div class="cell-picker"><table>
        <tr><td></td>${columns.map((j) => html`<th scope="col">${columnName(j)}</th>`)}</tr>
        ${rows.map((i) => html`<tr><th scope="row">${i + 1}</th>${columns.map((j) => cell(i, j))}</tr>`)}
      </table></div>`;
  }

  #prompt() {
    if (this.#refused) return t("reading.pick.not_square", this.#refused);
    return this.#corner ? t("reading.pick.second") : t("reading.pick.first");
  }

  /** @param {Py.read.ShownTable[]} tables */
  #sheets(tables) {
    /** @param {number} k */
    const open = (k) => {
      this.reset(k);
      this.#redraw();
    };
    return html`<div class="actions">${tables.map(
      ({ sheet }, k) =>
        html`<button aria-pressed=${k === this.#table} @click=${() => open(k)}
          >${sheet ?? t("reading.pick.table", { number: k + 1 })}</button>`,
    )}</div>`;
  }

  /** @type {(i: number, j: number) => void} */
  #tap(i, j) {
    const first = this.#corner;
    // The second half of a double tap is not the opposite corner.
    if (first?.[0] === i && first[1] === j) return;
    this.reset(this.#table);
    if (first) {
      const [top, left] = [Math.min(first[0], i), Math.min(first[1], j)];
      const [bottom, right] = [Math.max(first[0], i), Math.max(first[1], j)];
      const size = { rows: bottom - top + 1, columns: right - left + 1 };
      if (size.rows !== size.columns) this.#refused = size;
      else this.#onPick(`${this.#table + 1}!${cellName(top, left)}:${cellName(bottom, right)}`);
    } else this.#corner = [i, j];
    this.#redraw();
  }
}

/** @param {number} length */
function upTo(length) {
  return Array.from({ length }, (_, k) => k);
}

/** @type {(j: number) => string} */
function columnName(j) {
  return (j >= 26 ? columnName(Math.floor(j / 26) - 1) : "") + String.fromCharCode(65 + (j % 26));
}

/** @type {(i: number, j: number) => string} */
function cellName(i, j) {
  return `${columnName(j)}${i + 1}`;
}
