// Real coins: the page names each weighing, and the person says what their own scale did.
import { html, nothing } from "lit-html";
import { balance, balances, OUTCOME_NAMES, SCALE_NAMES } from "../../../figures/balance.js";
import { coin, legend, token } from "../../../figures/coin.js";
import { lowest, members, named } from "../../../figures/runs.js";
import { absorbSecondTap } from "../../../shell/actions.js";
import { announce } from "../../../shell/announce.js";
import { icon } from "../../../ui/icons.js";
import { weighingLog } from "../shared/log.js";

/**
 * @typedef {import("../shared/page.js").CoinsPage} CoinsPage
 * @typedef {import("../../../figures/balance.js").Outcome} Outcome
 * @typedef {Py.real.NextWeighing} Step
 * @typedef {Py.real.RealStory} Story
 */

export const PARAMS = ["log"];
export const OUTLAST_RULES = PARAMS;

/** Left down, level, right down. @type {Outcome[]} */
const CHOICES = [">", "=", "<"];
const MOST_SHOWN = 8;

/** The last story drawn, which stays up while Python works. @type {{puzzle: string, story: Story} | undefined} */
let shown;

/** @param {CoinsPage} page */
export async function show(page) {
  const { view, values } = page;
  const puzzle = JSON.stringify(values);
  const before = shown?.puzzle === puzzle ? shown.story : undefined;
  const focused = document.activeElement;
  const { data } = await view.follow("real.open", { ...values, log: view.params.log }, (reply) => {
    const story = reply.data ?? (reply.busy ? before : undefined);
    const way = !reply.busy && view.params.log ? restart(page) : nothing;
    page.draw(story ? table(page, story, reply) : html`${page.status(reply)}${way}`);
  });
  shown = data && { puzzle, story: data };
  if (!data || !before || before === data) return;
  announce(news(page, data));
  // A button that has done its job may be gone, and the keyboard must not be sent to the top.
  const heading = /** @type {HTMLElement} */ (document.querySelector(".real h2"));
  if (!focused?.isConnected) heading.focus({ preventScroll: true });
  heading.scrollIntoView({ block: "nearest" });
}

/** @param {CoinsPage} page @param {Story} story @param {import("../../../engine/queries.js").Reply<Story>} reply */
function table(page, story, reply) {
  const { step, known, log } = story;
  const { scales, broken } = page.puzzle;
  const load = { ...(step ?? log.at(-1)), known, items: page.items };
  return html`<div class="real spread">
    <div>
      <h2 tabindex="-1" class=${story.answer ? "found" : ""}>${headline(page, story)}</h2>
      <figure>${balances(load, { scales, maybeBroken: broken ? story.maybe_broken : undefined })}</figure>
      ${step ? pans(page, step) : nothing}
    </div>
    <div>
      ${step ? choices(page, step, !reply.data) : ending(page, story)} ${page.status(reply)}
      ${log.length ? history(page, story) : step && html`<p class="note">${page.t("real.prepare")} ${page.say(story.assumption)}</p>`}
      ${legend(known, page.items)}
    </div>
  </div>`;
}

/** @param {CoinsPage} page @param {Story} story */
function headline({ t, say, puzzle }, { step, log, answer, impossible }) {
  if (answer) return say(answer.said);
  if (!step) return t(impossible ? "real.impossible" : "real.unsolvable");
  const values = { number: log.length + 1, most: step.most, name: SCALE_NAMES[step.scale] };
  return t(puzzle.scales > 1 ? "real.step_on" : "real.step", values);
}

/** Every coin is named, however many: the person has to pick them out. @param {CoinsPage} page @param {Step} step */
function pans({ t }, { left, right }) {
  return html`<dl class="real-pans">
    <div><dt>${t("real.left")}</dt><dd>${named(left, Infinity)}</dd></div>
    <div><dt>${t("real.right")}</dt><dd>${named(right, Infinity)}</dd></div>
  </dl>`;
}

/** @param {CoinsPage} page @param {Step} step @param {boolean} answered */
function choices({ t, view }, { logs }, answered) {
  /** @param {Outcome} outcome */
  const choose = (outcome) => (/** @type {MouseEvent} */ click) => {
    absorbSecondTap(click);
    if (!answered) view.go({ log: logs[outcome] });
  };
  return html`<h3 id="real-ask">${t("real.ask")}</h3>
    <div class="real-choices" role="group" aria-labelledby="real-ask">
      ${CHOICES.map(
        (outcome) => html`<button aria-disabled=${answered} @click=${choose(outcome)}>
          <span aria-hidden="true">${balance({ outcome })}</span>${t(`real.did.${OUTCOME_NAMES[outcome]}`)}
        </button>`,
      )}
    </div>`;
}

/** @param {CoinsPage} page @param {Story} story */
function ending(page, story) {
  const { answer } = story;
  const culprits = members(lowest(answer?.coins ?? [], MOST_SHOWN)).map((number) =>
    token(coin(number, answer?.direction ? [answer.direction] : [], page.items)),
  );
  return html`<div class="coin-card real-end ${answer ? "good" : ""}">
    ${culprits.length ? html`<div class="culprits">${culprits}</div>` : nothing}
    ${explanation(page, story).map((text) => html`<p>${text}</p>`)}
    ${answer ? html`<p class="around"><a class="button primary" href=${page.href("strategy")}>${page.t("play.see_strategy")}</a></p>` : nothing}
  </div>`;
}

/** @param {CoinsPage} page @param {Story} story */
function explanation({ t, say }, { log, assumption, impossible, unsolvable }) {
  if (unsolvable) return [say(unsolvable)];
  if (impossible) return [t("real.no_case", { assumption }), say(impossible), t("real.retry")];
  return [t("real.proved", { count: log.length }), say(assumption)];
}

/** @param {CoinsPage} page @param {Story} story */
function history(page, { log, undo, impossible }) {
  return html`<div class="actions">
      <button class=${impossible ? "primary" : ""} @click=${() => page.view.go({ log: undo })}>
        ${icon("undo")}${page.t("real.undo")}
      </button>
      ${restart(page)}
    </div>
    <h3 class="eyebrow">${page.t("real.log")}</h3>
    ${weighingLog(page, log)}`;
}

/** @param {CoinsPage} page */
function restart(page) {
  return html`<a class="button" href=${page.href("real")}>${page.t("real.restart")}</a>`;
}

/** @param {CoinsPage} page @param {Story} story */
function news(page, story) {
  const title = headline(page, story);
  if (!story.step)
    return page.t("real.announce.end", { title, text: explanation(page, story).join(" ") });
  const [left, right] = [story.step.left, story.step.right].map((pan) => named(pan, Infinity));
  return page.t("real.announce.step", { title, left, right });
}
