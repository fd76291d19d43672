// Play: the link is read, any move in it is made, and the table is drawn.
import { html } from "lit-html";
import { balanceText, SCALE_NAMES } from "../../../figures/balance.js";
import { common, readRuns } from "../../../figures/runs.js";
import { announce } from "../../../shell/announce.js";
import { problem, status } from "../../../ui/status.js";
import { coachNews } from "./coach.js";
import { finishFlight } from "./drag.js";
import { LOADING, moves } from "./moves.js";
import { resultText } from "./result.js";
import { playTable } from "./table.js";

/**
 * @typedef {import("../shared/frame.js").CoinsPage} CoinsPage
 * @typedef {import("../../../figures/runs.js").Runs} Runs
 * @typedef {import("../../../figures/coin.js").Known} Known
 * @typedef {import("../../../shell/words.js").Message} Message
 * @typedef {import("../../../shell/link.js").Changes} Changes
 * @typedef {{left: Runs, right: Runs, scale: number, outcome: import("../../../figures/balance.js").Outcome}} Entry
 *
 * @typedef {object} Result
 * @property {"proved" | "lucky" | "wrong" | "unproved" | "refuted"} grade
 * @property {boolean} no_luck it is proved, and no outcome was kinder than the opponent's
 * @property {Message} said
 * @property {Message} truth
 * @property {Message | null} doubt another answer that fits the evidence
 * @property {number | null} broken
 * @property {Known} known every coin as it really is
 * @property {Runs} coins those that the true answer names
 *
 * @typedef {object} Game
 * @property {Entry[]} log
 * @property {Known} known
 * @property {Message} cases
 * @property {number[]} maybe_broken
 * @property {boolean} settled
 * @property {Changes | null} undo
 * @property {Result | null} result
 *
 * @typedef {{left: Runs, right: Runs, pick: Runs, scale: number}} Hand what is chosen but not yet played
 *
 * @typedef {object} Standing the target, and how the game stands against it
 * @property {number} [weighings]
 * @property {boolean} [optimal]
 * @property {Message} [unsolvable]
 * @property {boolean} [estimating] the opponent's last outcome is not proved to be the worst
 * @property {{needed: number, results: number, needed_label: Message, results_label: Message} | null} [room]
 * @property {{number: number, why: Message, undo: Changes} | null} [slip]
 *
 * @typedef {{degrees: Message[], exact: boolean, weighings: number, move: Omit<Entry, "outcome"> | null}} Hints
 *
 * @typedef {object} Table all that a drawing needs
 * @property {CoinsPage} page
 * @property {Game} game
 * @property {Hand} hand
 * @property {boolean} [mine] the last move was made here, not by someone who sent the link
 * @property {Standing} [standing]
 * @property {Reply<Hints>} [hints]
 * @property {unknown} [notice] an error, or work in progress
 */

/** @template T @typedef {import("../../../engine/queries.js").Reply<T>} Reply */

export const PARAMS = ["game", "log", "answer", "scale", "hint", "hinted", ...LOADING];

/** The last table drawn. It stays up while Python works, so the balance can move on from it. @type {Table | undefined} */
let shown;
/** The game as the last move made here left it. */
let lastPlayed = "";

/** @param {CoinsPage} page */
export async function show(page) {
  const { view, values } = page;
  const { game, log, answer, left, right, pick, scale, aim, move, hint, hinted } = view.params;
  const played = { ...values, game, log, answer };
  const chosen = { left, right, pick, scale, aim, hint, hinted };
  if (JSON.stringify(shown?.page.values) !== JSON.stringify(values)) shown = undefined;

  /** @type {Reply<Game>} */
  const opened = await view.follow("play.open", played, (reply) => wait(page, reply));
  if (!opened.data) return;
  const hand = readHand(page);
  const same = shown?.game === opened.data ? shown : undefined;
  // The meter keeps its place, and its bars move, while Python judges the new position.
  const standing = same?.standing ?? (shown?.standing && { ...shown.standing, slip: null });
  /** @type {Table} */
  const table = { page, game: opened.data, hand: hand ?? NO_HAND, standing, hints: same?.hints };
  table.mine = lastPlayed === JSON.stringify(played);
  if (!hand) {
    /** @type {Reply<Hand>} */
    const read = await view.follow("play.pans", { ...values, ...chosen }, (r) => note(table, r));
    if (!read.data) return;
    table.hand = read.data;
  }
  if (move !== undefined) return makeMove(table, played, { ...chosen, move });
  draw(table);
  await coach(table, { ...values, game, log });
}

/** @param {Table} table @param {Changes} played @param {Changes} move */
async function makeMove(table, played, move) {
  const asked = { ...played, ...move };
  /** @type {Reply<Changes>} */
  const { data } = await table.page.view.follow("play.move", asked, (r) => note(table, r));
  if (!data) return;
  lastPlayed = JSON.stringify({ ...played, ...data });
  moves(table).finish(data);
}

/** @param {Table} table @param {Changes} position */
async function coach(table, position) {
  const { view } = table.page;
  /** @type {Reply<Standing>} */
  const { data: standing } = await view.follow("play.standing", position, () => {});
  if (standing !== table.standing) draw({ ...table, standing });
  if (!view.params.hint || table.game.result) return;
  await view.follow("play.hint", position, (/** @type {Reply<Hints>} */ hints) =>
    draw({ ...table, standing, hints }),
  );
}

/** @type {Hand} */
const NO_HAND = { left: [], right: [], pick: [], scale: 0 };

/**
 * What taps have written needs no Python, so coins move while it starts.
 * @param {CoinsPage} page
 * @returns {Hand | null}
 */
function readHand({ view: { params }, puzzle }) {
  const [left, right, pick] = [params.left, params.right, params.pick].map((text) =>
    readRuns(text ?? "", puzzle.n + puzzle.spare),
  );
  const scale = [...SCALE_NAMES.slice(0, puzzle.scales)].indexOf(params.scale ?? SCALE_NAMES[0]);
  const aimed = [undefined, "left", "right"].includes(params.aim);
  const hinting = /^[123]?$/.test(params.hint ?? "") && (params.hinted ?? "1") === "1";
  const sound =
    left && right && pick && aimed && hinting && scale >= 0 && !common(left, right).length;
  return sound ? { left, right, pick, scale } : null;
}

/** @param {CoinsPage} page @param {Reply<Game>} reply */
function wait(page, reply) {
  if (reply.data) return;
  if (reply.busy && shown) return page.draw(playTable({ ...shown, notice: status(reply) }));
  shown = undefined;
  const restart = html`<a class="button" href=${page.href("play")}>${page.t("play.restart")}</a>`;
  page.draw(html`${status(reply)}<p class="actions">${reply.busy ? "" : restart}</p>`);
}

/** @param {Table} table @param {Reply<unknown>} reply */
function note(table, reply) {
  if (reply.data) return;
  const notice = reply.error ? problem(reply.error, table.page.say) : status(reply);
  draw({ ...table, notice });
}

/** @param {Table} table */
function draw(table) {
  if (table.page.view.signal.aborted) return;
  const before = shown;
  const focused = document.activeElement;
  shown = table;
  table.page.draw(playTable(table));
  finishFlight();
  // A button that has done its job may be gone, and the keyboard must not be sent to the top.
  if (focused && !focused.isConnected) {
    /** @type {HTMLElement | null} */ (document.querySelector(".play [data-next]"))?.focus();
  }
  if (!before) return;
  const advice = coachNews(table, before);
  const moved = before.game !== table.game;
  // A slip is found just after its weighing was announced, and must not cut that short.
  const slipped = table.standing?.slip && !before.standing?.slip;
  if (moved || advice) announce(`${moved || slipped ? news(table) : ""} ${advice}`.trim());
  // On a phone, a tall tray can push the balance off the screen just as it tips.
  if (table.game.log.length > before.game.log.length) {
    document.querySelector(".play-figure")?.scrollIntoView({ block: "nearest" });
  } else if (advice) {
    document.querySelector(".hints")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Table} table */
function news(table) {
  const { page, game } = table;
  if (game.result) return resultText(table, game.result);
  const last = game.log.at(-1);
  if (!last) return page.say(game.cases);
  const values = { number: game.log.length, result: balanceText(last), cases: game.cases };
  return page.t("play.announce", values);
}
