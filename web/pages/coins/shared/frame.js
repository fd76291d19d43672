// What every view of a puzzle stands in: the sentence with its controls, the question, the tabs.
import { html, nothing } from "lit-html";
import { href, navigate } from "../../../shell/router.js";
import { notAllowed, say, sentence, t } from "../../../shell/words.js";
import { checkField, choiceField, numberField, tabs } from "../../../ui/controls.js";
import { problem, status } from "../../../ui/status.js";
import { bookmark } from "./bookmarks.js";

/**
 * @typedef {import("../../../shell/words.js").Message} Message
 * @typedef {import("../../../view.js").View} View
 * @typedef {import("../../../shell/link.js").Values} Values
 * @typedef {import("../../../shell/link.js").Changes} Changes
 *
 * @typedef {object} Puzzle
 * @property {number} n
 * @property {Message} question
 * @property {number} spare
 * @property {number} scales
 * @property {boolean} broken
 * @property {string[]} directions
 * @property {{least: number, most: number}} fakes
 * @property {{least: number, most: number, direction: boolean, subject: number | null}} answer
 * @property {import("../ladder/progress.js").Challenge | null} challenge
 *
 * @typedef {{name: string, label: Message, default: number | boolean, least: number, most: number}} Option
 * @typedef {object} Frame
 * @property {{name: string, title: Message}[]} kinds
 * @property {string[]} items
 * @property {Option[]} options
 * @property {Message} [title]
 * @property {number} [default_n]
 * @property {{least: number, most: number, step: number}} [sizes]
 * @property {Puzzle} [puzzle]
 * @property {Message} [error]
 *
 * @typedef {object} CoinsPage what a view is handed
 * @property {View} view
 * @property {Values} values the puzzle as Python's `read_puzzle` takes it
 * @property {Puzzle} puzzle
 * @property {string} items
 * @property {typeof t} t like `t`, but it says "ball" for "coin" when the link asks
 * @property {typeof say} say likewise
 * @property {(name: string, own?: Changes) => string} href another view of this puzzle
 * @property {(body: unknown) => void} draw draws the body inside the frame
 */

/** The views between which the chosen strategy is kept. */
const SHARE_A_WAY = ["strategy", "simulate"];

/**
 * Words that speak of the things being weighed.
 * @param {string} items
 * @returns {Pick<CoinsPage, "items" | "t" | "say">}
 */
export function wordsFor(items) {
  const swaps = items === "balls" ? t("puzzle.retell.balls").split(",") : [];
  /** @param {string} text */
  const retell = (text) =>
    swaps.map((swap) => swap.split("=")).reduce((all, [a, b]) => all.replaceAll(a, b), text);
  return { items, t: (key, values) => retell(t(key, values)), say: (said) => retell(say(said)) };
}

/**
 * Read the link's puzzle. If it is bad, draw why under the controls and give nothing.
 * @param {View} view
 * @param {{names: string[], name: string, own?: string[], typed?: string[]}} views `own` is
 *   missing for a bad name
 * @returns {Promise<CoinsPage | undefined>}
 */
export async function openPage(view, { names, name, own, typed = [] }) {
  const kind = view.path.slice("coins/".length);
  const given = Object.entries(view.params).filter(
    ([key]) => key !== "view" && !own?.includes(key),
  );
  const link = Object.fromEntries(given);
  const values = { ...link, kind };
  /** @type {import("../../../engine/queries.js").Reply<Frame>} */
  const { data } = await view.follow("coins.frame", values, (reply) => {
    if (!reply.data) view.draw(html`<h1>${t("nav.coins")}</h1>${status(reply)}`);
  });
  if (!data) return undefined;

  const words = wordsFor(link.items ?? data.items[0]);
  const usable = ["n", "items", ...data.options.map((option) => option.name)];
  const kept = Object.fromEntries(given.filter(([key]) => usable.includes(key)));
  /** @type {CoinsPage["href"]} */
  const viewHref = (to, more) => href(view.path, { ...kept, view: to, ...more });
  const carried = Object.fromEntries(typed.map((key) => [key, view.params[key]]));
  /** @type {Change} */
  const change = (changes, options) =>
    navigate(viewHref(own ? name : names[0], { ...carried, ...changes }), options);
  const links = viewLinks(view, { names, name }, values, viewHref);
  const { puzzle, title } = data;
  const heading =
    puzzle &&
    title &&
    own &&
    t("puzzle.title", {
      title: words.say(title),
      n: puzzle.n,
      items: t(`puzzle.items.${words.items}`, { count: puzzle.n }),
      view: links.find((each) => each.current)?.text ?? "",
    });
  /** @param {unknown} body */
  const draw = (body) =>
    view.draw(
      html`<header class="puzzle-head">
          <h1 class="lede">
            <span class="around">${lede(data, values, own && view.params.view, change)}</span>
            <span class="unseen embed-title">${heading ?? t("nav.coins")}</span>
          </h1>
          <p class="question">${puzzle && words.say(puzzle.question)}</p>
          ${rules(data, link, words, change)}
        </header>
        ${tabs(t("puzzle.views"), [...links, { href: href("coins"), text: t("puzzle.all"), current: false }])}
        ${body}`,
      heading,
    );

  if (puzzle && own) return { view, values, puzzle, ...words, href: viewHref, draw };
  draw(problem((own && data.error) || notAllowed("view", name, names)));
  return undefined;
}

/**
 * @param {View} view
 * @param {{names: string[], name: string}} views
 * @param {Values} puzzle
 * @param {CoinsPage["href"]} viewHref
 */
function viewLinks(view, { names, name }, puzzle, viewHref) {
  const own = Object.entries(view.params).filter(([key]) => key !== "view" && !(key in puzzle));
  const places = bookmark(puzzle, name, Object.fromEntries(own));
  const way = SHARE_A_WAY.includes(name) ? view.params.way : undefined;
  /** @param {string} to */
  const other = (to) => viewHref(to, SHARE_A_WAY.includes(to) ? { way } : places[to]);
  return names.map((each) => ({
    href: each === name ? view.href({}) : other(each),
    text: t(`puzzle.view.${each}`),
    current: each === name,
  }));
}

/** @typedef {(changes: Changes, options?: {replace?: boolean}) => void} Change */

/**
 * @param {Frame} frame
 * @param {Values} values
 * @param {string | undefined} view
 * @param {Change} change
 */
function lede(frame, values, view, change) {
  const n = values.n ?? frame.default_n ?? "";
  const count = frame.puzzle?.n ?? frame.default_n ?? 0;
  const { least = 0, most = 0, step = 1 } = frame.sizes ?? {};
  /** @param {number} to */
  const within = (to) => (least <= to && to <= most ? to : null);
  const words = wordsFor(values.items);
  const amount = sentence("puzzle.amount", {
    n: numberField({
      label: words.t("puzzle.count"),
      value: n,
      previous: within(frame.puzzle ? count - step : count),
      next: within(frame.puzzle ? count + step : count),
      onChange: (text, options) => change({ n: text }, options),
    }),
    items: choiceField({
      label: t("puzzle.items"),
      value: values.items ?? frame.items[0],
      options: frame.items.map((value) => ({ value, text: t(`puzzle.items.${value}`, { count }) })),
      onChange: (items) => change({ items: items === frame.items[0] ? null : items }),
    }),
  });
  return sentence("puzzle.lede", {
    kind: choiceField({
      label: t("puzzle.kind"),
      value: values.kind,
      options: frame.kinds.map(({ name, title }) => ({ value: name, text: words.say(title) })),
      onChange: (kind) => navigate(href(`coins/${kind}`, { items: values.items, view })),
    }),
    amount: html`<span class="amount">${amount}</span>`,
  });
}

/**
 * On a phone the options fold away, or they would push the figure off the screen.
 * @param {Frame} frame
 * @param {Values} link
 * @param {Pick<CoinsPage, "say">} words
 * @param {Change} change
 */
function rules({ options, puzzle }, link, words, change) {
  if (!options.length) return nothing;
  const wide = matchMedia("(width > 40rem)").matches;
  const open = wide || !puzzle || Boolean(document.querySelector(".puzzle-options[open]"));
  return html`<details class="puzzle-options screen-only around" ?open=${open}>
    <summary>${t("puzzle.options")}</summary>
    <div>${options.map((option) => optionField(option, link[option.name], words, change))}</div>
  </details>`;
}

/**
 * @param {Option} option
 * @param {string | undefined} given
 * @param {Pick<CoinsPage, "say">} words
 * @param {Change} change
 */
function optionField(option, given, words, change) {
  const label = words.say(option.label);
  if (typeof option.default === "boolean") {
    return checkField({
      label,
      checked: given === undefined ? option.default : /^(1|true|yes)$/i.test(given),
      onChange: (on) => change({ [option.name]: on === option.default ? null : Number(on) }),
    });
  }
  const value = given ?? option.default;
  return html`<span class="option-field">${label} ${numberField({
    label,
    value,
    previous: Number(value) <= option.least ? null : undefined,
    next: Number(value) >= option.most ? null : undefined,
    onChange: (text, options) => change({ [option.name]: text }, options),
  })}</span>`;
}
