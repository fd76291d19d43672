// One moment of a strategy: the balance, and what is known by then.
import { html, nothing } from "lit-html";
import { balances } from "../../../figures/balance.js";
import { coin, described, token } from "../../../figures/coin.js";
import { named } from "../../../figures/runs.js";

const RUNS_NAMED = 12;

/**
 * @typedef {Py.parts.Knowledge} Knowledge
 * @typedef {import("../../../figures/balance.js").Load} Load
 */

/**
 * @param {import("./page.js").CoinsPage} page
 * @param {Load} load
 * @param {Partial<Knowledge>} knowledge
 */
export function scene({ items, puzzle }, load, { known, maybe_broken }) {
  return balances({ ...load, known, items }, { scales: puzzle.scales, maybeBroken: maybe_broken });
}

/**
 * @param {import("./page.js").CoinsPage} page
 * @param {Load} load
 * @param {Knowledge} knowledge
 */
export function knownSoFar({ t, say, items }, load, { known, left }) {
  const pans = [load.left ?? [], load.right ?? []];
  const [one, other] = pans.map((pan) => named(pan, Infinity));
  return html`<div class="so-far around">
    <h3 class="eyebrow">${t("strategy.known")}</h3>
    <ul>
      ${known.map(({ coins, may_be }) => {
        const line = t("strategy.known_coins", { coins: named(coins), state: described(may_be) });
        return html`<li>${token(coin("", may_be, items))}<span>${line}</span></li>`;
      })}
    </ul>
    <p class="note">${say(left)}</p>
    ${
      `${one}, ${other}`.split(",").length > RUNS_NAMED
        ? html`<details><summary>${t("strategy.in_full")}</summary>
          <p class="note" tabindex="0">${t("coins.weigh", { left: one, right: other })}</p></details>`
        : nothing
    }
  </div>`;
}
