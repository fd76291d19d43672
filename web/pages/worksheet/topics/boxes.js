// A box for part of an answer: a gap on paper, and a text field on screen.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../../shell/words.js";
import { numeral } from "./numerals.js";

/** @type {(text: string | undefined, wrong?: boolean) => unknown} */
export function gap(text, wrong) {
  const blank = html`<span class="unseen">${t("worksheet.unknown")}</span>`;
  return html`<span class="gap ${wrong ? "wrong" : ""}">${text ? numeral(text) : blank}</span>`;
}

/** @type {(desk: import("./topic.js").Desk, box: number, label: string, placeholder?: string) => unknown} */
export function boxField({ typed, marks, write }, box, label, placeholder) {
  /** @param {{target: HTMLInputElement}} event */
  const edit = ({ target }) => write(box, target.value);
  return html`<input class="box-field ${marks?.hint?.box === box ? "now" : ""}" aria-label=${label}
    aria-invalid=${marks?.wrong.includes(box) ?? false} placeholder=${placeholder ?? nothing}
    autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(typed[box])}
    @input=${edit} />`;
}

/** How a fake coin differs, by its number in a link. */
export const DIFFERS = ["light", "heavy", "either"];

/** Two words, of which a pupil circles one. @type {(chosen: string | undefined, wrong?: boolean) => unknown} */
export function directionGap(chosen, wrong) {
  /** @param {string} way */
  const word = (way) =>
    way === chosen
      ? html`<mark>${t(`worksheet.differ.${way}`)}</mark>`
      : html`<span aria-hidden=${Boolean(chosen)}>${t(`worksheet.differ.${way}`)}</span>`;
  return html`<span class="direction ${wrong ? "wrong" : ""}">${word("light")} / ${word("heavy")}</span>`;
}
