// How much of the working the link reveals, and the controls that step through it.
import { html, nothing } from "lit-html";
import { currentHash, currentLink } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { inView } from "../../ui/in-view.js";

/**
 * @import { View } from "../../view.js"
 * @typedef {Py.complete.Solved | undefined} Answer
 * @typedef {Py.complete_working.ShownStep} Step
 *
 * @typedef {object} Place
 * @property {boolean} quiet even the verdict has not been asked for
 * @property {boolean} all the whole answer is shown
 * @property {boolean} solving help has been asked for, so typing in a blank answers it
 * @property {Step[]} [steps] once they are known, and may be
 * @property {Step[]} done revealed, or answered by the person
 * @property {string | null} [total] once it has been found
 * @property {Step} [now] the step that is lit
 * @property {boolean} hinting `now` is only hinted at, and is not yet done
 * @property {boolean} impossible
 * @property {import("../../shell/link.js").Changes} [tidy] rubs out the answers that were called wrong
 * @property {string} link that this is the place of
 */

const AFRESH = { step: null, hint: null, show: null, answers: null, answer_total: null };

/** @type {(view: View, answer: Answer) => Place} */
export function placeIn({ params }, answer) {
  const quiet =
    Boolean(params.verdict) && !answer?.full && !params.show && !params.step && !params.hint;
  const steps = answer?.steps ?? [];
  const impossible = answer?.status === "none" && !quiet;
  const all = params.show === "all" && !impossible;
  const revealed = params.show ? steps.length : Number(params.step ?? 0);
  const next = steps.findIndex((step, k) => k >= revealed && !step.answered);
  const done = next < 0 ? steps : steps.slice(0, next);
  const hinting = params.hint === "1" && next === revealed;
  const begun =
    Boolean(params.hint || params.step) &&
    (steps.length > 0 || !answer?.settled) &&
    answer?.status !== "refused";
  return {
    quiet,
    all,
    impossible,
    done,
    hinting,
    solving: !params.show && (begun || Boolean(params.answers)),
    steps: quiet || !answer?.settled ? undefined : steps,
    total: all ? answer?.solution?.total : done.findLast((step) => step.finds_total)?.value,
    now: all ? undefined : hinting ? steps[next] : done.at(-1),
    tidy: answer?.marks?.said ? answer.marks.without_wrong : undefined,
    link: currentHash(),
  };
}

/** @type {(place: Place, answer: Answer) => string} */
export function placeText({ all, now, hinting }, answer) {
  if (all) return answer?.solution ? answer.solution.said.map(say).join(" ") : "";
  if (answer?.marks?.said) return say(answer.marks.said);
  return now ? say(hinting ? now.nudge : now.text) : "";
}

/** A step's text, with its arithmetic standing out. @param {Step} step */
function worked({ text }) {
  const [said, sum] = [say(text), text.values?.sum];
  const at = t(text.key, { ...text.values, sum: "\0" }).indexOf("\0");
  if (typeof sum !== "string" || at < 0) return said;
  // A full stop must not be left alone on the next line.
  const end = at + sum.length + Number(said[at + sum.length] === ".");
  return html`${said.slice(0, at)}<b class="arithmetic">${said.slice(at, end)}</b>${said.slice(end)}`;
}

/** A second press may come before the first is drawn, or just after the question has changed. @param {Place} place */
function stepsDone({ done, link }) {
  return link === currentHash() ? done.length : Number(currentLink().params.step ?? 0);
}

/** @type {(view: View, place: Place, step: number, hint?: 1) => void} */
function goTo(view, { tidy }, step, hint) {
  view.go({ ...tidy, step: step || null, hint, show: null, verdict: null }, { replace: true });
}

/**
 * One step back or on; on from the end starts again.
 * @type {(view: View, place: Place, way: number) => void}
 */
export function takeStep(view, place, way) {
  const { steps, done, hinting, all } = place;
  if (steps?.length === 0) return;
  const count = stepsDone(place);
  if (way > 0 && count === steps?.length) view.go(AFRESH, { replace: true });
  else if (way > 0) goTo(view, place, count + 1);
  else if (hinting || all) goTo(view, place, count);
  else
    goTo(
      view,
      place,
      Math.max(
        done.findLastIndex((step) => !step.answered),
        0,
      ),
    );
}

/** They are there before any answer is, and never move, so that no press is lost. @type {(view: View, place: Place) => unknown} */
export function helpButtons(view, place) {
  const { all, steps, done, hinting, impossible } = place;
  const stepless = steps?.length === 0;
  const over = done.length === steps?.length;
  const first = impossible ? "why" : "start";
  const onward =
    over && !stepless ? "again" : hinting ? "show_step" : done.length ? "next_step" : first;
  const everything = all ? "hide_all" : impossible ? "all_steps" : "show_all";
  const canHint = (!hinting && !over) || Boolean(place.tidy);
  const canShow = !(impossible && over);
  return html`<div class="actions complete-buttons">
    <button aria-label=${t("complete.previous_step")} aria-disabled=${!done.length && !hinting}
      @click=${() => (done.length || hinting) && takeStep(view, place, -1)}>${icon("back")}</button>
    <button class=${canHint ? "primary" : ""} aria-disabled=${!canHint}
      @click=${() => canHint && goTo(view, place, stepsDone(place), 1)}>${icon("hint")}${t("complete.hint")}</button>
    <button aria-disabled=${stepless} @click=${() => takeStep(view, place, 1)}
      >${t(`complete.go.${onward}`)}</button>
    <button aria-label=${t(`complete.${everything}.label`)} aria-disabled=${!canShow}
      @click=${() => canShow && view.go({ show: all ? null : "all", verdict: null })}
      >${t(`complete.${everything}.short`)}</button>
  </div>`;
}

/** @type {(place: Place, answer: Answer) => unknown} */
export function stepCard(place, answer) {
  const { all, done, hinting, now, steps = [] } = place;
  const marks = all ? undefined : answer?.marks;
  /** @type {[Parameters<typeof icon>[0], string, string]} */
  let look = ["forward", "", t("complete.step", { k: done.length, count: steps.length })];
  if (all) look = ["check", "", t("complete.answer")];
  else if (marks?.said) look = ["close", "mistake", t("complete.wrong.title")];
  else if (hinting) look = ["hint", "hinting", t("complete.hint")];
  else if (now?.dead_end) look = ["close", "dead-end", t("complete.dead_end.title")];
  else if (now?.answered) look = ["check", "correct", t("complete.right")];
  const [mark, tone, title] = look;
  const text = placeText(place, answer);
  return html`<div class="complete-step ${tone}" ?hidden=${!text} ${inView(text || null)}>
    <p class="eyebrow">${icon(mark)}${title}</p>
    <p data-working>${now && !hinting && !marks?.said ? worked(now) : text}</p>
  </div>`;
}

/** The steps so far, to copy into an exercise book. @type {(view: View, place: Place) => unknown} */
export function writtenOut(view, { done, all }) {
  if (done.length < (all ? 1 : 2)) return nothing;
  /** @type {(step: Step, k: number) => unknown} */
  const item = (step, k) =>
    html`<li><a href=${view.href({ step: k + 1, hint: null, show: null })}>${worked(step)}</a></li>`;
  return html`<h2 class="eyebrow around">${t("complete.working")}</h2>
    <ol class="complete-working around">${done.map(item)}</ol>`;
}
