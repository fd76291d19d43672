// The weighings made so far: as the link holds them, and as a list.
import { html, nothing } from "lit-html";
import { balanceText, OUTCOME_NAMES, SCALE_NAMES } from "../../../figures/balance.js";
import { named, readRuns } from "../../../figures/runs.js";

const ENTRY = /^(?:([A-C]):)?([^.]+)\.(lt|eq|gt)\.([^.]+)$/;
/** @type {Record<string, "<" | "=" | ">">} */
const OUTCOMES = { lt: "<", eq: "=", gt: ">" };

/**
 * The link's log, to show until Python has checked it. One that only Python can read is empty.
 * @param {string | undefined} text
 * @param {Py.coins.PuzzleFacts} puzzle
 * @returns {Py.parts.Weighed[]}
 */
export function readLog(text, { n, spare }) {
  const entries = (text ? text.split(";") : []).map((entry) => {
    const [, scale = "A", one = "", outcome = "", other = ""] = ENTRY.exec(entry) ?? [];
    const [left, right] = [one, other].map((pan) => readRuns(pan, n + spare));
    if (!outcome || !left || !right) return null;
    return { left, right, scale: SCALE_NAMES.indexOf(scale), outcome: OUTCOMES[outcome] };
  });
  return entries.includes(null) ? [] : entries.flatMap((entry) => entry ?? []);
}

/** The log's first weighings, for the link. @param {string | undefined} text @param {number} count */
export function firstWeighings(text, count) {
  return (text ?? "").split(";").slice(0, count).join(";") || null;
}

/**
 * @param {import("./page.js").CoinsPage} page
 * @param {Py.parts.Weighed[]} log
 * @param {number} [faulty] the number of a weighing to pick out
 */
export function weighingLog({ t, puzzle }, log, faulty) {
  return html`<ol class="weighing-log">${log.map((entry, at) => {
    const name = OUTCOME_NAMES[entry.outcome];
    const scale = puzzle.scales > 1 && t("balance.scale", { name: SCALE_NAMES[entry.scale] });
    return html`<li class=${at + 1 === faulty ? "faulty" : ""}>
      ${scale ? html`<small>${scale}</small>` : nothing}
      <span class="unseen">${balanceText(entry)}</span>
      <span class="weighed" aria-hidden="true">
        <b>${named(entry.left)}</b>
        <span class=${name}>
          <svg viewBox="0 0 44 22"><path class="bar" d="M2 10h40" /><path d="M22 10l6 11H16z" /></svg>
          ${t(`play.log.${name}`)}
        </span>
        <b>${named(entry.right)}</b>
      </span>
    </li>`;
  })}</ol>`;
}
