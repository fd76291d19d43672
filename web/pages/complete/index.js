// Fill in the blanks of a square or another shape, with the working.
import { html, nothing } from "lit-html";
import { FIGURE_VALUES, figureValues, readFigure } from "../../editors/grid/figure.js";
import { clearButton } from "../../editors/grid/tools.js";
import { SquareReader } from "../../editors/reader/reader.js";
import { announce, toast } from "../../shell/announce.js";
import { currentLink, href, navigate, refresh } from "../../shell/router.js";
import { Refusal, say, t } from "../../shell/words.js";
import { onArrows } from "../../ui/embedding.js";
import { status } from "../../ui/status.js";
import { invitation, meaningOfX, verdict } from "./answer.js";
import { board } from "./board.js";
import { ask, questionSentence, questionTitle, RULES, rulesDrawer } from "./question.js";
import { totalsDrawer } from "./totals.js";
import { helpButtons, placeIn, placeText, stepCard, takeStep, writtenOut } from "./working.js";

/**
 * @import { View } from "../../view.js"
 * @import { TypedFigure } from "../../editors/grid/figure.js"
 * @import { Reply } from "../../engine/queries.js"
 *
 * @typedef {object} Scene
 * @property {View} view
 * @property {Py.drawing.Shapes} shapes
 * @property {TypedFigure} figure
 * @property {Py.complete.Solved} [answer]
 * @property {unknown} [notice] progress or a refusal
 * @property {Reply<Py.complete_totals.Totals>} [totals]
 */

/** As in figures/shapes/square.py, so that a huge grid is refused before it is drawn. */
const LARGEST = 60;
/** A sign, a point, a fraction that has no bottom yet, or an expression that ends in a sign. */
const HALF_TYPED = /^\s*[-−+]?\s*([.,]|[\d ]+\/\s*|\d+ +\d+|.*\p{L}.*[-−+/]\s*)?$/u;
/** How long somebody who is typing is left alone before a mistake is pointed out. */
const TACT_MS = 900;
const FORMS = { step: /^\d{1,4}$/, hint: /^1$/, show: /^all$/, verdict: /^0$/, totals: /^1$/ };
const QUESTION = [...FIGURE_VALUES, "total", "numbers", "x", ...RULES];
const ATTEMPT = ["solution", "answers", "answer_total"];

/** The square that the reader's report is about. @type {string | null | undefined} */
let reported;
const reader = new SquareReader(({ rows, order, answers }) => {
  const { total, numbers, ...others } = currentLink().params;
  if (!rows || order > LARGEST) return toast(t("complete.too_large_to_read", { most: LARGEST }));
  reported = rows;
  const rules = Object.fromEntries(RULES.map((name) => [name, others[name]]));
  navigate(
    href("complete", {
      rows,
      x: answers.x === "letter" ? answers.x : null,
      total,
      numbers,
      ...rules,
    }),
  );
});

/** The last answer, which stays up while the same question is answered again. */
let last = { question: "", answer: /** @type {Scene["answer"]} */ (undefined) };

/** @param {View} view */
export async function show(view) {
  checkValues(view);
  const listed = await view.follow("drawing.shapes", {}, () => {});
  if (!listed.data) return view.draw(html`<h1>${t("nav.complete")}</h1>${status(listed)}`);
  const figure = readFigure(view.params, listed.data, LARGEST);
  if (view.params.rows !== reported) reader.clear();
  reported = view.params.rows;
  const asked = isBlank(view, figure) ? {} : picked(view, QUESTION);
  const question = JSON.stringify(asked);
  const kept = last.question === question ? unmarked(last.answer) : undefined;
  /** @type {Scene} */
  const scene = { view, figure, shapes: listed.data, answer: kept };
  draw(scene);
  onArrows(view, (way) => takeStep(view, placeIn(view, scene.answer), way));
  if (waitsForTyping(view)) return;
  let heard = "";
  /** @param {Partial<Scene>} news */
  const redraw = (news) => {
    const said = draw(Object.assign(scene, news));
    if (said !== heard && !view.signal.aborted) announce(said);
    heard = said;
  };
  const tactful = typingIn() && new Promise((resolve) => setTimeout(resolve, TACT_MS));
  const values = isBlank(view, figure) ? {} : { ...asked, ...picked(view, ATTEMPT) };
  const counting =
    view.params.totals && view.follow("complete.totals", asked, (totals) => redraw({ totals }));
  const ended = await view.follow("complete.solve", values, (reply) => {
    const answer = kept?.settled && !reply.data?.settled ? kept : (reply.data ?? kept);
    if (reply.error || reply.data?.status === "refused") return;
    last = { question, answer };
    const quiet = placeIn(view, answer).quiet && !reply.waiting;
    const notice = quiet ? nothing : [status(reply), moreTime(reply)];
    const mistaken = Boolean(answer?.marks?.wrong.length);
    redraw({ answer: tactful && mistaken ? unmarked(answer) : answer, notice });
    if (mistaken) tactful?.then(() => redraw({ answer: last.answer }));
    // A square's count may take for ever, so the page is ready without it.
    else if (reply.data && !counting && (quiet || (reply.data.settled && !figure.drawing)))
      view.settle();
  });
  const { data: answer, error } = ended;
  const fault = error ?? (answer?.status === "refused" ? answer.reason : undefined);
  if (fault || answer?.marks?.wrong.length) await tactful;
  if (fault) redraw({ answer, notice: status({ ...ended, error: fault }) });
  await counting;
}

/** @param {View} view */
function checkValues(view) {
  view.refuseOthers([...QUESTION, ...ATTEMPT, ...Object.keys(FORMS)]);
  for (const [name, form] of Object.entries(FORMS)) {
    const value = view.params[name];
    if (value === undefined || form.test(value)) continue;
    throw new Refusal({ key: `complete.bad.${name}`, values: { value: value.slice(0, 40) } });
  }
}

/** @type {(view: View, names: string[]) => import("../../shell/link.js").Changes} */
function picked({ params }, names) {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

/** Whether nothing has been asked yet. @type {(view: View, figure: TypedFigure) => boolean} */
function isBlank({ params }, { cells, size }) {
  const asked = ["total", "numbers", ...RULES].some((name) => params[name]);
  return size > 2 && !cells.some(Boolean) && !asked;
}

/** @type {(answer: Scene["answer"]) => Scene["answer"]} */
function unmarked(answer) {
  if (!answer?.marks) return answer;
  return { ...answer, marks: { ...answer.marks, wrong: [], said: null } };
}

/** The solver carries on from where it stopped. @param {Reply<Py.complete.Solved>} reply */
function moreTime({ data, busy, stopped, forget }) {
  if (busy || stopped || !data?.out_of_time) return nothing;
  const again = () => {
    forget();
    refresh();
  };
  return html`<p class="actions"><button @click=${again}>${t("complete.more_time")}</button></p>`;
}

function typingIn() {
  return document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
}

/** "3/" is no mistake until its cell is left. @param {View} view */
function waitsForTyping({ signal }) {
  const field = typingIn();
  if (!field?.value || field.matches(".found, :not([data-cell])")) return false;
  if (!HALF_TYPED.test(field.value)) return false;
  field.addEventListener("blur", refresh, { signal });
  return true;
}

/**
 * @param {Scene} scene
 * @returns {string} what a screen reader should hear of it
 */
function draw(scene) {
  const { view, figure, answer, notice } = scene;
  const place = placeIn(view, answer);
  const empty = isBlank(view, figure);
  const helps = !empty && !answer?.full && answer?.status !== "asking";
  const blank = { ...figure, cells: figure.cells.map(() => "") };
  const clear = () => navigate(href("complete", figureValues(blank)));
  const change = html`<button @click=${() => ask(view, { answers: null })}>${t("complete.change")}</button>`;
  const focused = document.activeElement?.closest(".complete-answer");
  view.draw(
    html`<div class="complete">
      ${questionSentence(scene, place)}
      <div class="spread">
        <div class="complete-board">${board(scene, place, (text) => reader.readText(text))}</div>
        <div>
          <div class="complete-answer" tabindex="-1">
            ${empty ? invitation(answer) : nothing}
            ${helps ? [helpButtons(view, place), stepCard(place, answer)] : nothing}
            ${meaningOfX(view, answer)} ${empty ? nothing : verdict(scene, place)} ${notice}
            ${reader.report()} ${writtenOut(view, place)}
          </div>
          ${totalsDrawer(scene)}
          <p class="actions around screen-only" ?hidden=${empty}
            >${clearButton(clear)}${place.solving ? change : nothing}</p>
          ${rulesDrawer(view, figure)} ${reader.drawer()}
        </div>
      </div>
    </div>`,
    questionTitle(view, figure),
  );
  // Many buttons here go once they are pressed, and the keyboard must not lose its place.
  if (focused instanceof HTMLElement && document.activeElement?.matches("body, [hidden]"))
    focused.focus({ preventScroll: true });
  const headline = place.now || place.quiet ? [] : [answer?.verdict, answer?.reason];
  const said = [...headline, place.all ? answer?.pager?.label : undefined];
  const texts = said.flatMap((message) => (message ? say(message) : []));
  return [...texts, placeText(place, answer)].join(" ");
}
