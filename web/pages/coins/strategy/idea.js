// A strategy's idea in words, and the coins laid out as its guide lays them out.
import { html, nothing } from "lit-html";
import { coinGrid } from "../../../figures/coins/coin-grid.js";
import { coinGroups } from "../../../figures/coins/coin-groups.js";
import { size } from "../../../figures/coins/runs.js";
import { href } from "../../../shell/router.js";

/** @import { CoinsPage } from "../shared/page.js" */

/** @param {CoinsPage} page @param {Py.ways.WayCard} way @param {Py.strategy.WalkerPlace} [here] */
export function idea(page, { title, idea: words, guide }, here) {
  const { t, say } = page;
  const link = html`<a class="screen-only" href=${href(`learn/${guide}`, {})}>${t("strategy.guide")}</a>`;
  return html`<div class="strategy-idea around">
    <h2>${t("strategy.idea", { title })}</h2>
    <p>${say(words)} ${guide ? link : nothing}</p>
    ${here && picture(page, here)}
  </div>`;
}

/** @param {CoinsPage} page @param {Py.strategy.WalkerPlace} here */
function picture({ t, items }, { grid, groups }) {
  if (grid) return coinGrid({ ...grid, items });
  const labelled = groups.map(({ role, coins, states }) => ({
    coins,
    states,
    lit: role === "marked",
    label: role === "alike" && size(coins) === 1 ? undefined : t(`strategy.group.${role}`),
  }));
  return groups.length ? coinGroups(labelled, items) : nothing;
}
