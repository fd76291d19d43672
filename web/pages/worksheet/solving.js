// One exercise on screen. Entries live in the link as "3:7,_,2~e4:…": exercise, then its blanks.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blankSums } from "../../figures/square-sums.js";
import { announce } from "../../shell/announce.js";
import { href } from "../../shell/router.js";
import { Refusal, say, sentence, t } from "../../shell/words.js";
import { isEmbedded, onArrows } from "../../ui/embedding.js";
import { gridEditor } from "../../ui/grid/editor.js";
import { readCells, writeCells } from "../../ui/grid/link.js";
import { icon } from "../../ui/icons.js";
import { problem } from "../../ui/status.js";
import { bankList, numeral, summary } from "./paper.js";

/** @import { View } from "../../view.js" */
/** @import { Message } from "../../shell/words.js" */
/** @import { Exercise, Pack } from "./paper.js" */
/**
 * @typedef {object} Marks
 * @property {boolean} solved
 * @property {string | null} total once it is solved
 * @property {import("../../figures/square-sums.js").Sum[]} sums
 * @property {string[]} used
 * @property {number[][] | null} wrong only on request
 * @property {Message | null} unread
 * @property {{said: Message[], lit: number[][], cell: number[] | null} | null} hint
 */
/** @typedef {{view: View, pack: Pack, number: number, exercise: Exercise, marks?: Marks}} Desk */

/** No typed text can hold this, since a tilde is escaped. */
const BETWEEN = "~e";
const LAST_HINT = 3;
const QUIET = { hint: null, check: null };

/** Marks stay up until the next arrive, so that nothing flickers. @type {Desk | undefined} */
let before;

/** @type {(view: View, pack: Pack) => Promise<void>} */
export async function showExercise(view, pack) {
  const { sheet, solve, hint, check } = view.params;
  const all = pack.sheets.flatMap(({ exercises }) => exercises);
  const number = Number(solve);
  if (!/^\d+$/.test(solve) || !all[number - 1]) {
    const values = { value: solve.slice(0, 40), most: all.length };
    throw new Refusal({ key: "worksheet.link.no_exercise", values });
  }
  const desk = { view, pack, number, exercise: all[number - 1] };
  draw({ ...desk, marks: before?.exercise === desk.exercise ? before.marks : undefined });
  onArrows(view, (way) => all[number - 1 + way] && view.go({ ...QUIET, solve: number + way }));
  const values = { sheet, solve, hint, check, typed: typedIn(desk).join("\n") };
  /** @type {import("../../engine/queries.js").Reply<Marks>} */
  const { data: marks, error } = await view.follow("worksheet.mark", values, () => {});
  const moved = before !== undefined && before.exercise !== desk.exercise;
  before = { ...desk, marks };
  draw(before, error);
  if (moved && !isEmbedded() && !document.activeElement?.closest("nav, .grid-editor"))
    focusFirstBlank();
  if (!marks) return;
  const right = marks.sums.filter(({ state }) => state === "right").length;
  const feedback = document.querySelector(".solving .feedback")?.textContent?.trim();
  announce(feedback || t("worksheet.lines_right", { right, lines: marks.sums.length }));
}

function focusFirstBlank() {
  const first = document.querySelector(".solving .cell input");
  if (first instanceof HTMLElement) first.focus();
}

/** @param {View} view */
function entries(view) {
  const parts = (view.params.entries ?? "").split(BETWEEN).filter(Boolean);
  return new Map(parts.map((part) => [part.split(":")[0], part.slice(part.indexOf(":") + 1)]));
}

/** The blanks' texts, in reading order. @param {Desk} desk */
function typedIn({ view, number }) {
  const written = (entries(view).get(String(number)) ?? "").split(",");
  return written.map((text) => readCells(text).cells()[0][0]);
}

/** @type {(desk: Desk, error?: Message) => void} */
function draw(desk, error) {
  const { view, pack, number, exercise, marks } = desk;
  const title = t("worksheet.exercise", { number: ((number - 1) % pack.count) + 1 });
  const task =
    exercise.total === null
      ? t("worksheet.find_total")
      : sentence("worksheet.make_total", { total: html`<b>${numeral(exercise.total)}</b>` });
  const page = html`<div class="solving ${marks?.solved ? "solved" : ""}">
    <p class="eyebrow around">${summary(pack)}</p>
    <h1>${title}</h1>
    <p>${task} ${exercise.bank.length ? t("worksheet.task_bank") : nothing}</p>
    <div class="spread">
      <figure>${keyed(exercise, editor(desk))}${bankList(exercise.bank, marks?.used)}</figure>
      <div>
        ${error && problem(error)}
        ${marks?.solved ? nothing : helpButtons(view)}
        <div class="feedback">${marks?.solved ? wellDone(desk) : advice(marks)}</div>
        ${exerciseLinks(desk)}
        <p><a href=${view.href({ ...QUIET, solve: null })}>${t("worksheet.whole_sheet")}</a></p>
      </div>
    </div>
  </div>`;
  view.draw(page, `${title} · ${summary(pack)}`);
}

/** @param {Desk} desk */
function editor(desk) {
  const { view, number, exercise, marks } = desk;
  const [{ rows }, all, typed] = [exercise, entries(view), typedIn(desk)];
  /** @type {(cells: number[][] | null | undefined, i: number, j: number) => boolean} */
  const among = (cells, i, j) => Boolean(cells?.some(([a, b]) => a === i && b === j));
  const { lit, cell } = marks?.hint ?? {};
  return gridEditor({
    cells: rows.map((row) => row.map((given) => given ?? typed.shift() ?? "")),
    onEdit: (cells) => {
      const blanks = cells.flatMap((row, i) => row.filter((_, j) => rows[i][j] === null));
      all.set(String(number), writeCells([blanks]));
      const text = [...all].map((pair) => pair.join(":")).join(BETWEEN);
      view.go({ ...QUIET, entries: text }, { replace: true });
    },
    fixed: (i, j) => rows[i][j] !== null,
    invalid: (i, j) => among(marks?.wrong, i, j),
    sums: marks?.sums ?? blankSums(rows.length),
    sumDigits: 1 + Math.max(...rows.flat().map((text) => text?.length ?? 0)),
    mark: (i, j) =>
      [
        rows[i][j] !== null && "given",
        among(lit, i, j) && "gold",
        among(cell && [cell], i, j) && "now",
      ]
        .filter(Boolean)
        .join(" "),
  });
}

/** @param {View} view */
function helpButtons(view) {
  const degree = Math.min(Number(view.params.hint) || 0, LAST_HINT);
  const labels = ["worksheet.hint", "worksheet.hint_more", "worksheet.hint_show"];
  const hint = () => view.go({ hint: Math.min(degree + 1, LAST_HINT) }, { replace: true });
  return html`<div class="actions">
    <button aria-disabled=${degree === LAST_HINT} @click=${hint}
      >${icon("hint")}${t(labels.at(Math.max(degree, 0)) ?? labels[LAST_HINT - 1])}</button>
    <button @click=${() => view.go({ check: 1 }, { replace: true })}
      >${icon("check")}${t("worksheet.check")}</button>
  </div>`;
}

/** @param {Marks | undefined} marks */
function advice(marks) {
  const { wrong, unread, hint, used } = marks ?? {};
  const fine = used?.length ? t("worksheet.none_wrong") : t("worksheet.none_written");
  const verdict = wrong?.length ? t("worksheet.wrong", { wrong: wrong.length }) : fine;
  return html`${wrong ? html`<p>${verdict} ${unread && say(unread)}</p>` : nothing}
    ${hint ? html`<div class="hint">${hint.said.map((each) => html`<p>${typeset(say(each))}</p>`)}</div>` : nothing}`;
}

/** "8 1/8 − 1 1/8" is hard to read until its fractions are stacked. @param {string} text */
function typeset(text) {
  return text.split(/(−?(?:\d+ )?\d+\/\d+)/).map((part, k) => (k % 2 ? numeral(part) : part));
}

/** @param {Desk} desk */
function wellDone({ view, pack, number, marks }) {
  const total = html`<b>${numeral(marks?.total ?? "")}</b>`;
  const more = href("worksheet", {
    n: pack.order,
    level: pack.level,
    kind: pack.kind,
    seed: Date.now(),
  });
  const [to, text] =
    number % pack.count
      ? [view.href({ ...QUIET, solve: number + 1 }), t("worksheet.next")]
      : [more, t("worksheet.more")];
  return html`<div class="well-done">
    <h2>${t("worksheet.solved")}</h2>
    <p>${sentence("worksheet.solved_total", { total })}</p>
    <p><a class="button primary" href=${to}>${text}${icon("forward")}</a></p>
  </div>`;
}

/** @param {Desk} desk */
function exerciseLinks({ view, pack, number }) {
  const first = number - ((number - 1) % pack.count);
  const links = Array.from({ length: pack.count }, (_, k) => {
    const to = view.href({ ...QUIET, solve: first + k });
    return html`<a class="button" href=${to} aria-current=${first + k === number ? "page" : nothing}
      aria-label=${t("worksheet.exercise", { number: k + 1 })}>${k + 1}</a>`;
  });
  return html`<nav class="actions" aria-label=${t("worksheet.exercises")}>${links}</nav>`;
}
