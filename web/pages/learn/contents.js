// The list of guides, and five lessons for a teacher.
import { html, nothing } from "lit-html";
import { balance } from "../../figures/coins/balance.js";
import { coin, token } from "../../figures/coins/coin.js";
import { href } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { HALVES } from "./guides/index.js";

/** @typedef {[path: string, values?: import("../../shell/link.js").Changes]} Target */

/** In order. Each starts with play, goes on to the reason, and ends with homework. @type {Record<string, Record<string, Target>>} */
const LESSONS = {
  fifteen: {
    play: ["tiles"],
    guide: ["learn/fifteen"],
    homework: ["worksheet", { n: 3, level: "easy" }],
    further: ["complete", { shape: "triangle", size: 4, numbers: "1..9" }],
  },
  blanks: {
    play: ["complete", { rows: "7,_,_;_,6,_;_,10,_", total: 18 }],
    guide: ["learn/fifteen", { step: 3 }],
    homework: ["worksheet", { n: 3, level: "rising", example: 1 }],
    further: ["complete", { rows: "2x,3,2;_,_,-3;0,x,_" }],
  },
  method: {
    play: ["build", { n: 5, step: 0 }],
    guide: ["learn/siamese"],
    homework: ["worksheet", { n: 5, level: "easy" }],
    further: ["code", { task: "odd-squares" }],
  },
  thirds: {
    play: ["coins/lighter", { n: 9 }],
    guide: ["learn/thirds"],
    homework: ["worksheet", { topic: "fake", n: 9, level: "easy" }],
    further: ["weights", { largest: 40 }],
  },
  twelve: {
    play: ["coins/odd", { n: 12 }],
    guide: ["learn/twelve-coins"],
    homework: ["worksheet", { topic: "tree", n: 3, level: "hard" }],
    further: ["coins/custom", { n: 6, groups: 3 }],
  },
};

/** @param {import("../../view.js").View} view */
export function contents(view) {
  view.refuseOthers([]);
  const halves = Object.entries(HALVES).map(
    ([half, guides]) => html`<h2 class="eyebrow">${t(`learn.half.${half}`)}</h2>
      <ul class="guide-list">${guides.map(({ name }) => card(name))}</ul>`,
  );
  view.draw(
    html`<div class="learn">
      <h1>${t("learn.title")}</h1>
      <p>${t("learn.intro")}</p>
      ${halves}
      <section class="teaching">
        <h2>${t("learn.teacher.title")}</h2>
        <p>${t("learn.teacher.intro")}</p>
        <ol>${Object.entries(LESSONS).map(lesson)}</ol>
      </section>
    </div>`,
    t("learn.title"),
  );
}

/** @param {string} name */
function card(name) {
  return html`<li><a href=${href(`learn/${name}`)}>
    <span class="emblem" aria-hidden="true">${EMBLEMS[name]()}</span>
    <span><b>${t(`learn.${name}.title`)}</b>${t(`learn.${name}.summary`)}</span>
  </a></li>`;
}

/** A small grid, from a row of marks to a word. @param {string} rows */
function chequer(rows) {
  const cells = [...rows.replaceAll(" ", "")].map(
    (mark) => html`<i data-mark=${mark}>${/[\d?]/.test(mark) ? mark : nothing}</i>`,
  );
  return html`<span class="chequer" .style=${`--n:${rows.indexOf(" ")}`}>${cells}</span>`;
}

/** @param {string[][]} states */
function coins(...states) {
  return html`<span class="heap">${states.map((each) => token(coin("", each)))}</span>`;
}

/** @type {Record<string, () => unknown>} */
const EMBLEMS = {
  fifteen: () => chequer("y.y .?. y.y"),
  siamese: () => chequer("..y.. ...y. ....y y.... .y..."),
  "mirror-swaps": () => chequer("ygbbgy byggyb gbyybg gbyybg byggyb ygbbgy"),
  thirds: () => coins([], [], ["light"]),
  "twelve-coins": () => coins(["light"], ["heavy"], ["light", "heavy"]),
  "broken-scale": () => balance({ outcome: ">" }),
  "marked-coin": () => coins(["heavy"], ["heavy"], ["light"], ["light"]),
  "all-fakes": () => coins(["genuine"], ["light"], ["genuine"], ["genuine"]),
};

/** @param {[string, Record<string, Target>]} lesson */
function lesson([name, { further, ...parts }]) {
  const key = `learn.lesson.${name}`;
  const links = Object.entries(parts).map(
    ([part, target]) =>
      html`<a class="button" href=${href(...target)}>${t(`learn.teacher.${part}`)}</a>`,
  );
  return html`<li>
    <h3>${t(`${key}.title`)}</h3>
    <p>${t(`${key}.plan`)}</p>
    <p class="actions">${links}</p>
    <h4 class="eyebrow">${t("learn.teacher.questions")}</h4>
    <ul><li>${t(`${key}.first`)}</li><li>${t(`${key}.second`)}</li></ul>
    <h4 class="eyebrow">${t("learn.teacher.extension")}</h4>
    <p><a href=${href(...further)}>${t(`${key}.further`)}</a></p>
  </li>`;
}
