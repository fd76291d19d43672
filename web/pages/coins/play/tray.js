// The player's coins: loose when they are few, and in labelled stacks when they are many.
import { html, nothing } from "lit-html";
import { coin, described, mayBe, stack, token } from "../../../figures/coin.js";
import { holds, lowest, members, named, size, union, without } from "../../../figures/runs.js";
import { typing } from "../../../ui/typing.js";
import { startFlight } from "./drag.js";
import { moves } from "./moves.js";

/** @typedef {import("./index.js").Table} Table */

export const MOST_LOOSE = 50;
/** A taller tray has to let a finger scroll the page. */
const MOST_DRAGGED_BY_TOUCH = 21;
/** @type {Record<string, import("../../../figures/balance.js").Side>} */
const PAN_KEYS = { KeyL: "left", KeyR: "right" };

/** @param {Table} table */
export function tray(table) {
  const { page, game } = table;
  const count = page.puzzle.n + page.puzzle.spare;
  if (count > MOST_LOOSE) {
    const stacks = (game.result?.known ?? game.known).map((each) => stackRow(table, each));
    return html`<ul class="coin-stacks" aria-label=${page.t("play.tray")}>${stacks}</ul>`;
  }
  const act = moves(table);
  const idle = Boolean(game.result || (act.picking && page.puzzle.answer.subject));
  return html`<div class="coin-tray ${count > MOST_DRAGGED_BY_TOUCH ? "tall" : ""}" role="toolbar"
      aria-label=${page.t("play.tray")} @keydown=${moveFocus} @focusin=${holdTabStop}>
      ${members([[1, count]]).map((number) => looseCoin(table, act, number, idle))}
    </div>
    ${idle || act.picking ? nothing : html`<p class="note key-help">${page.t("play.keys")}</p>`}`;
}

/**
 * @param {Table} table
 * @param {ReturnType<typeof moves>} act
 * @param {number} number
 * @param {boolean} idle
 */
function looseCoin({ page, game, hand }, act, number, idle) {
  const states = mayBe(game.result?.known ?? game.known, number);
  const onPan = holds(hand.left, number) ? "left" : holds(hand.right, number) && "right";
  const side = !act.picking && onPan;
  const asked = page.puzzle.answer.subject === number;
  const ringed = asked || holds(game.result?.coins ?? hand.pick, number);
  const values = { coin: String(number), known: described(states) };
  /** @param {Event & {currentTarget: Element}} event */
  const tap = (event) => {
    if (idle) return;
    if (!act.picking) startFlight(number, event.currentTarget);
    act.tap([[number, number]]);
  };
  /** @param {KeyboardEvent & {currentTarget: Element}} event */
  const onKey = (event) => {
    const pan = PAN_KEYS[event.code];
    if (!pan || idle || event.ctrlKey || event.metaKey || event.altKey) return;
    startFlight(number, event.currentTarget);
    act.place([[number, number]], pan === side ? null : pan);
  };
  return html`<button class="loose ${side || ""} ${ringed ? "ringed" : ""}" data-coin=${number}
    tabindex=${number === 1 ? 0 : -1} ?data-next=${number === 1} aria-disabled=${idle}
    aria-pressed=${act.picking && !idle ? ringed : nothing}
    aria-label=${side ? page.t(`play.coin.${side}`, values) : page.t("play.coin", values)}
    @click=${tap} @keydown=${onKey}>
    ${token(coin(number, states, page.items))}
    ${side ? html`<span class="tag" data-letter=${page.t(`play.tag.${side}`)}></span>` : nothing}
  </button>`;
}

/** The tray is one tab stop, and arrows move inside it. @param {KeyboardEvent & {currentTarget: Element}} event */
function moveFocus(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
  const at = buttons.findIndex((button) => button.matches(":focus"));
  const to = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - across,
    ArrowDown: at + across,
    Home: 0,
    End: buttons.length - 1,
  }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  buttons[to]?.focus();
}

/** @param {Event & {currentTarget: Element}} event */
function holdTabStop({ currentTarget, target }) {
  for (const button of currentTarget.querySelectorAll("button")) {
    button.tabIndex = button === target ? 0 : -1;
  }
}

/** @param {Table} table @param {import("../../../figures/coin.js").Known[number]} known */
function stackRow(table, { coins, may_be }) {
  const { page, game, hand } = table;
  const act = moves(table);
  const count = size(coins);
  const free = without(coins, union(hand.left, hand.right));
  const portions = { one: 1, third: Math.round(count / 3), half: Math.floor(count / 2) };
  const offered = count > 1 ? Object.entries(portions) : [];
  const loaders = [...offered, /** @type {const} */ (["all", count])].map(
    ([name, many]) => html`<button aria-disabled=${!free.length}
      @click=${() => act.place(lowest(free, many), act.aim)}>${page.t(`play.portion.${name}`)}</button>`,
  );
  const picker =
    count <= page.puzzle.answer.most
      ? html`<button @click=${() => act.tap(coins)}>${page.t("play.choose")}</button>`
      : nothing;
  const drawing =
    count > 1 ? stack(count, may_be, page.items) : coin(coins[0][0], may_be, page.items);
  return html`<li>
    ${token(drawing)}
    <p><b>${named(coins, 6)}</b> <small>${page.t("play.stack", { count, known: described(may_be) })}</small></p>
    <div role="group" aria-label=${named(coins, 6)}>${game.result ? nothing : act.picking ? picker : loaders}</div>
  </li>`;
}

/** @param {Table} table @param {"left" | "right" | "pick"} name */
export function coinField(table, name) {
  const { page } = table;
  const third = Math.ceil(page.puzzle.n / 3);
  const example = { left: `1-${third}`, right: `${third + 1}-${2 * third}`, pick: "1" }[name];
  /** @param {string} text */
  const commit = (text) => moves(table).prepare({ [name]: text });
  return html`<label>${page.t(`play.field.${name}`)}
    <input autocomplete="off" spellcheck="false" placeholder=${page.t("play.field.example", { example })}
      ${typing(page.view.params[name] ?? "", commit)} /></label>`;
}
