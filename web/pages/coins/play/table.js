// The table of a game: the balance, the controls beside it, and the log.
import { html, nothing } from "lit-html";
import { balances, balanceText, OUTCOME_NAMES, SCALE_NAMES } from "../../../figures/balance.js";
import { legend } from "../../../figures/coin.js";
import { named, size, written } from "../../../figures/runs.js";
import { quantity } from "../../../shell/words.js";
import { icon } from "../../../ui/icons.js";
import { hintButton, hintCard, meter, opponentSwitch, slipCard } from "./coach.js";
import { dragging } from "./drag.js";
import { moves } from "./moves.js";
import { result } from "./result.js";
import { coinField, MOST_LOOSE, tray } from "./tray.js";

/**
 * @typedef {import("./index.js").Table} Table
 * @typedef {import("../../../figures/balance.js").Side} Side
 */

/** @type {Side[]} */
const SIDES = ["left", "right"];
/** With more coins than this, typing a range beats tapping. */
const MOST_TAPPED = 16;

/** @param {Table} table */
export function playTable(table) {
  const { page, game } = table;
  const act = moves(table);
  const known = game.result?.known ?? game.known;
  const controls = act.picking ? answering(table) : weighing(table);
  return html`<div class="play spread" @pointerdown=${dragging(act.place, !game.result)}>
    ${figure(table)}
    <div class="play-controls">
      ${game.result ? html`${result(table, game.result)}${tray(table)}` : controls}
      ${legend(known, page.items)}
      ${game.result ? nothing : meter(table)}
      <p class="note">${goal(table)}</p>
    </div>
    ${history(table)}
  </div>`;
}

/** @param {Table} table */
function figure(table) {
  const { page, game, hand } = table;
  const act = moves(table);
  const last = game.log.at(-1);
  const weighed = !act.loading && last?.scale === hand.scale ? last : undefined;
  const load = {
    ...(weighed ?? hand),
    known: game.result?.known ?? game.known,
    items: page.items,
    aim: game.result || act.picking ? undefined : act.aim,
  };
  const [left, right] = [size(hand.left), size(hand.right)];
  const loaded =
    left + right ? page.t("play.caption.loaded", { left, right }) : page.t("play.caption.empty");
  /** @param {Event & {target: Element}} event */
  const onTap = ({ target }) => {
    const coin = Number(target.closest("[data-coin]")?.getAttribute("data-coin"));
    const side = SIDES.find((each) => target.closest(`[data-pan=${each}]`));
    if (!side || !target.closest("figure > .balance") || game.result) return;
    if (coin && act.picking) act.tap([[coin, coin]]);
    else if (coin && !weighed) act.place([[coin, coin]], null);
    else act.aimAt(side);
  };
  const maybeBroken = game.result?.broken == null ? game.maybe_broken : [game.result.broken];
  return html`<figure class="play-figure" @click=${onTap}>
    ${balances(load, {
      scales: page.puzzle.scales,
      maybeBroken: page.puzzle.broken ? maybeBroken : undefined,
      onChoose: act.useScale,
    })}
    <figcaption>
      ${weighed ? page.t(`play.caption.${OUTCOME_NAMES[weighed.outcome]}`) : game.result ? "" : loaded}
    </figcaption>
  </figure>`;
}

/** @param {Table} table */
function weighing(table) {
  const { page, game, hand } = table;
  const act = moves(table);
  const count = page.puzzle.n + page.puzzle.spare;
  const last = game.log.at(-1);
  const again = last && page.puzzle.broken && !act.loading;
  const reload = () =>
    act.prepare({ left: written(again ? last.left : []), right: written(again ? last.right : []) });
  return html`<p class="note screen-only">${page.t(count > MOST_LOOSE ? "play.aim.many" : "play.aim")}</p>
    <div class="pan-choice screen-only">
      ${SIDES.map(
        (side) => html`<button aria-pressed=${act.aim === side} @click=${() => act.aimAt(side)}>
          ${page.t(`play.pan.${side}`)} <b>${quantity(size(hand[side]))}</b>
        </button>`,
      )}
    </div>
    ${tray(table)}
    ${count > MOST_TAPPED ? html`<div class="coin-fields">${SIDES.map((side) => coinField(table, side))}</div>` : nothing}
    <div class="actions">
      <button class="weigh ${game.settled ? "" : "primary"}" @click=${() => act.play("weigh")}>${page.t("play.weigh")}</button>
      <button class=${game.settled ? "primary" : ""} @click=${() => act.prepare({ pick: "" })}>${page.t("play.name")}</button>
      ${hintButton(table)}
      <button class="quiet" aria-disabled=${!again && !act.loading} @click=${() => (again || act.loading) && reload()}>
        ${page.t(again ? "play.same" : "play.clear")}
      </button>
    </div>
    ${table.notice}
    ${slipCard(table)}
    ${hintCard(table)}
    ${game.settled ? html`<p class="settled">${page.t("play.settled")}</p>` : nothing}`;
}

/** @param {Table} table */
function answering(table) {
  const { page } = table;
  const act = moves(table);
  const { least, most, direction, subject } = page.puzzle.answer;
  const question = subject
    ? page.t("play.pick.subject", { coin: subject })
    : page.t(most > 1 ? "play.pick.several" : "play.pick.one");
  const answers = direction ? ["light", "heavy"] : ["answer"];
  if (least === 0 && !subject) answers.push("none");
  const typed = !subject && page.puzzle.n + page.puzzle.spare > MOST_TAPPED;
  return html`<h2 tabindex="-1" data-next>${question}</h2>
    ${tray(table)}
    ${typed ? html`<div class="coin-fields">${coinField(table, "pick")}</div>` : nothing}
    <div class="actions">
      ${answers.map(
        (answer) =>
          html`<button class="primary" @click=${() => act.play(answer)}>${page.t(`play.answer.${answer}`)}</button>`,
      )}
      <button class="quiet" @click=${() => act.prepare({ pick: null })}>${page.t("play.keep_weighing")}</button>
    </div>
    ${table.notice}`;
}

/** @param {Table} table */
function history(table) {
  const { page, game } = table;
  const act = moves(table);
  const begun = game.log.length > 0 || game.result;
  return html`<section class="play-history">
    <h2 class="eyebrow around">${page.t("play.log")}</h2>
    <ol class="weighing-log">${game.log.map((entry) => logLine(page, entry))}</ol>
    <div class="actions">
      <button aria-disabled=${!begun} @click=${() => begun && act.undo()}>${icon("undo")}${page.t("play.undo")}</button>
      <button @click=${act.restart}>${icon("dice")}${page.t("play.restart")}</button>
    </div>
    ${opponentSwitch(table)}
  </section>`;
}

/** @param {import("../shared/frame.js").CoinsPage} page @param {import("./index.js").Entry} entry */
function logLine(page, entry) {
  const name = OUTCOME_NAMES[entry.outcome];
  const scale =
    page.puzzle.scales > 1 && page.t("balance.scale", { name: SCALE_NAMES[entry.scale] });
  return html`<li>
    ${scale ? html`<small>${scale}</small>` : nothing}
    <span class="unseen">${balanceText(entry)}</span>
    <span class="weighed" aria-hidden="true">
      <b>${named(entry.left)}</b>
      <span class=${name}>
        <svg viewBox="0 0 44 22"><path class="bar" d="M2 10h40" /><path d="M22 10l6 11H16z" /></svg>
        ${page.t(`play.log.${name}`)}
      </span>
      <b>${named(entry.right)}</b>
    </span>
  </li>`;
}

/** @param {Table} table */
function goal({ page, standing: target }) {
  if (!target) return nothing;
  if (target.unsolvable) return page.t("play.target.unsolvable", { reason: target.unsolvable });
  return page.t(target.optimal ? "play.target.optimal" : "play.target.enough", target);
}
