// One tile puzzle as its link has it: the board, the buttons under it, and what is said.
import { html, nothing } from "lit-html";
import { TileBoard } from "../../editors/tiles/board.js";
import { lineSums, magicTotal, numberText } from "../../editors/tiles/sums.js";
import { announce } from "../../shell/announce.js";
import { currentLink, href } from "../../shell/router.js";
import { notAllowed, Refusal, say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { inView } from "../../ui/in-view.js";
import { status } from "../../ui/status.js";
import { record } from "./progress.js";

/**
 * @import { View } from "../../view.js"
 * @import { Position } from "../../editors/tiles/sums.js"
 * @import { Reply } from "../../engine/queries.js"
 *
 * @typedef {object} Scene
 * @property {View} view
 * @property {Py.tiles.TileLevel} level
 * @property {TileBoard} board
 * @property {Position} cells
 * @property {number | null} won the total, once every line has it
 * @property {boolean} again this square had been found before the move that made it
 * @property {Reply<Py.tiles.TileTotals>} [totals]
 * @property {Reply<Py.tiles.TileHint>} [hint]
 */

export const GAME_VALUES = ["cells", "told", "hint"];
const FORMS = { told: ["1"], hint: ["1", "2", "3", "4"] };

const board = new TileBoard();
/** The last winning move, if it made a square that was already in the collection. */
let repeated = "";

/**
 * Draw the game, and again as its help arrives.
 * @param {View} view
 * @param {Py.tiles.TileLevel} level
 * @param {(scene: Scene) => void} draw
 */
export async function play(view, level, draw) {
  const cells = readPosition(view, level);
  const won = magicTotal(level.drawing, cells, level.total);
  /** @type {Scene} */
  const scene = { view, level, board, cells, won, again: repeated === String(cells) };
  if (view.signal.aborted) return;
  draw(scene);
  if (won !== null) return announce(t("tiles.won", { total: numberText(won) }));
  const { told, hint } = view.params;
  const position = { level: level.key, cells: positionText(level, cells), told };
  await Promise.all([
    told &&
      view.follow("tiles.totals", { level: level.key }, (totals) =>
        draw(Object.assign(scene, { totals })),
      ),
    hint && view.follow("tiles.hint", position, (hint) => draw(Object.assign(scene, { hint }))),
  ]);
  const said =
    degreeOf(scene)?.said ??
    (scene.totals?.data && !view.params.cells ? [scene.totals.data.said] : []);
  if (said.length) announce(said.map(say).join(" "));
}

/** @type {(view: View, level: Py.tiles.TileLevel) => Position} */
function readPosition({ params }, { start, tiles }) {
  for (const [name, allowed] of Object.entries(FORMS)) {
    if (params[name] !== undefined && !allowed.includes(params[name]))
      throw new Refusal(notAllowed(name, params[name], allowed));
  }
  if (params.cells === undefined) return start;
  const texts = params.cells.split(",");
  const cells = texts.map((text) => (text === "_" ? null : Number(text)));
  /** @type {(tile: number | null, k: number) => boolean} */
  const fits = (tile, k) =>
    start[k] !== null || tile === null
      ? tile === start[k]
      : String(tile) === texts[k] && tiles.includes(tile) && cells.indexOf(tile) === k;
  if (cells.length === start.length && cells.every(fits)) return cells;
  throw new Refusal({ key: "tiles.bad_cells", values: { value: params.cells.slice(0, 60) } });
}

/** @type {(level: Py.tiles.TileLevel, cells: Position) => string | null} */
function positionText({ start }, cells) {
  return String(cells) === String(start) ? null : cells.map((tile) => tile ?? "_").join(",");
}

/** The degree of the hint that the link asks for. @param {Scene} scene */
function degreeOf({ view, hint }) {
  const degrees = hint?.data?.degrees ?? [];
  return degrees.at(Math.min(Number(view.params.hint), degrees.length) - 1);
}

/** The total that the player may see, if the puzzle has only one. @param {Scene} scene */
function knownTotal(scene) {
  return scene.level.total ?? scene.totals?.data?.only ?? degreeOf(scene)?.total ?? null;
}

/**
 * @param {Scene} scene
 * @param {{replace?: boolean}} [history] how a move is written
 */
export function boardOf(scene, history) {
  const { view, level, cells } = scene;
  const degree = degreeOf(scene);
  /** @param {Position} moved */
  const onMove = (moved) => {
    if (magicTotal(level.drawing, moved, level.total) !== null) {
      record("won", level.key);
      repeated = level.family && !record("squares", moved.join("")) ? String(moved) : "";
    }
    const told = typeof degree?.total === "number" ? { told: 1 } : {};
    view.go({ cells: positionText(level, moved), hint: null, ...told }, history);
  };
  return board.draw({
    drawing: level.drawing,
    tiles: level.tiles,
    cells,
    onMove,
    total: knownTotal(scene),
    lit: degree?.lit,
    mark: (k) => (degree?.marked.includes(k) ? "gold" : ""),
  });
}

/** @param {Scene} scene */
export function buttons(scene) {
  const { view, level, cells, hint } = scene;
  const last = hint?.data?.degrees.length ?? FORMS.hint.length;
  const move = degreeOf(scene)?.move;
  const help = () => {
    if (move) return board.arrange(move.cells);
    const degree = Number(currentLink().params.hint ?? 0) + 1;
    view.go({ hint: Math.min(degree, last) }, { replace: true });
  };
  const more = view.params.hint ? t("tiles.more_help") : t("tiles.hint");
  const askTotal = html`<button aria-pressed=${Boolean(view.params.told)}
    @click=${() => view.go({ told: view.params.told ? null : 1, hint: null }, { replace: true })}
    >${t("tiles.ask_total")}</button>`;
  return html`<div class="actions tiles-buttons">
    <button aria-label=${t("tiles.undo")} title=${t("tiles.undo")} aria-disabled=${!board.canUndo}
      @click=${() => board.undo()}>${icon("undo")}</button>
    <button aria-label=${t("tiles.clear")} title=${t("tiles.clear")}
      aria-disabled=${positionText(level, cells) === null} @click=${() => board.clear()}
      >${icon("close")}</button>
    ${level.total === null ? askTotal : nothing}
    <button @click=${help}>${move ? say(move.label) : html`${icon("hint")}${more}`}</button>
  </div>`;
}

/** What is said under the buttons while the puzzle is unsolved. @param {Scene} scene */
export function caption(scene) {
  const { view, level, cells, hint, totals } = scene;
  const degree = degreeOf(scene);
  const asked = hint ?? totals;
  if (asked && !asked.data) return status(asked);
  if (degree) {
    return html`<p class="tiles-hint ${hint?.data?.solvable ? "" : "dead-end"}"
      ${inView(`${view.params.hint} ${cells}`)}>${degree.said.map(say).join(" ")}</p>`;
  }
  if (!cells.includes(null)) {
    const sums = new Set(lineSums(level.drawing, cells).map(({ text }) => text));
    const key = sums.size > 1 ? "tiles.not_yet" : "tiles.other_total";
    return html`<p class="tiles-caption" ${inView("full")}>${t(key, { total: level.total ?? 0 })}</p>`;
  }
  if (totals?.data) {
    const why = html`<a href=${href("learn/fifteen")}>${t("tiles.why_fifteen")}</a>`;
    return html`<p class="tiles-hint" ${inView("total")}
      >${say(totals.data.said)} ${level.family ? why : nothing}</p>`;
  }
  return html`<p class="tiles-caption">${t(view.params.cells ? "tiles.how_to_move" : "tiles.how")}</p>`;
}

/** @type {(total: number, more: unknown) => unknown} */
export function victory(total, more) {
  return html`<div class="tiles-won" data-result="won" ${inView(total)}>
    <h2>${t("tiles.won", { total: numberText(total) })}</h2>
    ${more}
  </div>`;
}
