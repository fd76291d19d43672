// The controls that state a puzzle. On a phone they fold away, to leave room for the figure.
import { html } from "lit-html";
import { href, navigate } from "../../../shell/router.js";
import { sentence, t } from "../../../shell/words.js";
import { checkField, choiceField, numberField } from "../../../ui/controls.js";

/**
 * @typedef {object} Setting
 * @property {Py.coins.KindMenu} menu
 * @property {Py.coins.KindControls | undefined} kind
 * @property {import("../../../shell/link.js").Values} values
 * @property {import("./page.js").CoinWords} words
 * @property {import("./page.js").Change} change
 * @property {string | undefined} tab
 */

/** @param {Setting} setting @param {boolean} sound whether the link states a puzzle */
export function puzzleControls(setting, sound) {
  const wide = matchMedia("(width > 40rem)").matches;
  const unfolded = Boolean(document.querySelector(".puzzle-options[open]"));
  const { kind, values } = setting;
  const { items, ...puzzle } = values;
  return html`<details class="puzzle-options screen-only around" ?open=${wide || !sound || unfolded}>
    <summary>${t("puzzle.options")}</summary>
    <div>
      <p>${sentence("puzzle.lede", { kind: kindField(setting), amount: amount(setting) })}</p>
      ${kind?.options.map((option) => optionField(option, setting))}
      <p class="elsewhere">
        <a href=${href("code", { task: "coins", ...puzzle })}>${t("puzzle.program")}</a>
        <a href=${href("coins")}>${t("puzzle.all")}</a>
      </p>
    </div>
  </details>`;
}

/** @param {Setting} setting */
function kindField({ menu, values, words, tab }) {
  return choiceField({
    label: t("puzzle.kind"),
    value: values.kind,
    options: menu.kinds.map(({ name, title }) => ({ value: name, text: words.say(title) })),
    onChange: (kind) => navigate(href(`coins/${kind}`, { items: values.items, view: tab })),
  });
}

/** @param {Setting} setting */
function amount({ menu, kind, values, words, change }) {
  const n = values.n ?? kind?.default_n ?? "";
  const { least = 0, most = 0, step = 1, default_n: usual = 0 } = kind ?? {};
  const count = Number(n);
  const sound = Number.isInteger(count) && least <= count && count <= most;
  /** The next size that is allowed, that way. @param {number} way */
  const neighbour = (way) => {
    if (!sound) return usual;
    const to = count + way * ((count - least) % step ? 1 : step);
    return least <= to && to <= most ? to : null;
  };
  return html`<span class="amount">${sentence("puzzle.amount", {
    n: numberField({
      label: words.t("puzzle.count"),
      value: n,
      previous: neighbour(-1),
      next: neighbour(1),
      onChange: (text, options) => change({ n: text }, options),
    }),
    items: choiceField({
      label: t("puzzle.items"),
      value: values.items ?? menu.items[0],
      options: menu.items.map((value) => ({ value, text: t(`puzzle.items.${value}`, { count }) })),
      onChange: (items) => change({ items: items === menu.items[0] ? null : items }),
    }),
  })}</span>`;
}

/** @param {Py.coins.OptionControl} option @param {Setting} setting */
function optionField(option, { values, words, change }) {
  const [label, given] = [words.say(option.label), values[option.name]];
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
