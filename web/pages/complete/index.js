// Fill in the blanks of a square, with the working.
import { html, nothing } from "lit-html";
import { announce, toast } from "../../shell/announce.js";
import { currentLink, href, navigate, refresh } from "../../shell/router.js";
import { Refusal, say, t } from "../../shell/words.js";
import { onArrows } from "../../ui/embedding.js";
import { readCells, resized, writeCells } from "../../ui/grid/link.js";
import { clearButton } from "../../ui/grid/tools.js";
import { SquareReader } from "../../ui/reader/reader.js";
import { status } from "../../ui/status.js";
import { invitation, verdict } from "./answer.js";
import { board } from "./board.js";
import { ask, questionSentence, questionTitle } from "./question.js";
import { placeIn, placeText, takeStep, writtenOut } from "./working.js";

/**
 * @typedef {import("../../view.js").View} View
 * @typedef {import("./answer.js").Answer} Answer
 * @typedef {import("../../engine/queries.js").Reply<Answer>} Reply
 * @typedef {import("../../ui/grid/link.js").Cells} Cells
 */

const EMPTY = "_,_,_;_,_,_;_,_,_";
/** LARGEST_ORDER of squares/completion, so that a huge grid is refused before it is drawn. */
const LARGEST = 60;
/** A sign, a point, or a fraction that has no bottom yet. */
const HALF_TYPED = /^\s*[-−+]?\s*([.,]|[\d ]+\/\s*|\d+ +\d+)?$/;
/** How long somebody who is typing is left alone before a mistake is pointed out. */
const TACT_MS = 900;
const FORMS = { step: /^\d{1,4}$/, hint: /^1$/, show: /^all$/ };

/** The square that the reader's report is about. @type {string | null | undefined} */
let reported;
const reader = new SquareReader(({ rows, order }) => {
  const { total, numbers } = currentLink().params;
  if (!rows || order > LARGEST) return toast(t("complete.too_large_to_read", { most: LARGEST }));
  reported = rows;
  navigate(href("complete", { rows, total, numbers }));
});

/** The last answer, whose controls stay while another of its solutions is fetched. */
let last = { question: "", answer: /** @type {Answer | undefined} */ (undefined) };

/** @param {View} view */
export async function show(view) {
  const cells = readLink(view);
  const { rows, total, numbers, solution } = view.params;
  if (rows !== reported) reader.clear();
  reported = rows;
  const nothingAsked = cells.length > 2 && !cells.flat().some(Boolean) && !total && !numbers;
  const asked = nothingAsked ? {} : { rows, total, numbers };
  const question = JSON.stringify(asked);
  const kept = last.question === question ? withoutSolution(last.answer) : undefined;
  const meanwhile =
    kept ?? (nothingAsked ? /** @type {Answer} */ ({ status: "empty" }) : undefined);
  draw(view, cells, meanwhile);
  onArrows(view, (way) => {
    const answer = last.question === question ? last.answer : undefined;
    takeStep(view, answer?.steps ?? [], placeIn(view, answer), way);
  });
  if (waitsForTyping(view)) return;
  /** @param {Reply} reply */
  const hear = (reply) => {
    const answer = reply.data ?? meanwhile;
    if (reply.error || answer?.status === "refused") return;
    last = { question, answer };
    const said = draw(view, cells, answer, [status(reply), moreTime(reply)]);
    if (said !== heard) announce(said);
    heard = said;
    if (answer?.settled) view.settle();
  };
  let heard = "";
  const ended = await view.follow("complete.solve", { ...asked, solution }, hear);
  const { data: answer, error } = ended;
  const fault = error ?? (answer?.status === "refused" ? answer.reason : undefined);
  if (!fault) return;
  if (typingIn()) await new Promise((resolve) => setTimeout(resolve, TACT_MS));
  draw(view, cells, answer, status({ ...ended, error: fault }));
}

/** @param {View} view */
function readLink(view) {
  view.refuseOthers(["rows", "total", "numbers", "solution", ...Object.keys(FORMS)]);
  for (const [name, form] of Object.entries(FORMS)) {
    const value = view.params[name];
    if (value === undefined || form.test(value)) continue;
    throw new Refusal({ key: `complete.bad.${name}`, values: { value: value.slice(0, 40) } });
  }
  const { order, cells } = readCells(view.params.rows || EMPTY);
  if (order <= LARGEST) return cells();
  throw new Refusal({ key: "completion.too_large", values: { order, most: LARGEST } });
}

/** @type {(answer: Answer | undefined) => Answer | undefined} */
function withoutSolution(answer) {
  if (!answer?.solution) return answer;
  const found = answer.solution.found.map((row) => row.map(() => null));
  return { ...answer, steps: [], solution: { ...answer.solution, found, total: "…", sums: [] } };
}

/** The solver carries on from where it stopped. @param {Reply} reply */
function moreTime({ data, busy, stopped, forget }) {
  if (busy || stopped || !data?.outOfTime) return nothing;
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
 * @param {View} view
 * @param {Cells} cells
 * @param {Answer | undefined} answer
 * @param {unknown} [notice] progress or a refusal
 * @returns {string} what a screen reader should hear of it
 */
function draw(view, cells, answer, notice = nothing) {
  const place = placeIn(view, answer);
  const editor = {
    cells,
    onPaste: (/** @type {string} */ text) => reader.readText(text),
    onEdit: (/** @type {Cells} */ edited) =>
      ask(view, { rows: writeCells(edited) }, { replace: true }),
  };
  const empty = answer?.status === "empty";
  const clear = () => navigate(href("complete", { rows: writeCells(resized([], cells.length)) }));
  const focused = document.activeElement?.closest(".complete-answer");
  view.draw(
    html`<div class="complete">
      ${questionSentence(view, cells, place.total)}
      <div class="spread">
        <div class="complete-board">${board(editor, answer, place)}</div>
        <div>
          ${reader.report()}
          <div class="complete-answer" tabindex="-1">
            ${empty ? invitation(answer) : nothing}
            ${answer?.verdict ? verdict(view, cells.length, answer, place) : nothing}
            ${notice}
            ${writtenOut(view, place)}
          </div>
          <p class="actions around screen-only" ?hidden=${empty}>${clearButton(clear)}</p>
          ${reader.drawer()}
        </div>
      </div>
    </div>`,
    questionTitle(view, cells.length),
  );
  // Many buttons here go once they are pressed, and the keyboard must not lose its place.
  if (focused instanceof HTMLElement && document.activeElement?.matches("body, [hidden]"))
    focused.focus({ preventScroll: true });
  const headline = place.done.length && !place.all ? [] : [answer?.verdict, answer?.reason];
  const said = [...headline, place.all ? answer?.pager?.label : undefined];
  return [...said.flatMap((message) => (message ? say(message) : [])), placeText(place)].join(" ");
}
