// The question as the link holds it, and the sentence and the switches that change it.
import { html, nothing } from "lit-html";
import { figureField, figureText, figureValues } from "../../editors/grid/figure.js";
import { say, sentence, t } from "../../shell/words.js";
import { checkField, choiceField, textField } from "../../ui/controls.js";
import { isEmbedded } from "../../ui/embedding.js";

/**
 * @import { View } from "../../view.js"
 * @import { TypedFigure } from "../../editors/grid/figure.js"
 * @import { Scene } from "./index.js"
 */

const NAMED = ["any", "whole", "positive", "normal", "odd", "even", "primes"];
/** Each rule's value in a link when it is switched on. */
const SWITCHES = { diagonals: "0", distinct: "1", operation: "multiply" };
export const RULES = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
const REVEALED = { solution: null, step: null, hint: null, show: null, totals: null };

/**
 * Change the question. What was revealed belonged to the old one, and the new one keeps even its
 * verdict to itself until it is asked for.
 * @param {View} view
 * @param {import("../../shell/link.js").Changes} changes
 * @param {{replace?: boolean}} [options]
 */
export function ask(view, changes, options) {
  view.go({ ...changes, ...REVEALED, answer_total: null, verdict: 0, ...changes }, options);
}

/** @type {(scene: Scene, place: import("./working.js").Place) => unknown} */
export function questionSentence({ view, figure, shapes, answer }, place) {
  const { params } = view;
  const key = params.operation === "multiply" ? "complete.lede.product" : "complete.lede.total";
  const kind = numbersKind(view, figure);
  const rules = rulesOn(view).filter((name) => name !== "operation");
  const said = rules.map((name) => t(`complete.rule.${name}.short`)).join(", ");
  // In brackets, because a comma after a menu may be wrapped on to the next line by itself.
  const more = said && ` (${said})`;
  if (isEmbedded()) {
    const numbers = NAMED.includes(kind) ? kindText(kind, figure) : params.numbers;
    const total = params.total || place.total || "?";
    return html`<h1 class="lede">${t(key, { figure: figureText(figure), total, numbers })}${more}</h1>`;
  }
  // While a hint asks for the total, what is typed here answers it.
  const answering = params.answer_total !== undefined || (place.hinting && place.now?.finds_total);
  const total = textField({
    label: t(params.operation === "multiply" ? "complete.product" : "complete.total"),
    value: params.total ?? params.answer_total ?? "",
    placeholder: place.total ?? "?",
    onChange: (text, options) =>
      answering && !params.total
        ? view.go({ answer_total: text || null }, options)
        : ask(view, { total: text || null }, options),
  });
  return html`<h1 class="lede">${sentence(key, {
    figure: figureField(figure, shapes, (chosen) => chooseFigure(view, chosen)),
    total: html`<span id="complete-total">${total}</span>`,
    numbers: numbersChoice(view, figure),
  })}${more}</h1>
  ${NAMED.includes(kind) ? nothing : numbersField(view, answer)}`;
}

/** Nearly every question about a shape uses the numbers from 1. @type {(view: View, chosen: TypedFigure) => void} */
function chooseFigure(view, chosen) {
  const usual = chosen.drawing && { diagonals: null, numbers: view.params.numbers ?? "normal" };
  ask(view, { ...figureValues(chosen), answers: null, ...usual });
}

/** @type {(view: View, figure: TypedFigure) => string} */
export function questionTitle({ params }, figure) {
  const total = params.operation === "multiply" ? "" : params.total?.trim().slice(0, 20);
  return t(total ? "complete.title_total" : "complete.title", {
    figure: figureText(figure),
    total,
  });
}

/** @type {(kind: string, figure: TypedFigure) => string} */
function kindText(kind, { cells }) {
  return t(`complete.numbers.${kind}`, { last: String(cells.length) });
}

/** @type {(view: View, figure: TypedFigure) => string} */
function numbersKind({ params: { numbers = "any" } }, { cells }) {
  if (NAMED.includes(numbers)) return numbers;
  const typing = document.activeElement?.closest("#complete-numbers");
  if (numbers === `1..${cells.length}` && !typing) return "normal";
  return /\.\.|…|\bto\b/.test(numbers) ? "range" : "list";
}

/** @type {(view: View, figure: TypedFigure) => unknown} */
function numbersChoice(view, figure) {
  const options = [...NAMED, "range", "list"].map((value) => ({
    value,
    text: kindText(value, figure),
  }));
  /** @param {string} kind */
  const onChange = (kind) => ask(view, numbersValue(kind, figure));
  return choiceField({
    label: t("complete.numbers"),
    value: numbersKind(view, figure),
    options,
    onChange,
  });
}

/** @type {(kind: string, figure: TypedFigure) => {numbers: string | null}} */
export function numbersValue(kind, { cells }) {
  /** @type {Record<string, string | null>} */
  const starts = { any: null, range: `0..${cells.length - 1}`, list: "" };
  return { numbers: kind in starts ? starts[kind] : kind };
}

/** A range and a list share one field, so that either may be typed in it. @type {(view: View, answer: Scene["answer"]) => unknown} */
function numbersField(view, answer) {
  const field = textField({
    label: t("complete.numbers.typed"),
    value: view.params.numbers,
    placeholder: t("complete.numbers.example"),
    onChange: (numbers, options) => ask(view, { numbers }, options),
  });
  return html`<p id="complete-numbers">${field}<span class="note" data-numbers-read
    >${answer?.numbers_read ? say(answer.numbers_read) : nothing}</span></p>`;
}

/** @param {View} view */
function rulesOn({ params }) {
  /** @type {Record<string, string>} */
  const flags = { true: "1", yes: "1", false: "0", no: "0" };
  return RULES.filter((name) => (flags[params[name]] ?? params[name]) === SWITCHES[name]);
}

/** @type {(view: View, figure: TypedFigure) => unknown} */
export function rulesDrawer(view, { drawing }) {
  const switches = RULES.filter((name) => name !== "diagonals" || !drawing).map((name) =>
    checkField({
      label: t(`complete.rule.${name}.label`),
      checked: rulesOn(view).includes(name),
      onChange: (on) => ask(view, { [name]: on ? SWITCHES[name] : null }),
    }),
  );
  return html`<details class="complete-rules around screen-only"
    ><summary>${t("complete.rules")}</summary>${switches}</details>`;
}

/** Put the cursor in a field, once it has been drawn. @param {"total" | "numbers"} name */
export function focusField(name) {
  const focus = () => document.getElementById(`complete-${name}`)?.querySelector("input")?.focus();
  focus();
  requestAnimationFrame(focus);
}
