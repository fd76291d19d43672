// Every tile puzzle, easiest first, with a tick on those that were solved here.
import { html, nothing } from "lit-html";
import { shapeFigure } from "../../figures/shape.js";
import { absorbSecondTap } from "../../shell/actions.js";
import { href, refresh } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { readProgress, writeProgress } from "./progress.js";

/** What "Start afresh" erased, until the visit ends. @type {import("./progress.js").Progress | undefined} */
let erased;

/** @type {(levels: Py.tiles.TileLevel[], current: Py.tiles.TileLevel) => unknown} */
export function ladder(levels, current) {
  const { won } = readProgress();
  const solved = levels.filter(({ key }) => won.includes(key)).length;
  /** @type {(level: Py.tiles.TileLevel, k: number) => unknown} */
  const rung = ({ key, title, drawing, start }, k) => {
    const picture = shapeFigure({
      drawing,
      cells: start.map(() => null),
      sketch: true,
      mark: (cell) => (won.includes(key) ? "green" : start[cell] === null ? "" : "gold"),
    });
    const tick = html`${icon("check")}<span class="unseen">${t("tiles.solved")}</span>`;
    return html`<li><a href=${href("tiles", { level: key })} data-level=${key}
      ?data-won=${won.includes(key)} aria-current=${key === current.key ? "page" : nothing}>
      <span class="picture" aria-hidden="true">${picture}</span>
      <b>${k + 1}${won.includes(key) ? tick : nothing}</b><span>${say(title)}</span>
    </a></li>`;
  };
  return html`<section class="tiles-ladder around screen-only">
    <h2>${t("tiles.ladder")}</h2>
    <p class="note">${t("tiles.tally", { solved, count: levels.length })} ${afresh(solved)}</p>
    <ol>${levels.map(rung)}</ol>
  </section>`;
}

/** @param {number} solved */
function afresh(solved) {
  if (!solved && !erased) return nothing;
  /** @param {MouseEvent} event */
  const swap = (event) => {
    absorbSecondTap(event);
    const kept = solved ? undefined : erased;
    erased = solved ? readProgress() : undefined;
    writeProgress(kept ?? { won: [], squares: [] });
    refresh();
  };
  return html`<button class="quiet" @click=${swap}>${t(solved ? "tiles.afresh" : "tiles.restore")}</button>`;
}

/** The next puzzle that is still unsolved. @type {(levels: Py.tiles.TileLevel[], current: Py.tiles.TileLevel, primary: boolean) => unknown} */
export function nextPuzzle(levels, current, primary) {
  const { won } = readProgress();
  const at = levels.indexOf(current);
  const others = [...levels.slice(at + 1), ...levels.slice(0, at)];
  const next = others.find(({ key }) => !won.includes(key));
  const to = next ? href("tiles", { level: next.key }) : href("learn");
  return html`<a class="button ${primary ? "primary" : ""}" href=${to}
    >${t(next ? "tiles.next" : "tiles.all_solved")}${icon("forward")}</a>`;
}
