// What every kind of plan shows: its weighings, the ruling, two twin cases, the decoding table.
import { html, nothing } from "lit-html";
import { balance, OUTCOME_NAMES, SCALE_NAMES } from "../../../figures/balance.js";
import { coin, token } from "../../../figures/coin.js";
import { members, named, size } from "../../../figures/runs.js";
import { problem } from "../../../ui/status.js";
import { typing } from "../../../ui/typing.js";

const COINS_DRAWN = 9;

/**
 * @typedef {import("../shared/page.js").CoinsPage} CoinsPage
 * @typedef {import("../../../shell/words.js").Message} Message
 * @typedef {import("../../../figures/runs.js").Runs} Runs
 * @typedef {Py.parts.Pans & Partial<Py.plan.FixedPans>} Read
 * @typedef {Py.plan.Twins} Refutation
 * @typedef {Py.plan.DecodingPage} Table
 */

/** @param {CoinsPage} page @param {boolean} certified @param {Message} length */
export function ruling({ t, say }, certified, length) {
  return html`<div class="coin-card plan-ruling ${certified ? "good" : "bad"}" data-certified=${certified}>
    <h2>${t(certified ? "plan.certified" : "plan.refuted")}</h2><p class="around">${say(length)}</p></div>`;
}

/** @param {CoinsPage} page @param {Read[]} weighings */
export function weighingList({ t, items, puzzle }, weighings) {
  /** @param {Runs} runs @param {boolean} cut */
  const pan = (runs, cut) =>
    cut || size(runs) > COINS_DRAWN
      ? `${named(runs, Infinity)}${cut ? " …" : ""}`
      : members(runs).map((number) => token(coin(number, [], items)));
  return html`<ol class="plan-weighings">
    ${weighings.map(({ left, right, scale, size: count }) => {
      const [one, other] = [left, right].map((runs) => named(runs, Infinity) + (count ? " …" : ""));
      const name = SCALE_NAMES[scale];
      return html`<li>
        ${puzzle.scales > 1 ? html`<small>${t("balance.scale", { name })}</small>` : nothing}
        ${count ? html`<small>${t("plan.fixed.size", { size: count })}</small>` : nothing}
        <div class="plan-pans" role="img" aria-label=${t("coins.weigh", { left: one, right: other })}>
          <span>${pan(left, Boolean(count))}</span><span>${pan(right, Boolean(count))}</span>
        </div></li>`;
    })}
  </ol>`;
}

/** @param {CoinsPage} page @param {Refutation} shown */
export function refutation({ t, say, items, puzzle }, { log, worlds }) {
  const outcomes = log.map(({ outcome }) => outcome).join(" ");
  return html`<section class="plan-twins">
    <p>${log.length ? t("plan.twins", { outcomes }) : t("plan.twins.start")}</p>
    ${worlds.map(
      ({ text, known, broken }) => html`<figure>
        <figcaption>${say(text)}</figcaption>
        <div>${log.map(
          (load) => html`<div>
            ${balance({ ...load, known, items, scale: puzzle.scales > 1 ? load.scale : undefined })}
            ${load.scale === broken ? html`<small>${t("plan.lying")}</small>` : nothing}</div>`,
        )}</div>
      </figure>`,
    )}
  </section>`;
}

/**
 * `view.follow`, for a reply that may hold a page of a table. Paper has no Next button, so the whole
 * table is fetched too, and stands in while the browser prints.
 * @template {"plan.judge" | "plan.fixed"} K
 * @param {CoinsPage} page
 * @param {K} operation
 * @param {import("../../../shell/link.js").Changes} values
 * @param {(reply: import("../../../engine/queries.js").Reply<Py.Operations[K]>) => void} draw
 */
export async function followTable({ view }, operation, values, draw) {
  const shown = await view.follow(operation, values, draw);
  /** @type {Py.Operations["plan.judge" | "plan.fixed"] | undefined} */
  const data = shown.data;
  const table = data && "table" in data ? data.table : undefined;
  if (!table?.fits || table.pages === 1) return;
  const whole = await view.follow(operation, { ...values, page: "all" }, () => {});
  if (!whole.data) return;
  addEventListener("beforeprint", () => draw(whole), { signal: view.signal });
  addEventListener("afterprint", () => draw(shown), { signal: view.signal });
}

/** @param {CoinsPage} page @param {Table} table @param {number} length */
export function decodingTable({ t, say, view }, { rows, page, pages, fits, error }, length) {
  /** @type {Record<string, string>} */
  const names = OUTCOME_NAMES;
  const dotted = rows.some(({ outcomes }) => outcomes.length < length);
  /** @param {number} to @param {string} text */
  const turn = (to, text) => {
    const exists = 1 <= to && to <= pages;
    return html`<button aria-disabled=${!exists} @click=${() => exists && view.go({ page: to })}>${text}</button>`;
  };
  return html`<section class="plan-table">
    <h2>${t("plan.table")}</h2>
    <p class="note">${t("plan.table.key")} ${dotted ? t("plan.table.any") : nothing}</p>
    <div class="actions around">
      <label>${t("plan.find")} <input class="plan-field" size="12" autocomplete="off"
        ${typing(view.params.find ?? "", (text, options) => view.go({ find: text || null, page: null }, options))} /></label>
    </div>
    ${error ? problem(error) : html`<p role="status">${rows.length ? nothing : t("plan.table.none")}</p>`}
    <dl class=${length > 6 ? "long" : ""}>${rows.map(
      ({ outcomes, answer }) => html`<div>
        <dt>${[...outcomes.padEnd(length, "·")].map((sign) => html`<b class=${names[sign] ?? ""}>${sign}</b>`)}</dt>
        <dd>${say(answer)}</dd></div>`,
    )}</dl>
    ${
      pages > 1
        ? html`<p class="note" role="status">${t("plan.table.page", { page, pages })}
          ${fits ? nothing : t("plan.table.too_long")}</p><div class="actions">
          ${turn(page - 1, t("plan.table.previous"))}${turn(page + 1, t("plan.table.next"))}</div>`
        : nothing
    }
  </section>`;
}
