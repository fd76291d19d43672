// What helps a player see where they went wrong: the meter, the slip, hints and the opponent.
import { html, nothing } from "lit-html";
import { quantity } from "../../../shell/words.js";
import { checkField } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { status } from "../../../ui/status.js";
import { moves } from "./moves.js";

/** @typedef {import("./index.js").Table} Table */

/** What is left to tell apart, beside what the weighings left can tell apart. @param {Table} table */
export function meter({ page, game, standing }) {
  const room = standing?.room;
  if (!room) return html`<p class="note">${page.say(game.cases)}</p>`;
  const longest = Math.max(room.needed, room.results);
  /** @param {number} count @param {import("../../../shell/words.js").Message} label */
  const bar = (count, label) => html`<p>
    <b>${quantity(count)}</b> ${page.say(label)}
    <i .style=${`width:${(100 * count) / longest}%`}></i>
  </p>`;
  return html`<div class="room ${room.needed > room.results ? "over" : ""}">
    ${bar(room.needed, room.needed_label)} ${bar(room.results, room.results_label)}
  </div>`;
}

/** @param {Table} table */
export function slipCard(table) {
  const { page, standing } = table;
  const slip = standing?.slip;
  if (!slip) return nothing;
  const { number } = slip;
  return html`<section class="coach-card slip">
    <h2>${page.t("play.slip", { number })}</h2>
    <p>${page.say(slip.why)}</p>
    <button @click=${() => moves(table).rewind(slip.undo)}>${icon("undo")}${page.t("play.slip.undo", { number })}</button>
  </section>`;
}

/** @param {Table} table */
export function hintButton(table) {
  const act = moves(table);
  const more = !act.hint || act.hint < (table.hints?.data?.degrees.length ?? 0);
  return html`<button aria-disabled=${!more} @click=${() => more && act.askHint()}>
    ${icon("hint")}${table.page.t(act.hint ? "play.hint.more" : "play.hint")}
  </button>`;
}

/** @param {Table} table */
export function hintCard(table) {
  const { page, game, hints, standing } = table;
  const act = moves(table);
  if (!act.hint || !hints) return nothing;
  if (!hints.data) return status(hints);
  const { degrees, exact, move, weighings } = hints.data;
  const onTarget = game.log.length + weighings <= (standing?.weighings ?? 0);
  const load =
    move && act.hint >= degrees.length
      ? html`<button @click=${() => act.load(move)}>${page.t("play.hint.load")}</button>`
      : nothing;
  return html`<div class="coach-card hints" role="group" aria-label=${page.t("play.hint")}>
    ${hintsShown(table).map((text) => html`<p>${text}</p>`)}
    ${exact ? nothing : html`<p class="note">${page.t(onTarget ? "play.hint.on_target" : "play.hint.estimating")}</p>`}
    ${load}
  </div>`;
}

/** @param {Table} table */
function hintsShown({ page, hints }) {
  return hints?.data?.degrees.slice(0, Number(page.view.params.hint ?? 0)).map(page.say) ?? [];
}

/** @param {Table} table */
export function opponentSwitch(table) {
  const { page, standing } = table;
  const { opponent, begin } = moves(table);
  return html`<div class="opponent around">
    ${checkField({ label: page.t("play.opponent"), checked: opponent, onChange: begin })}
    <p class="note">
      ${page.t(opponent ? "play.opponent.on" : "play.opponent.off")}
      ${standing?.estimating ? html`<b>${page.t("play.opponent.estimating")}</b>` : nothing}
    </p>
  </div>`;
}

/** What has appeared since the last drawing, to be announced. @param {Table} table @param {Table} before */
export function coachNews(table, before) {
  const { page, game, standing } = table;
  const slip = !before.standing?.slip && !game.result && standing?.slip;
  if (slip) return `${page.t("play.slip", { number: slip.number })}. ${page.say(slip.why)}`;
  return hintsShown(table).slice(hintsShown(before).length).join(" ");
}
