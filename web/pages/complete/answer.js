// What is said beside the square: an invitation, or the verdict and what to do next.
import { html, nothing } from "lit-html";
import { href } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { ask, chooseNumbers, focusField } from "./question.js";
import { stepper } from "./working.js";

/**
 * @typedef {import("../../view.js").View} View
 * @typedef {import("../../shell/words.js").Message} Message
 * @typedef {import("./working.js").Place} Place
 * @typedef {import("./working.js").Cell} Cell
 * @typedef {import("./working.js").Sum} Sum
 *
 * @typedef {object} Answer as `app/figures/complete.py` gives it
 * @property {"empty" | "refused" | "unique" | "several" | "none" | "found" | "unknown"} status
 * @property {boolean} [settled] at most the count is still to come
 * @property {boolean} [outOfTime]
 * @property {[Message, import("../../shell/link.js").Values][]} [examples]
 * @property {Message} [verdict]
 * @property {string} [full] the grid as a link has it, if there is no blank to fill
 * @property {Message} [reason]
 * @property {Cell[][]} [lit] what the reason speaks of
 * @property {Cell[]} [invalid]
 * @property {Sum[]} [sums]
 * @property {string[]} [offers] what the question might also say, or might not say
 * @property {{found: (string | null)[][], rows: string, total: string, sums: Sum[]}} [solution]
 * @property {{k: number, label: Message, more: boolean}} [pager]
 * @property {{cells: string[][], note: Message}} [formula]
 * @property {import("./working.js").Step[]} [steps]
 */

/** @param {Answer} answer */
export function invitation({ examples = [] }) {
  return html`<h2>${t("complete.invite")}</h2>
    <p>${t("complete.invite.how")}</p>
    <p class="eyebrow">${t("complete.examples")}</p>
    <div class="actions">${examples.map(
      ([name, link]) => html`<a class="button" href=${href("complete", link)}>${say(name)}</a>`,
    )}</div>`;
}

/** @type {(view: View, order: number, answer: Answer, place: Place) => unknown} */
export function verdict(view, order, answer, place) {
  const { status, reason, solution, steps = [] } = answer;
  const finished = place.all || (steps.length > 0 && place.done.length === steps.length);
  const offered = answer.offers?.length ? offers(view, order, answer) : nothing;
  const untouched = !place.all && !place.done.length;
  const heading = html`<h2 class="complete-verdict" data-status=${status}>${answer.verdict && say(answer.verdict)}</h2>`;
  if (answer.full) {
    return html`${heading}${reason ? html`<p data-reason>${say(reason)}</p>` : nothing}
      ${status === "none" ? offered : html`<p>${t("complete.full.next")}</p>`}
      ${onwards(answer.full, status === "none")}`;
  }
  return html`${heading}
    ${reason && !(status === "none" && place.now) ? html`<p data-reason>${say(reason)}</p>` : nothing}
    ${untouched && status !== "none" ? offered : nothing}
    ${answer.pager ? pager(view, answer.pager, place) : nothing}
    ${solution || steps.length ? stepper(view, steps, place) : nothing}
    ${status === "none" ? offered : nothing}
    ${solution && finished ? onwards(solution.rows) : nothing}
    ${answer.formula ? formula(answer.formula) : nothing}`;
}

/** @type {(view: View, order: number, answer: Answer) => unknown} */
function offers(view, order, { status, offers = [] }) {
  /** @param {string} offer */
  const take = (offer) => {
    if (offer === "total") return focusField("total");
    if (offer === "no_total") return ask(view, { total: null });
    chooseNumbers(view, offer, order);
    if (offer === "list") focusField("numbers");
  };
  const question = offers.includes("total") ? "complete.ask.either" : "complete.ask.numbers";
  const last = String(order ** 2);
  return html`<div class="complete-offers screen-only around">
    <p>${t(status === "none" ? "complete.ask.loosen" : question)}</p>
    <div class="actions">${offers.map(
      (offer) =>
        html`<button @click=${() => take(offer)}>${t(`complete.offer.${offer}`, { last })}</button>`,
    )}</div>
  </div>`;
}

/** @type {(view: View, pager: NonNullable<Answer["pager"]>, place: Place) => unknown} */
function pager(view, { k, label, more }, { all }) {
  /** @param {number} to */
  const go = (to) =>
    view.go(
      { solution: to > 1 ? to : null, show: "all", step: null, hint: null },
      { replace: true },
    );
  if (!all && k === 1) return nothing;
  return html`<div class="actions complete-pager">
    <button aria-label=${t("complete.previous_solution")} aria-disabled=${k === 1}
      @click=${() => k > 1 && go(k - 1)}>${icon("back")}</button>
    <span>${say(label)}</span>
    <button aria-label=${t("complete.next_solution")} aria-disabled=${!more}
      @click=${() => more && go(k + 1)}>${icon("forward")}</button>
  </div>`;
}

/** @param {NonNullable<Answer["formula"]>} formula */
function formula({ cells, note }) {
  return html`<h2 class="eyebrow around">${t("complete.formula")}</h2>
    <p class="around">${say(note)}</p>
    <div class="complete-formula around" tabindex="0" role="group" aria-label=${t("complete.formula")}><table>
      ${cells.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </table></div>`;
}

/** @type {(rows: string, faulty?: boolean) => unknown} */
function onwards(rows, faulty = false) {
  return html`<p class="actions complete-onwards around">
    <a class="button quiet" href=${href("check", { rows })}>${t(faulty ? "complete.check_faults" : "complete.check")}</a>
    <a class="button quiet" href=${href("worksheet")}>${t("complete.practise")}</a>
  </p>`;
}
