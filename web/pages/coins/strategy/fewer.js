// "Can it be done in fewer?": the answer as far as it is proved, and the proof.
import { html, nothing } from "lit-html";
import { quantity } from "../../../shell/words.js";
import { status } from "../../../ui/status.js";

/**
 * @typedef {import("../shared/page.js").CoinsPage} CoinsPage
 * @typedef {import("../shared/ways.js").Shown} Shown
 */

/** @param {CoinsPage} page @param {Shown} shown */
export function fewer(page, shown) {
  const { t, href } = page;
  const { way, best, all, average } = shown;
  if (average) {
    return html`<div class="fewer"><h2>${t("strategy.average")}</h2>
      <p><strong>${page.say(average.summary)}</strong></p><p>${t("strategy.average.about")}</p></div>`;
  }
  const beaten = t("strategy.beaten", { weighings: way.weighings, best: best.weighings });
  return html`<div class="fewer"><h2>${t("strategy.fewer")}</h2>
    ${
      best.weighings < way.weighings
        ? html`<p><strong>${beaten}</strong>
          <a href=${href("strategy", { way: best.name })}>${t("strategy.see_best")}</a></p>`
        : html`<p><strong>${answer(page, shown)}</strong></p>`
    }
    ${range(page, all.least, best.weighings)}
    ${all.least > 0 ? proof(page, shown) : nothing}
    <p class="screen-only"><a href=${href("chart")}>${t("strategy.see_chart")}</a></p></div>`;
}

/** @param {CoinsPage} page @param {Shown} shown */
function answer({ t }, { best: { weighings, optimal }, all: { least }, searching }) {
  if (optimal) return t("strategy.fewer.no", { weighings });
  return t(searching ? "strategy.fewer.searching" : "strategy.fewer.open", { weighings, least });
}

/**
 * The numbers of weighings that are ruled out, still open and enough.
 * @param {CoinsPage} page
 * @param {number} least
 * @param {number} most
 */
function range({ t }, least, most) {
  const stretches = /** @type {const} */ ([
    ["too_few", least - 1, least - 1],
    ["open", least, most - 1],
    ["enough", most, most],
  ]).filter(([, first, last]) => first >= 0 && first <= last);
  return html`<ul class="proved-range">${stretches.map(([name, first, last]) => {
    const span = [...new Set([first, last])].map(quantity).join("–");
    return html`<li class=${name}><b>${span}</b> ${t(`strategy.range.${name}`)}</li>`;
  })}</ul>`;
}

/** @param {CoinsPage} page @param {Shown} shown */
function proof({ t, say }, { all: { least, reason, by_counting }, ask, searching }) {
  const fewer = least - 1;
  const why = html`<p>${t("strategy.why_not_fewer", { least, reason })}
    ${by_counting && fewer ? t("strategy.pigeonhole") : nothing}</p>`;
  if (by_counting || searching) return why;
  const reply = ask("ways.reasons", { way: null, weighings: fewer });
  const lines = reply?.data?.lines ?? [];
  if (!lines.length) return html`${why}${reply && status(reply)}`;
  return html`<p>${t("strategy.every_first_fails", { fewer })}</p>
    <ul class="first-weighings">${lines.map((line) => html`<li>${say(line)}</li>`)}</ul>`;
}
