// Which of a sheet's exercises are done. What is filled in is known at once, and what is right
// once Python has marked it.
import { html, nothing } from "lit-html";
import { t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { writeHandIn } from "./marking/link.js";

/** @import { View } from "../../view.js" */
/** @import { Pack } from "./pack.js" */
/** @import { Work } from "./work.js" */
/** @typedef {"blank" | "started" | "filled" | "done"} State */

/** Whether an exercise's answer was right, by the sheet, the exercise and the answer.
 * @type {Map<string, boolean>} */
const verdicts = new Map();
const MOST_VERDICTS = 1000;

/** @type {(pack: Pack, index: number, work: Work, place: number) => string} */
function answerKey({ sheets }, index, { typed }, place) {
  return JSON.stringify([sheets[index].id, place, typed[place]]);
}

/** @type {(pack: Pack, index: number, work: Work) => State[]} */
export function states(pack, index, work) {
  return pack.sheets[index].exercises.map(({ needed }, k) => {
    const typed = work.typed[k].map((text) => text.trim());
    const right = verdicts.get(answerKey(pack, index, work, k));
    // Where a tick would reward trying each answer in turn, any answer counts as done.
    const whole = needed > 0 && typed.slice(0, needed).every(Boolean);
    if (pack.topic.guessable ? whole : right) return "done";
    return whole ? "filled" : typed.some(Boolean) ? "started" : "blank";
  });
}

/** Have the work marked, so that `states` knows which answers are right.
 * @type {(view: View, pack: Pack, index: number, work: Work) => Promise<void>} */
export async function learnStates(view, pack, index, work) {
  /** @type {(texts: string[], k: number) => boolean} */
  const known = (texts, k) => !texts.some(Boolean) || verdicts.has(answerKey(pack, index, work, k));
  if (work.typed.every(known)) return;
  const word = writeHandIn(pack.sheets[index].id, work);
  const { data } = await view.follow("marking.pupil", { work: word }, () => {});
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  for (const [k, { state }] of data?.outcomes.entries() ?? []) {
    verdicts.set(answerKey(pack, index, work, k), state === "right");
  }
}

/** @param {State[]} all */
export function doneCount(all) {
  const done = all.filter((state) => state === "done").length;
  return t("worksheet.done_count", { done, count: all.length });
}

/** A link to each exercise, showing how it stands.
 * @type {(all: State[], to: (place: number) => string, current?: number) => unknown} */
export function exerciseLinks(all, to, current) {
  const links = all.map((state, k) => {
    const label = t("worksheet.exercise_state", {
      number: k + 1,
      state: t(`worksheet.state.${state}`),
    });
    return html`<a class="button ${state}" href=${to(k)} aria-label=${label}
      aria-current=${k === current ? "page" : nothing}>${k + 1}${state === "done" ? icon("check") : nothing}</a>`;
  });
  return html`<nav class="actions exercise-links" aria-label=${t("worksheet.exercises")}>${links}</nav>`;
}
