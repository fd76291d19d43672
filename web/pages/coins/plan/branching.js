// A plan that branches, built by giving a weighing for each outcome in turn.
import { html, nothing } from "lit-html";
import { engine } from "../../../engine/engine.js";
import { decisionTree, treeOutline } from "../../../figures/tree.js";
import { status } from "../../../ui/status.js";
import { typing } from "../../../ui/typing.js";
import { treeExports } from "../shared/exports.js";
import { knownSoFar, scene } from "../shared/scene.js";
import { toTab } from "../shared/to-tab.js";
import { refutation, ruling } from "./parts.js";

const BRANCHES_LISTED = 27;

/**
 * @typedef {import("../shared/frame.js").CoinsPage} CoinsPage
 * @typedef {import("../../../shell/words.js").Message} Message
 * @typedef {import("../../../figures/balance.js").Load} Load
 * @typedef {{path: string, outcomes: string, text: Message}} Place
 * @typedef {Place & import("../shared/scene.js").Knowledge & {load: Load | null, without: string,
 *   refutation: import("./parts.js").Refutation | null}} Here
 * @typedef {{root: import("../../../figures/tree-layout.js").Branch, open: Place[],
 *   lines: import("../../../figures/tree.js").Line[], length: Message | null, here: Here}} Tree
 * @typedef {import("../../../engine/queries.js").Reply<{load: Load, tree: string}>} Draft
 */

/** @param {CoinsPage} page */
export async function showTree(page) {
  const { view, t } = page;
  const { tree, at, next } = view.params;
  const values = { ...page.values, tree, at };
  const again = view.href({ mode: "tree", tree: null, at: null, next: null });
  const clear = html`<div class="actions around"><a class="button" href=${again} @click=${toTab}>${t("plan.tree.clear")}</a></div>`;
  /** @type {import("../../../engine/queries.js").Reply<Tree>} */
  const { data } = await view.follow("branching.tree", values, (reply) => {
    if (!reply.data) page.draw(html`${status(reply)}${clear}`);
  });
  if (!data) return;
  /** @param {Draft} [draft] */
  const draw = (draft) => {
    const focused = document.activeElement;
    page.draw(html`${overview(page, data)}${place(page, data.here, draft)}${rest(page, data)}
      ${data.length ? treeExports("branching.export", values) : nothing}${tree ? clear : nothing}`);
    if (focused && !focused.isConnected) regainFocus();
  };
  if (next?.trim() && data.here.refutation)
    await view.follow("branching.grow", { ...values, next }, draw);
  else draw();
}

/** Adding the last weighing takes the form away, and removing one takes its button. */
function regainFocus() {
  const next =
    document.querySelector("#plan-next") ?? document.querySelector(".tree [aria-current]");
  if (next instanceof HTMLElement) next.focus();
}

/** @param {CoinsPage} page @param {string} outcomes */
function placeName({ t }, outcomes) {
  if (!outcomes) return t("plan.tree.start");
  return t("plan.tree.after", { outcomes: [...outcomes].join(" ") });
}

/** @param {CoinsPage} page @param {Tree} tree */
function overview(page, { root, open, length, here }) {
  const { t, say, view } = page;
  /** @param {{path: string}} to */
  const walk = ({ path }) => view.go({ at: path });
  const unfinished = root.children
    ? html`<p><b>${t("plan.tree.unfinished", { count: open.length })}</b> <span class="around">${t("plan.tree.how")}</span></p>`
    : html`<p class="around">${t("plan.tree.begin")}</p>`;
  return html`<div aria-live="polite">${length ? ruling(page, true, length) : unfinished}</div>
    ${root.children ? decisionTree({ root, path: here.path, say, onWalk: walk, onFold: walk }) : nothing}`;
}

/** @param {CoinsPage} page @param {Here} here @param {Draft} [draft] */
function place(page, here, draft) {
  const { t, say, view } = page;
  const load = here.load ?? draft?.data?.load ?? {};
  const remove = () => view.go({ mode: "tree", tree: here.without || null, at: here.path });
  return html`<section class="plan-columns">
    <div>
      <div aria-live="polite"><p class="eyebrow">${placeName(page, here.outcomes)}</p>
        <h2>${say(here.text)}</h2></div>
      ${here.refutation ? form(page) : nothing}${draft && status(draft)}
      ${here.load ? html`<div class="actions around"><button @click=${remove}>${t("plan.tree.remove")}</button></div>` : nothing}
      ${knownSoFar(page, load, here)}
    </div>
    <figure class="screen-only around">${scene(page, load, here)}</figure>
  </section>`;
}

/** @param {CoinsPage} page */
function form(page) {
  const { t, view, puzzle } = page;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const add = async (event) => {
    event.preventDefault();
    const next = event.target.querySelector("input")?.value;
    const { tree, at } = view.params;
    // A refusal is drawn from the link, which holds the same text.
    const grown = await engine
      .ask("branching.grow", { ...page.values, tree, at, next })
      .catch(() => null);
    if (grown) view.go({ tree: grown.tree, at: null, next: null });
  };
  return html`<form class="screen-only around" @submit=${add}>
    <label for="plan-next">${t("plan.tree.label")}</label>
    <div class="actions">
      <input id="plan-next" class="plan-field" required autocomplete="off" spellcheck="false"
        placeholder=${puzzle.scales > 1 ? "A: 1,2 v 3,4" : "1,2 v 3,4"}
        ${typing(view.params.next ?? "", (text, options) => view.go({ next: text || null }, options))} />
      <button class="primary">${t("plan.tree.add")}</button>
    </div>
  </form>`;
}

/** @param {CoinsPage} page @param {Tree} tree */
function rest(page, { root, open, here, lines }) {
  const { t, say, view } = page;
  if (!root.children) return nothing;
  const links = open.slice(0, BRANCHES_LISTED).map(
    ({
      path,
      outcomes,
      text,
    }) => html`<a class="button" title=${say(text)} href=${view.href({ at: path })}
      aria-current=${path === here.path ? "true" : nothing}>${placeName(page, outcomes)}</a>`,
  );
  return html`<div class="plan-rest around">${links.length ? html`<h2 class="eyebrow screen-only">${t("plan.tree.branches")}</h2><div class="actions">${links}</div>` : nothing}
    ${here.refutation ? html`<h2>${t("plan.tree.why")}</h2>${refutation(page, here.refutation)}` : nothing}
    <h2>${t("plan.tree.as_text")}</h2>${treeOutline(lines, say)}</div>`;
}
