// Which challenges this browser has won.
import { html, nothing } from "lit-html";
import { href } from "../../../shell/router.js";
import { startAtTop } from "../../../shell/scrolling.js";
import { versioned } from "../../../shell/storage.js";
import { say, t } from "../../../shell/words.js";
import { icon } from "../../../ui/icons.js";
import { puzzleHref } from "../shared/page.js";
import { hadHint, playedHere } from "./attempts.js";

/**
 * @typedef {Record<string, {hinted: boolean}>} Wins by key
 */

const store = versioned("ladder", 1);

/** Every sound entry, even for puzzles that are not on today's ladder. @returns {Wins} */
export function readWins() {
  const entries = Object.entries(Object(store.read().wins));
  return Object.fromEntries(entries.filter(([, win]) => typeof win?.hinted === "boolean"));
}

/** @param {Wins} wins */
export function writeWins(wins) {
  store.write({ wins });
}

/**
 * Note a game won with a proved answer. Calling it again changes nothing.
 * @param {import("../shared/page.js").CoinsPage} page
 * @param {{weighings: number, target?: number, opponent: boolean}} win
 * @returns {unknown} what to draw about the ladder, if this puzzle is on it
 */
export function recordWin({ view, puzzle: { challenge } }, { weighings, target, opponent }) {
  if (!challenge || target === undefined) return nothing;
  const { number, key, next } = challenge;
  if (!opponent || weighings > target) {
    const why = opponent ? "ladder.win.too_many" : "ladder.win.no_opponent";
    return html`<p class="note">${t(why, { number, target })}</p>`;
  }
  const wins = readWins();
  const [mine, hinted] = [playedHere(key, view.params), hadHint(key)];
  const better = !wins[key] || (wins[key].hinted && !hinted);
  if (better && !mine) return html`<p class="note">${t("ladder.win.shared", { number })}</p>`;
  if (better) writeWins({ ...wins, [key]: { hinted } });
  return html`<p class="ladder-win">
    <b>${t(hinted ? "ladder.win.hinted" : "ladder.win.done", { number })}</b>
    <a class="button" href=${next ? puzzleHref(next.link) : href("coins/ladder", {})} @click=${startAtTop}>
      ${next ? t("ladder.win.next", { title: say(next.title) }) : t("ladder.win.last")}${icon("forward")}
    </a>
  </p>`;
}
