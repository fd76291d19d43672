// What stands under the sentence: the finished square, a step of its lesson, or a refusal.
import { html, nothing } from "lit-html";
import { heatMap } from "../../figures/heat-map.js";
import { lessonFigure } from "../../figures/square-lesson.js";
import { trail } from "../../figures/square-overlay.js";
import { squareTable } from "../../figures/square-table.js";
import { href } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { say, t } from "../../shell/words.js";
import { writeCells } from "../../ui/grid/link.js";
import { icon } from "../../ui/icons.js";
import { player } from "../../ui/player.js";
import { sourcePanel } from "../../ui/source-panel.js";
import { squareExports } from "../../ui/square-exports.js";
import { problem } from "../../ui/status.js";
import { smallOrders, turning, watchButton } from "./controls.js";

/** @import { View } from "../../view.js" */
/** @import { Step } from "../../figures/square-lesson.js" */
/** @import { Opened, Square } from "./index.js" */

const PAUSE_MS = 1100;
/** Larger squares need the page's whole width. */
const LARGEST_BESIDE = 22;

/** @type {(view: View, square: Square) => unknown} */
export function finishedBody(view, square) {
  const { rows, sums, link } = square;
  const overlay = view.params.join === "1" && square.trail ? trail(square.trail) : nothing;
  const picture = rows ? squareTable({ rows, sums, overlay }) : heatMap(view, link, link.n);
  const figure = html`${picture}${turning(view, square)}`;
  const telling = html`${watchButton(view, square)}
    <h2 class="eyebrow">${t("build.constant")}</h2>
    <p class="constant">${say(square.constant)}</p>
    <p>${say(square.facts)}
      ${rows ? html`<span class="note screen-only around">${t("build.point")}</span>` : nothing}</p>
    ${rows ? checkLink(rows) : nothing}`;
  const layout = link.n > LARGEST_BESIDE ? "wide" : "";
  return spread(
    view,
    square,
    layout,
    figure,
    html`<div class=${layout && "around"}>${telling}</div>`,
  );
}

/** @param {string[][]} rows */
function checkLink(rows) {
  const address = href("check", { rows: writeCells(rows) });
  if (address.length > settings.linkLength) return nothing;
  return html`<div class="actions around"><a class="button" href=${address}>${icon("check")}${t("build.check")}</a></div>`;
}

/** @type {(view: View, square: Square, steps: Step[], at: number, autoplay: boolean) => unknown} */
export function lessonBody(view, square, steps, at, autoplay) {
  const { rows = [], sums = [], link } = square;
  const playing = player({
    subject: `${link.method} ${link.n}`,
    step: at,
    last: steps.length - 1,
    pause: steps[at].pause * PAUSE_MS,
    autoplay,
    onStep: (step) => view.go({ step }, { replace: true }),
  });
  // Nothing stands between the figure and its caption, so that a phone shows both.
  const telling = html`${playing}
    <p class="caption">${say(steps[at].caption)}</p>
    <div class="actions around"><a class="button quiet" href=${view.href({ step: null })}
      >${icon("last")}${t("build.finished")}</a></div>
    ${turning(view, square)}`;
  return spread(view, square, "lesson", lessonFigure(steps, at, { rows, sums }), telling);
}

/** @param {Opened} opened */
export function refusedBody({ problem: said, order }) {
  const sketch = squareTable({
    rows: [[..."ab"], [..."cd"]],
    label: t("build.order_two"),
    mark: (i, j) => ["gold", "rust now"][i + j],
    sketch: true,
  });
  return html`${order === 2 ? html`<figure class="sketch">${sketch}</figure>` : nothing}
    ${said && problem(said)}`;
}

/** @type {(view: View, square: Square, layout: string, figure: unknown, telling: unknown) => unknown} */
function spread(view, square, layout, figure, telling) {
  const { link } = square;
  return html`<div class="spread ${layout}">
      <figure>${figure}</figure>
      <div class="telling">
        ${telling}
        <div class="around">${smallOrders(view, square)}
        <h2 class="eyebrow">${t("build.idea")}</h2>
        <p>${t(`method.${link.method}.idea`)}</p>
        ${link.turn || link.flip ? html`<p class="note">${t("build.idea_turned")}</p>` : nothing}</div>
      </div>
    </div>
    <div class="around">${squareExports(link, link.n, square.pictures_only)}${sourcePanel(link)}</div>`;
}
