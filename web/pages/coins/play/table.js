// The table of a game: the balance, the controls beside it, and the log.
import { html, nothing } from "lit-html";
import { balances, OUTCOME_NAMES } from "../../../figures/balance.js";
import { legend } from "../../../figures/coin.js";
import { size } from "../../../figures/runs.js";
import { absorbSecondTap } from "../../../shell/actions.js";
import { quantity } from "../../../shell/words.js";
import { icon } from "../../../ui/icons.js";
import { inView } from "../../../ui/in-view.js";
import { weighingLog } from "../shared/log.js";
import { goal, hintButton, hintCard, meter, slipCard, slipShown, switches } from "./coach.js";
import { dragging } from "./drag.js";
import { EMPTY_HAND } from "./hand.js";
import { moves } from "./moves.js";
import { result } from "./result.js";
import { coinFields, MOST_LOOSE, tray } from "./tray.js";

/**
 * @import { Side } from "../../../figures/balance.js"
 * @import { Table } from "./index.js"
 */

/** @type {Side[]} */
const SIDES = ["left", "right"];

/** @param {Table} table */
export function playTable(table) {
  const { page, game } = table;
  const act = moves(table);
  const ending = () =>
    html`${game?.result && result(table, game.result)}${table.notice}${slipCard(table)}${tray(table)}`;
  const controls = act.over ? ending : act.picking ? answering : weighing;
  return html`<div class="play spread" @pointerdown=${dragging(act.place, !act.over)}>
    ${figure(table)}
    <div class="play-controls">
      ${controls(table)}
      ${legend(act.worn, page.items)}
      ${act.marked && !act.over ? meter(table) : nothing}
      ${goal(table)}
      <p class="note key-help">${page.t("play.keys")}</p>
    </div>
    ${history(table)}
  </div>`;
}

/** A button whose press may put another in its place. @param {() => void} action */
function once(action) {
  return (/** @type {MouseEvent} */ click) => {
    absorbSecondTap(click);
    action();
  };
}

/** @param {Table} table */
function figure(table) {
  const { page, game, log, hand } = table;
  const act = moves(table);
  const last = log.at(-1);
  const weighed = !act.loading && last?.scale === hand.scale ? last : undefined;
  const aim = act.over || act.picking || act.aim === "notes" ? undefined : act.aim;
  const load = { ...(weighed ?? hand), known: act.worn, items: page.items, aim };
  /** @param {Event & {target: Element}} event */
  const onTap = ({ target }) => {
    const coin = Number(target.closest("[data-coin]")?.getAttribute("data-coin"));
    const side = SIDES.find((each) => target.closest(`[data-pan=${each}]`));
    if (!side || !target.closest("figure > .balance") || act.over) return;
    if (coin && !aim) act.tap([[coin, coin]]);
    else if (coin && !weighed) act.place([[coin, coin]], null);
    else act.aimAt(side);
  };
  const broken = game?.result?.broken;
  const suspected = broken == null ? (act.marked ? game?.maybe_broken : undefined) : [broken];
  return html`<figure class="play-figure" @click=${onTap} ${inView(weighed && log.length)}>
    ${balances(load, {
      scales: page.puzzle.scales,
      maybeBroken: page.puzzle.broken ? suspected : undefined,
      onChoose: act.useScale,
    })}
    <figcaption>${caption(table, weighed)}</figcaption>
  </figure>`;
}

/** @param {Table} table @param {Py.parts.Weighed | undefined} weighed */
function caption(table, weighed) {
  const { t, puzzle } = table.page;
  const act = moves(table);
  if (act.aim === "notes" && !act.picking) return t("play.caption.notes");
  if (weighed) return t(`play.caption.${OUTCOME_NAMES[weighed.outcome]}`);
  if (act.over) return "";
  const [left, right] = [size(table.hand.left), size(table.hand.right)];
  if (left + right) return t("play.caption.loaded", { left, right });
  return t(puzzle.n + puzzle.spare > MOST_LOOSE ? "play.aim.many" : "play.aim");
}

/** @param {Table} table */
function weighing(table) {
  const { page, game, log, hand } = table;
  const { t, puzzle } = page;
  const act = moves(table);
  const again = puzzle.broken && !act.loading ? log.at(-1) : undefined;
  const reload = () => act.load({ ...(again ?? EMPTY_HAND), scale: hand.scale });
  const settled = act.marked && game?.settled;
  /** @param {Side | "notes"} aim @param {unknown} text */
  const aimer = (aim, text) =>
    html`<button aria-pressed=${act.aim === aim} @click=${() => act.aimAt(aim)}>${text}</button>`;
  return html`<div class="pan-choice screen-only">
      ${SIDES.map((side) => aimer(side, html`${t(`play.pan.${side}`)} <b>${quantity(size(hand[side]))}</b>`))}
      ${act.marked ? nothing : aimer("notes", t("play.notes"))}
    </div>
    ${tray(table)}
    ${coinFields(table, SIDES)}
    <div class="actions play-buttons">
      <button class="weigh ${settled ? "" : "primary"}" @click=${once(() => act.play("weigh"))}>${t("play.weigh")}</button>
      <button class=${settled ? "primary" : ""} @click=${once(() => act.set({ pick: "" }))}>${t("play.name")}</button>
      ${hintButton(table)}
      <button class="quiet" aria-disabled=${!again && !act.loading} @click=${() => (again || act.loading) && reload()}>
        ${t(again ? "play.same" : "play.clear")}
      </button>
    </div>
    ${table.notice}
    ${slipCard(table)}
    ${hintCard(table)}
    ${settled ? html`<p class="settled">${t("play.settled")}</p>` : nothing}`;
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
  return html`<h2 class="asking" tabindex="-1" data-next>${question}</h2>
    ${tray(table)}
    ${subject ? nothing : coinFields(table, ["pick"])}
    <div class="actions" ${inView("answering")}>
      ${answers.map(
        (answer) =>
          html`<button class="primary" @click=${once(() => act.play(answer))}>${page.t(`play.answer.${answer}`)}</button>`,
      )}
      <button class="quiet" @click=${once(() => act.set({ pick: null }))}>${page.t("play.keep_weighing")}</button>
    </div>
    ${table.notice}`;
}

/** @param {Table} table */
function history(table) {
  const { page, log } = table;
  const act = moves(table);
  const begun = log.length > 0 || act.over;
  return html`<section class="play-history">
    <h2 class="eyebrow around">${page.t("play.log")}</h2>
    ${weighingLog(page, log, slipShown(table)?.number)}
    <div class="actions">
      <button aria-disabled=${!begun} @click=${() => begun && act.undo()}>${icon("undo")}${page.t("play.undo")}</button>
      <button @click=${act.restart}>${icon("dice")}${page.t("play.restart")}</button>
    </div>
    ${switches(table)}
  </section>`;
}
