// A guide is a few steps. Each has a figure to play with, a question or a task, and then the reason.
// The link holds the step, what was done to its figure (`try`) and the answer given (`said`).
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { href } from "../../shell/router.js";
import { notAllowed, Refusal, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { inView } from "../../ui/in-view.js";
import { status } from "../../ui/status.js";

/**
 * @typedef {import("../../view.js").View} View
 * @typedef {object} Play what a step knows of the reader
 * @property {number[]} moves what they have done to the figure, in the step's own terms
 * @property {(moves: number[]) => void} set
 * @property {string | undefined} said their answer
 *
 * @typedef {object} Step its words are `learn.<guide>.<step>.title`, `.text`, `.ask` and `.why`
 * @property {unknown} figure
 * @property {Record<string, unknown>} [values] for its words
 * @property {{choices: (string | number)[], right: string | number}} [question] it also has a
 *   `.nudge` for a wrong answer; a choice that is a word is `learn.choice.<word>`
 * @property {{done: boolean, solution: number[]}} [task] something to do in the figure instead
 * @property {unknown} [more] drawn under the reason
 *
 * @typedef {object} Guide
 * @property {string} name
 * @property {(view: View) => Promise<unknown>} show
 */

/**
 * @template {keyof Py.Operations} K
 * @param {string} name
 * @param {K} operation
 * @param {Record<string, (data: Py.Operations[K], play: Play) => Step>} steps in order
 * @param {[path: string, values: import("../../shell/link.js").Changes]} onward the game or builder
 * @returns {Guide}
 */
export function guide(name, operation, steps, onward) {
  const names = Object.keys(steps);
  /** @param {View} view */
  const show = (view) => {
    view.refuseOthers(["step", "try", "said"]);
    const at = stepIndex(view, names.length);
    const title = t(`learn.${name}.title`);
    return view.follow(operation, {}, (reply) => {
      const step = reply.data && steps[names[at]](reply.data, playOf(view));
      const next = at + 1 < names.length ? stepLink(view, at + 1) : href(...onward);
      const onwardText = at + 1 < names.length ? t("learn.next") : t(`learn.${name}.onward`);
      const body = step && stepBody(view, `learn.${name}.${names[at]}`, step, next, onwardText);
      view.draw(
        html`<article class="guide">
          ${progress(view, title, at, names.length)}${status(reply)}${keyed(`${name} ${at}`, body)}
        </article>`,
        title,
      );
    });
  };
  return { name, show };
}

/** @type {(view: View, count: number) => number} */
function stepIndex({ params: { step = "1" } }, count) {
  const allowed = Array.from({ length: count }, (_, at) => String(at + 1));
  if (!allowed.includes(step)) throw new Refusal(notAllowed("step", step, allowed));
  return allowed.indexOf(step);
}

/** @type {(view: View, at: number) => string} */
function stepLink(view, at) {
  return href(view.path, { step: at ? at + 1 : null });
}

/** @type {(view: View) => Play} */
function playOf(view) {
  const { try: tried = "", said } = view.params;
  if (!/^(\d{1,3}(,\d{1,3}){0,99})?$/.test(tried)) {
    throw new Refusal({ key: "link.damaged", values: { part: `try=${tried}`.slice(0, 40) } });
  }
  return {
    moves: tried ? tried.split(",").map(Number) : [],
    set: (moves) => view.go({ try: moves.join() || null }, { replace: true }),
    said,
  };
}

/** @type {(view: View, title: string, at: number, count: number) => unknown} */
function progress(view, title, at, count) {
  const back = at ? stepLink(view, at - 1) : href("learn");
  const dots = Array.from(
    { length: count },
    (_, k) => html`<i class=${k <= at ? "seen" : ""}></i>`,
  );
  return html`<div class="guide-progress around">
    <a class="button quiet" href=${back} aria-label=${t(at ? "learn.back" : "learn.all")}
      >${icon("back")}</a>
    <a href=${href("learn")}>${title}</a>
    <span role="img" aria-label=${t("learn.progress", { step: at + 1, count })}>${dots}</span>
  </div>`;
}

/** @type {(view: View, key: string, step: Step, next: string, nextText: string) => unknown} */
function stepBody(view, key, { figure, values, question, task, more }, next, nextText) {
  const { said } = view.params;
  const solved = task ? task.done : said === String(question?.right);
  /** @param {string} part */
  const words = (part) => t(`${key}.${part}`, values);
  const nudge = question && said !== undefined && !solved;
  const showMe = () => view.go({ try: task?.solution.join() }, { replace: true });
  return html`<div class="guide-step" data-solved=${solved}>
    <header><h1>${words("title")}</h1><p>${words("text")}</p></header>
    <figure class="guide-figure">${figure}</figure>
    <section>
      <p class="guide-ask" id="guide-ask">${words("ask")}</p>
      ${question ? answers(view, question, solved) : nothing}
      <div aria-live="polite">
        ${nudge ? html`<p class="guide-nudge" ${inView(said)}>${t("learn.not_yet")} ${words("nudge")}</p>` : nothing}
        ${solved ? html`<div class="guide-why" ${inView(task ? key : null)}><p>${words("why")}</p>${more}</div>` : nothing}
      </div>
      <p class="actions" ${inView(solved && question ? said : null)}>
        ${task && !solved ? html`<button @click=${showMe}>${icon("hint")}${t("learn.show_me")}</button>` : nothing}
        <a class="button ${solved ? "primary" : "quiet"}" href=${next} rel="next"
          >${nextText}${icon("forward")}</a>
      </p>
    </section>
  </div>`;
}

/** @type {(view: View, question: NonNullable<Step["question"]>, solved: boolean) => unknown} */
function answers(view, { choices }, solved) {
  const buttons = choices.map((choice) => {
    const chosen = view.params.said === String(choice);
    const mark = chosen ? icon(solved ? "check" : "close") : nothing;
    return html`<button aria-pressed=${chosen} @click=${() => view.go({ said: choice }, { replace: true })}
      >${mark}${typeof choice === "number" ? choice : t(`learn.choice.${choice}`)}</button>`;
  });
  return html`<div class="guide-answers" role="group" aria-labelledby="guide-ask">${buttons}</div>`;
}
