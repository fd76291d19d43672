// The figure: what was typed, what has been revealed, and the lines that explain it.
import { figureEditor, figureValues, flatCells } from "../../editors/grid/figure.js";
import { writeCells } from "../../editors/grid/link.js";
import { ask } from "./question.js";

/**
 * @param {import("./index.js").Scene} scene
 * @param {import("./working.js").Place} place
 * @param {(text: string) => void} onPaste
 */
export function board({ view, figure, answer }, place, onPaste) {
  const { all, done, now, hinting, solving, quiet } = place;
  const whole = all ? answer?.solution : undefined;
  /** @type {Record<string, string>} */
  const found = Object.assign(
    {},
    ...done.map(({ cell, value }) => (cell === null ? {} : { [cell]: value })),
    whole?.found,
  );
  const answers = flatCells(view.params.answers, figure.cells.length);
  const open = new Set(answer?.open);
  /** @param {number} k */
  const isOpen = (k) => !figure.cells[k] || open.has(k) || answers[k] !== "";
  const lettered = new Set(answer?.lettered);
  const wrong = new Set(all ? [] : answer?.marks?.wrong);
  const right = new Set(all ? [] : answer?.marks?.right);
  const invalid = new Set([...wrong, ...(answer?.invalid ?? [])]);
  const lit = wrong.size ? [] : (now?.lit ?? (quiet ? [] : (answer?.lit ?? [])));
  const tinted = new Set(lit.flat());
  /** @param {number} k */
  const typed = (k) => {
    if (solving && isOpen(k)) return answers[k];
    return found[k] ? "" : figure.cells[k];
  };
  /** @param {number} k */
  const mark = (k) => {
    if (now?.dead_end && tinted.has(k)) return "rust";
    if (right.has(k)) return "correct";
    if (now?.cell === k && !wrong.size) return hinting ? "gold asked" : "gold fresh";
    return tinted.has(k) ? "gold" : "";
  };
  /** @type {(cells: string[], k: number) => void} */
  const onEdit = (cells, k) => {
    if (solving && isOpen(k)) {
      answers[k] = cells[k];
      view.go({ answers: answers.some(Boolean) ? writeCells([answers]) : null }, { replace: true });
    } else {
      figure.cells[k] = cells[k];
      ask(view, { ...figureValues(figure), ...(all && { answers: null }) }, { replace: true });
    }
  };
  return figureEditor(figure, {
    cells: figure.cells.map((_, k) => typed(k)),
    onEdit,
    onPaste: figure.drawing ? undefined : onPaste,
    letters: true,
    sumDigits: view.params.operation === "multiply" ? 5 : undefined,
    found: (k) => found[k] ?? (lettered.has(k) ? figure.cells[k] : null),
    tag: (k) => (lettered.has(k) && (found[k] || answers[k]) ? figure.cells[k] : null),
    invalid: (k) => invalid.has(k),
    sums: Object.assign([], answer?.sums, ...done.map((step) => step.sums), whole?.sums),
    mark: (k) => `${mark(k)} ${lettered.has(k) && !found[k] && !answers[k] ? "unchanged" : ""}`,
    lit,
  });
}
