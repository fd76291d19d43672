// The coins page: one classic ready to play, over every kind with its presets.
import { html, nothing, svg } from "lit-html";
import { balance } from "../../../figures/coins/balance.js";
import { mayBe, piece } from "../../../figures/coins/coin.js";
import { digitalScale } from "../../../figures/coins/digital-scale.js";
import { members } from "../../../figures/coins/runs.js";
import { href } from "../../../shell/router.js";
import { byId } from "../../../shell/settings.js";
import { say, t } from "../../../shell/words.js";
import { status } from "../../../ui/status.js";
import { ladderStrip } from "../ladder/index.js";
import * as play from "../play/index.js";
import { bookmark } from "../shared/bookmarks.js";
import { puzzleHref, wordsFor } from "../shared/page.js";

/** @typedef {Py.coins.KindShelf} Shelf */

const MOST_DRAWN = 16;

/** @param {import("../../../view.js").View} view */
export async function show(view) {
  view.refuseOthers(play.PARAMS);
  const { data } = await view.follow("coins.gallery", {}, (reply) => {
    if (!reply.data) view.draw(html`<h1>${t("gallery.title")}</h1>${status(reply)}`);
  });
  if (!data) return;
  const ladder = await view.follow("ladder.rungs", {}, () => {});
  const { link, puzzle } = data;
  const words = wordsFor(link.items);
  const { items, ...stated } = link;
  bookmark("play", stated, view.params);
  /** @param {unknown} game */
  const draw = (game) =>
    view.draw(
      html`<header class="puzzle-head gallery-head">
          <h1>${t("gallery.title")}</h1>
          <button class="quiet around" @click=${toShelves}>${t("gallery.more")}</button>
          <p class="question">${words.say(puzzle.question)}</p>
        </header>
        ${game}
        <div class="around">
          <p class="screen-only"><a href=${href("code", { task: "coins", ...stated })}>${t("puzzle.program")}</a></p>
          ${ladder.data && ladderStrip(ladder.data.rungs)}
          <h2 id="classics" class="shelves-title" tabindex="-1">${t("gallery.classics")}</h2>
          <p>${t("gallery.lede")}</p>
          <ol class="shelves">${data.kinds.filter((kind) => kind.guide).map(shelf)}</ol>
          <h2 class="shelves-title">${t("gallery.others")}</h2>
          <ul class="shelves">${data.kinds.filter((kind) => !kind.guide).map(shelf)}${weightsShelf()}</ul>
        </div>`,
      t("gallery.title"),
    );
  /** @type {import("../shared/page.js").CoinsPage["href"]} */
  const viewHref = (name, own) => puzzleHref({ ...link, view: name, ...own });
  await play.show({ view, values: link, puzzle, ...words, href: viewHref, draw });
}

function toShelves() {
  byId("classics").scrollIntoView();
  byId("classics").focus();
}

/** @param {Shelf} kind */
function shelf(kind) {
  return html`<li>
    <a class="shelf-head" href=${puzzleHref({ kind: kind.name })}>
      <span class="vignette" aria-hidden="true">${vignette(kind)}</span>
      <h3>${say(kind.title)}</h3>
    </a>
    <p>${say(kind.summary)}</p>
    <ul>${kind.presets.map(({ title, link }) => html`<li><a href=${puzzleHref(link)}>${say(title)}</a></li>`)}
      ${kind.guide ? html`<li><a href=${href(`learn/${kind.guide}`)}>${t("gallery.guide")}</a></li>` : nothing}</ul>
  </li>`;
}

function weightsShelf() {
  return html`<li>
    <a class="shelf-head" href=${href("weights")}>
      <span class="vignette" aria-hidden="true"><span class="scales">${balance({ outcome: "=" })}</span></span>
      <h3>${t("gallery.weights")}</h3>
    </a>
    <p>${t("gallery.weights.summary")}</p>
    <ul><li><a href=${href("weights", { largest: 40 })}>${t("gallery.weights.forty")}</a></li></ul>
  </li>`;
}

/** The puzzle's scales, beside its coins with their secret showing. @param {Shelf} kind */
function vignette({ puzzle, example }) {
  const numbers = members([[1, Math.min(puzzle.n, MOST_DRAWN)]]);
  const rows = Math.ceil(numbers.length / 4);
  const coins = numbers.map((number, at) => {
    const states = mayBe(example, number);
    const label = number === puzzle.subject ? "?" : number;
    const worn = states[0] === "genuine" || label === "?" ? [] : states;
    const hidden = worn.length && puzzle.directions.length > 1 ? puzzle.directions : worn;
    return svg`<g transform="translate(${(at % 4) * 43} ${Math.floor(at / 4) * 43})">${piece(puzzle.item, label, hidden)}</g>`;
  });
  const outcomes = /** @type {const} */ (["<", ">", "="]);
  const scales =
    puzzle.instrument === "digital"
      ? digitalScale({})
      : outcomes.slice(0, puzzle.scales).map((outcome) => balance({ outcome }));
  return html`<span class="scales">${scales}</span>
    <svg viewBox="-21 -21 171 ${rows * 43}">${coins}</svg>`;
}
