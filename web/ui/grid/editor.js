// A square to type in. Every keystroke goes to the link, so typing needs no Python.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { squareTable } from "../../figures/square-table.js";
import { t } from "../../shell/words.js";
import { icon } from "../icons.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// A phone's own number pad has no minus, and none has a fraction bar.
const touchOnly = () => matchMedia("(pointer: coarse)").matches;

/**
 * @typedef {object} Editor
 * @property {import("./link.js").Cells} cells
 * @property {(cells: import("./link.js").Cells) => void} onEdit must put them in the link, and
 *   the page must draw them at once, before it asks Python anything
 * @property {(text: string) => void} [onPaste] text that is more than one number
 * @property {(row: number, column: number) => boolean} [fixed] a given that cannot be changed
 * @property {(row: number, column: number) => string | null | undefined} [found] an answer shown in
 *   a blank: the input's value, which typing replaces
 * @property {(row: number, column: number) => boolean} [invalid]
 */

/** @param {Editor & Omit<import("../../figures/square-table.js").Table, "rows" | "content">} editor */
export function gridEditor(editor) {
  const rows = editor.cells.map((row, i) =>
    row.map((cell, j) => cell || editor.found?.(i, j) || ""),
  );
  /** @type {(i: number, j: number) => unknown} */
  const content = (i, j) => (editor.fixed?.(i, j) ? undefined : field(editor, rows[i][j], i, j));
  const digits = Math.max(2, ...rows.flat().map((cell) => Math.min(cell.length, 12)));
  // Room for sums in step with the digits keeps the margins, and so the cells, still while typing.
  const sumDigits = (3.3 * Math.max((editor.digits ?? digits) / 2.6, 1) - 0.6) / 0.9;
  return html`<div class="grid-editor ${touchOnly() ? "with-keypad" : ""}">
    ${squareTable({ label: t("grid.label"), digits, sumDigits, ...editor, rows, content })}
    ${touchOnly() ? keypad() : nothing}
  </div>`;
}

/** @type {(editor: Editor, shown: string, i: number, j: number) => unknown} */
function field({ cells, onEdit, onPaste, invalid }, shown, i, j) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const edit = ({ target }) => {
    target.classList.remove("found");
    // A second keystroke may come before the first has been drawn, so it builds on the same cells.
    cells[i][j] = target.value;
    onEdit(cells);
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!onPaste || /^\s*(\S+ )?[^\s,;]*(,\d+)?\s*$/.test(text)) return;
    event.preventDefault();
    onPaste(text);
  };
  const found = !cells[i][j] && shown !== "";
  return html`<input data-cell data-row=${i} data-column=${j} class=${live(found ? "found" : "")}
    aria-label=${t("grid.cell", { row: i + 1, column: j + 1 })} aria-invalid=${invalid?.(i, j) ?? false}
    inputmode=${touchOnly() ? "none" : "text"} enterkeyhint="next" autocomplete="off"
    spellcheck="false" .value=${live(shown)} @input=${edit} @paste=${paste} @keydown=${walk}
    @beforeinput=${replaceFound} @focus=${choose} />`;
}

/** An answer may arrive in the cell that is being typed in. @param {{target: HTMLInputElement}} event */
function replaceFound({ target }) {
  if (target.classList.contains("found")) target.select();
}

/** @param {{target: HTMLInputElement}} event */
function choose({ target }) {
  for (const other of fieldsBeside(target)) other.toggleAttribute("data-chosen", other === target);
  target.select();
  if (touchOnly()) target.scrollIntoView({ block: "nearest" });
}

/** @param {Element} element */
function fieldsBeside(element) {
  return [...(element.closest(".grid-editor")?.querySelectorAll("input") ?? [])];
}

/** @param {HTMLInputElement} input */
function focusNext(input) {
  const all = fieldsBeside(input);
  all[(all.indexOf(input) + 1) % all.length].focus();
}

/** @param {KeyboardEvent & {target: HTMLInputElement}} event */
function walk(event) {
  const { target, key } = event;
  if (key === "Enter") return focusNext(target);
  if (!MOVES[key] || event.altKey || event.metaKey || event.shiftKey) return;
  const [down, across] = MOVES[key];
  const atEdge = across < 0 ? !target.selectionStart : target.selectionEnd === target.value.length;
  if (across && !atEdge) return;
  const [along, still] = across ? ["column", "row"] : ["row", "column"];
  const line = fieldsBeside(target).filter((each) => each.dataset[still] === target.dataset[still]);
  line.sort((a, b) => Number(a.dataset[along]) - Number(b.dataset[along]));
  event.preventDefault();
  line[line.indexOf(target) + down + across]?.focus();
}

function keypad() {
  /** @type {(face: unknown, name: string | null, act: (input: HTMLInputElement) => void) => unknown} */
  const key = (face, name, act) => {
    /** @param {Event & {currentTarget: Element}} event */
    const press = ({ currentTarget }) => {
      const all = fieldsBeside(currentTarget);
      act(all.find((each) => each.hasAttribute("data-chosen")) ?? all[0]);
    };
    return html`<button aria-label=${name ? t(`grid.key.${name}`) : nothing} @click=${press}
      >${face}</button>`;
  };
  /** @param {string} digits */
  const digitKeys = (digits) => [...digits].map((digit) => key(digit, null, writer(digit)));
  return html`<div class="keypad screen-only" role="group" aria-label=${t("grid.keypad")}
    @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${digitKeys("12345")}${key("⌫", "erase", writer(""))}
    ${digitKeys("67890")}${key(icon("forward"), "next", focusNext)}
    ${key("−", "minus", writer("-"))}${key("/", "slash", writer("/"))}
    ${key(".", "point", writer("."))}${key("␣", "space", writer(" "))}
    ${key(t("grid.key.done"), null, putAway)}
  </div>`;
}

/**
 * The keypad shows only while the focus is in the editor. What it covered is what is wanted next.
 * @param {HTMLInputElement} input
 */
function putAway(input) {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  input.closest(".grid-editor")?.scrollIntoView({ block: "start" });
}

/** What a key does to a field. The empty text erases. @param {string} text */
function writer(text) {
  /** @param {HTMLInputElement} input */
  return (input) => {
    replaceFound({ target: input });
    const end = input.selectionEnd ?? 0;
    const start = Math.min(input.selectionStart ?? 0, text ? end : Math.max(end - 1, 0));
    input.setRangeText(text, start, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
}
