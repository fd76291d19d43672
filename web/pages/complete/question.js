// The question as the link holds it, and the sentence that changes it.
import { html, nothing } from "lit-html";
import { sentence, t } from "../../shell/words.js";
import { choiceField, textField } from "../../ui/controls.js";
import { isEmbedded } from "../../ui/embedding.js";
import { writeCells } from "../../ui/grid/link.js";
import { sizeField, sizeText } from "../../ui/grid/tools.js";

/** @typedef {import("../../view.js").View} View */
/** @typedef {import("../../ui/grid/link.js").Cells} Cells */

const NAMED = ["any", "whole", "normal"];

/**
 * Change the question. What was revealed belonged to the old one.
 * @param {View} view
 * @param {import("../../shell/link.js").Changes} changes
 * @param {{replace?: boolean}} [options]
 */
export function ask(view, changes, options) {
  view.go({ ...changes, solution: null, step: null, hint: null, show: null }, options);
}

/** @type {(view: View, cells: Cells, foundTotal: string | undefined) => unknown} */
export function questionSentence(view, cells, foundTotal) {
  if (isEmbedded()) return html`<h1 class="lede">${caption(view, cells.length, foundTotal)}</h1>`;
  const total = textField({
    label: t("complete.total"),
    value: view.params.total ?? "",
    placeholder: foundTotal ?? "?",
    onChange: (text, options) => ask(view, { total: text || null }, options),
  });
  return html`<h1 class="lede">${sentence("complete.lede", {
    order: sizeField(cells.length, cells, (cut) => ask(view, { rows: writeCells(cut) })),
    total: html`<span id="complete-total">${total}</span>`,
    numbers: numbersChoice(view, cells.length),
  })}</h1>
  ${NAMED.includes(numbersKind(view)) ? nothing : numbersField(view)}`;
}

/** The same sentence with no controls. @type {(view: View, order: number, foundTotal?: string) => string} */
function caption(view, order, foundTotal) {
  const kind = numbersKind(view);
  return t("complete.lede", {
    order: sizeText(order),
    total: view.params.total || foundTotal || "?",
    numbers: NAMED.includes(kind) ? kindText(kind, order) : view.params.numbers,
  });
}

/** @type {(view: View, order: number) => string} */
export function questionTitle({ params }, order) {
  const total = params.total?.trim().slice(0, 20);
  return t(total ? "complete.title_total" : "complete.title", { order: sizeText(order), total });
}

/** @type {(kind: string, order: number) => string} */
function kindText(kind, order) {
  return t(`complete.numbers.${kind}`, { last: String(order ** 2) });
}

/** @param {View} view */
function numbersKind({ params: { numbers = "any" } }) {
  if (NAMED.includes(numbers)) return numbers;
  return /\.\.|…|\bto\b/.test(numbers) ? "range" : "list";
}

/** @type {(view: View, order: number) => unknown} */
function numbersChoice(view, order) {
  const options = [...NAMED, "range", "list"].map((value) => ({
    value,
    text: kindText(value, order),
  }));
  /** @param {string} kind */
  const onChange = (kind) => chooseNumbers(view, kind, order);
  return choiceField({ label: t("complete.numbers"), value: numbersKind(view), options, onChange });
}

/** @type {(view: View, kind: string, order: number) => void} */
export function chooseNumbers(view, kind, order) {
  /** @type {Record<string, string | null>} */
  const starts = { any: null, range: `0..${order ** 2 - 1}`, list: "" };
  ask(view, { numbers: kind in starts ? starts[kind] : kind });
}

/** A range and a list share one field, so that either may be typed in it. @param {View} view */
function numbersField(view) {
  const field = textField({
    label: t("complete.numbers.typed"),
    value: view.params.numbers,
    placeholder: t("complete.numbers.example"),
    onChange: (numbers, options) => ask(view, { numbers }, options),
  });
  return html`<p id="complete-numbers">${field}</p>`;
}

/** Put the cursor in a field, once it has been drawn. @param {"total" | "numbers"} name */
export function focusField(name) {
  const focus = () => document.getElementById(`complete-${name}`)?.querySelector("input")?.focus();
  focus();
  requestAnimationFrame(focus);
}
