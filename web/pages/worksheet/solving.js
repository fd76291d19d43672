// One exercise on screen. It takes input at once, and Python marks what is there when it can.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce } from "../../shell/announce.js";
import { currentLink, href, refresh } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { isEmbedded, onArrows } from "../../ui/embedding.js";
import { icon } from "../../ui/icons.js";
import { inView } from "../../ui/in-view.js";
import { status } from "../../ui/status.js";
import { numbered, recipe, summary } from "./pack.js";
import { exerciseLinks, learnStates, states } from "./progress.js";
import { handInLink, linkWithin } from "./pupil.js";
import { typeset } from "./topics/numerals.js";
import { bringsAnswers, changeWork, workOn } from "./work.js";

/** @import { View } from "../../view.js" */
/** @import { Pack } from "./pack.js" */
/** @import { Exercise } from "./topics/topic.js" */
/** @import { Work } from "./work.js" */
/**
 * @typedef {object} Solving
 * @property {View} view
 * @property {Pack} pack
 * @property {number} index of the sheet
 * @property {number} place of the exercise on it
 * @property {Exercise} exercise
 * @property {Work} work
 * @property {Py.worksheet.SheetMarks} [marks]
 */

const LAST_HINT = 3;
const QUIET = { hint: null, check: null };

/** Marks stay up until the next arrive, so that nothing flickers. @type {Solving | undefined} */
let before;

/** @type {(view: View, pack: Pack) => Promise<void>} */
export async function showExercise(view, pack) {
  const { sheet, solve, hint, check } = view.params;
  const most = pack.count * pack.sheets.length;
  const number = numbered(solve, most, "worksheet.link.no_exercise");
  const [index, place] = [Math.floor((number - 1) / pack.count), (number - 1) % pack.count];
  const [exercise, work] = [pack.sheets[index].exercises[place], workOn(view.params, pack, index)];
  const moved = before !== undefined && before.exercise !== exercise;
  const marks = moved ? undefined : before?.marks;
  const now = { view, pack, index, place, exercise, work, marks };
  before = now;
  draw(now, nothing);
  if (moved && !isEmbedded() && !document.activeElement?.closest("nav, .grid-editor")) {
    const first = document.querySelector(".solving :is(.cell, .other-boxes) input");
    /** @type {HTMLElement | null} */ (first)?.focus();
  }
  onArrows(view, (way) => {
    if (number + way >= 1 && number + way <= most) view.go({ ...QUIET, solve: number + way });
  });
  const asking = hint !== undefined || check !== undefined;
  if (!asking && !work.typed.flat().some(Boolean)) view.settle();
  const typed = work.typed[place].map((text) => text.replace(/\s/g, " ")).join("\n");
  const reply = await view.follow(
    "worksheet.mark",
    { sheet, solve, hint, check, typed },
    (reply) => {
      if (reply.busy && asking) draw(now, status(reply));
    },
  );
  now.marks = reply.data && quietened(reply.data, pack, check);
  draw(now, status(reply));
  if (!now.marks) return;
  const meant = asking && document.querySelector(".plan-form :is(.now, [aria-invalid=true])");
  if (meant) meant.scrollIntoView({ block: "center" });
  const right = now.marks.sums.filter(({ state }) => state === "right").length;
  const lines = right ? t("worksheet.lines_right", { right, lines: now.marks.sums.length }) : "";
  announce(document.querySelector(".solving .feedback")?.textContent?.trim() || lines);
  await learnStates(view, pack, index, work);
  draw(now, nothing);
}

/** Where the answer could be found by trying each in turn, only a check says that it is right.
 * @type {(marks: Py.worksheet.SheetMarks, pack: Pack, check: string | undefined) => Py.worksheet.SheetMarks} */
function quietened(marks, { topic }, check) {
  return topic.guessable && !check ? { ...marks, solved: false, said: [] } : marks;
}

/** Keep a change on the device, and show it.
 * @type {(solving: Solving, change: (work: Work) => unknown, more: import("../../shell/link.js").Changes) => void} */
function record({ view, pack, index, place }, change, more) {
  const link = currentLink();
  view.go(
    { ...changeWork(link.params, pack, { index, place }, change), ...more },
    { replace: true },
  );
  // The device may have changed though the link has not.
  if (JSON.stringify(currentLink()) === JSON.stringify(link)) refresh();
}

/** @type {(solving: Solving, notice: unknown) => void} */
function draw(solving, notice) {
  const { view, pack, index, place, exercise, work, marks } = solving;
  const title = t("worksheet.exercise", { number: place + 1 });
  /** @type {(box: number, text: string) => void} */
  const write = (box, text) =>
    record(solving, ({ typed }) => typed[place].splice(box, 1, text), QUIET);
  /** @param {number} k */
  const to = (k) => linkWithin(view, pack, { solve: index * pack.count + k + 1 });
  const feedback = marks?.solved ? wellDone(solving, marks) : advice(marks);
  const told = marks && JSON.stringify([marks.said, marks.hint]);
  const page = html`<div class="solving topic-${pack.topic.family} ${marks?.solved ? "solved" : ""}">
    <h1>${title} <small class="around">${summary(pack)}</small></h1>
    <p>${exercise.task()} ${exercise.rule?.()}</p>
    <div class="spread">
      <figure>${keyed(exercise, exercise.editor({ typed: work.typed[place], marks, write }))}</figure>
      <div>
        <div class="assistance">
          ${marks?.solved ? nothing : helpButtons(solving)}
          ${notice}
          <div class="feedback" ${inView(marks?.said.length || marks?.hint ? told : null)}>${feedback}</div>
        </div>
        ${exerciseLinks(states(pack, index, work), to, place)}
        <div class="actions around">
          <a class="button quiet" href=${linkWithin(view, pack, {})}>${icon("back")}${t("worksheet.whole_sheet")}</a>
          ${marks?.solved && place + 1 === pack.count ? nothing : handInLink(view, pack, index, false)}
        </div>
        ${bringsAnswers(view.params, pack) ? html`<p class="note">${t("worksheet.brought")}</p>` : nothing}
      </div>
    </div>
  </div>`;
  view.draw(page, `${title} · ${summary(pack)}`);
}

/** The teacher is told how many hints were taken. @param {Solving} solving */
function helpButtons(solving) {
  const { pack, place, work } = solving;
  const degree = () => Math.min(Math.max(Number(currentLink().params.hint) || 0, 0), LAST_HINT);
  /** @param {Work} own */
  const count = ({ hints }) => hints.splice(place, 1, hints[place] + 1);
  const hint = () =>
    degree() < LAST_HINT && record(solving, count, { hint: degree() + 1, check: null });
  const check = () => {
    const telling = pack.topic.guessable && work.typed[place].some(Boolean);
    if (telling && !currentLink().params.check) record(solving, count, { check: 1, hint: null });
    else solving.view.go({ check: 1, hint: null }, { replace: true });
  };
  const labels = ["worksheet.hint", "worksheet.hint_more", "worksheet.hint_show"];
  return html`<div class="actions help">
    <button aria-disabled=${degree() === LAST_HINT} @click=${hint}
      >${icon("hint")}${t(labels.at(degree()) ?? labels[LAST_HINT - 1])}</button>
    <button @click=${check}>${icon("check")}${t("worksheet.check")}</button>
  </div>`;
}

/** @param {import("../../shell/words.js").Message[]} said */
function paragraphs(said) {
  return said.map((each) => html`<p>${typeset(say(each))}</p>`);
}

/** @param {Py.worksheet.SheetMarks | undefined} marks */
function advice(marks) {
  const { said = [], hint } = marks ?? {};
  return html`${paragraphs(said)}${hint ? html`<div class="hint">${paragraphs(hint.said)}</div>` : nothing}`;
}

/** @type {(solving: Solving, marks: Py.worksheet.SheetMarks) => unknown} */
function wellDone({ view, pack, index, place }, { said: [headline, ...more] }) {
  const next = linkWithin(view, pack, { solve: index * pack.count + place + 2 });
  const onward =
    place + 1 < pack.count
      ? html`<a class="button primary" href=${next}>${t("worksheet.next")}${icon("forward")}</a>`
      : html`${handInLink(view, pack, index, true)}
          <a class="button" href=${href("worksheet", { ...recipe(pack), solve: 1 })}>${t("worksheet.more")}</a>`;
  return html`<div class="well-done">
    <h2>${say(headline)}</h2>${paragraphs(more)}<p class="actions">${onward}</p>
  </div>`;
}
