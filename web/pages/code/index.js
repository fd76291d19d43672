// #/code: write a program in Python, run it in a sandbox, and have it judged.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine } from "../../engine/engine.js";
import { warmUp } from "../../sandbox/sandbox.js";
import { currentLink, href } from "../../shell/router.js";
import { Refusal, say, t } from "../../shell/words.js";
import { exportMenu } from "../../ui/export/export-menu.js";
import { copyLink } from "../../ui/export/sharing.js";
import { icon } from "../../ui/icons.js";
import { status } from "../../ui/status.js";
import { programTree } from "./coin-feedback.js";
import { Desk } from "./desk.js";
import { result, withCode } from "./feedback.js";
import { showList } from "./list.js";

/** @import { View } from "../../view.js" */
/** @typedef {Py.task.Assignment} Assignment */

/** It outlives the links of one task, since typing changes the link. @type {Desk | undefined} */
let desk;

/** @param {import("../../shell/link.js").Link} link */
export function scene({ params }) {
  return params.task ?? "";
}

/** @param {View} view */
export async function show(view) {
  const { code, ...task } = view.params;
  if (task.task === undefined) return showList(view);
  const module = await import("./editor.js").catch(() => {
    throw new Refusal({ key: "code.no_editor" });
  });
  if (view.signal.aborted) return;
  desk ??= new Desk(module);
  const open = desk;
  view.signal.addEventListener("abort", () => {
    const { path, params } = currentLink();
    if (path !== "code" || params.task === undefined) open.close();
  });
  const listed = await view.follow("code.tasks", {}, () => {});
  const names = listed.data?.tasks.map(({ name }) => name) ?? [];
  const next = names.includes(task.task) ? names[names.indexOf(task.task) + 1] : undefined;
  await view.follow("code.assignment", task, (reply) => {
    const { data } = reply;
    // Any coin puzzle starts from the same program, so it can be written while Python loads.
    const starter = data
      ? say(data.starter)
      : reply.busy && task.task === "coins" && t("code.starter.coins");
    if (starter) open.open(task, code, starter);
    const title = data ? say(data.title) : t("code.heading");
    open.redraw = () =>
      view.draw(
        html`<div class="code-page">
          <p class="code-back screen-only around"><a href=${href("code")}>${t("code.all_tasks")}</a></p>
          <h1>${title}</h1>
          ${data?.statement.map((part) => html`<p class="code-statement">${withCode(say(part))}</p>`)}
          ${status(reply)}${starter ? bench(view, open, data, next) : nothing}
        </div>`,
        title,
      );
    open.redraw();
  });
  warmUpAfterPython(view.signal);
}

/**
 * Get the sandbox and the judge ready once Python has started, when its largest file is in the
 * browser's cache.
 * @param {AbortSignal} signal
 */
function warmUpAfterPython(signal) {
  const warm = () => {
    if (engine.status.stage !== "ready" || signal.aborted || desk?.run) return;
    // Any request brings the judge's modules. A failure shows when they are needed.
    if (warmUp()) engine.ask("code.assignment", { task: "light-coin" }).catch(() => {});
  };
  engine.addEventListener("status", warm, { signal });
  warm();
}

/** @type {(view: View, desk: Desk, assignment: Assignment | undefined, next?: string) => unknown} */
function bench(view, desk, assignment, next) {
  const running = desk.run?.running;
  const onward = html`<p><a class="button primary" href=${href("code", { task: next })}
    >${t(next ? "code.next" : "code.all_tasks")}${icon("forward")}</a></p>`;
  return html`<div class="code-bench">
    <div>
      ${desk.borrowed ? borrowedNotice(view, desk) : nothing}
      <div class="python" data-editor>${desk.editor.element}</div>
      <div class="actions code-actions">
        <button class="primary" aria-disabled=${Boolean(running)} @click=${() => desk.start()}
          >${icon("play")}${t("code.run")}</button>
        <button aria-disabled=${!running} @click=${() => desk.run?.running?.abort()}>${t("code.stop")}</button>
        ${editingButtons(desk)}
      </div>
      <p class="note code-keys screen-only" id="editor-keys">${t("code.keys")}</p>
      ${desk.fitsInLink ? nothing : html`<p class="note">${t("code.too_long")}</p>`}
    </div>
    <div class="code-result">${result(desk, onward)}</div>
    <div class="code-help screen-only around">${assignment ? help(view, desk, assignment) : nothing}</div>
    ${desk.run?.feedback?.tree ? programTree(desk, desk.run, desk.run.feedback.tree) : nothing}
  </div>`;
}

/** @param {Desk} desk */
function editingButtons({ editor }) {
  const tools = /** @type {const} */ ([
    ["indentLess", "outdent"],
    ["indentMore", "indent"],
    ["undo", "undo"],
  ]);
  // A press must not take the focus, or a phone would put its keypad away.
  const buttons = tools.map(
    ([name, picture]) => html`<button class="quiet" aria-label=${t(`code.tool.${name}`)}
      title=${t(`code.tool.${name}`)} @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
      @click=${() => editor.command(name)}>${icon(picture)}</button>`,
  );
  return html`<span class="code-tools">${buttons}</span>`;
}

/** @type {(view: View, desk: Desk) => unknown} */
function borrowedNotice(view, desk) {
  const choices = html`<div class="actions">
    <a class="button" href=${view.href({ code: null })}>${t("code.to_draft")}</a>
    <button @click=${() => desk.keep()}>${t("code.replace_draft")}</button></div>`;
  return html`<div class="code-borrowed">
    <p class="note">${t(desk.hasDraft ? "code.borrowed_draft" : "code.borrowed")}</p>
    ${desk.hasDraft ? choices : nothing}</div>`;
}

/** @type {(view: View, desk: Desk, assignment: Assignment) => unknown} */
function help(view, desk, { solution, idea, see, starter }) {
  const exports = exportMenu([
    desk.fitsInLink && { label: t("code.copy_link"), icon: "share", run: () => copyLink() },
    { label: t("code.copy"), copy: () => desk.editor.source },
    {
      label: t("code.save"),
      file: () => new File([desk.editor.source], "program.py", { type: "text/x-python" }),
    },
  ]);
  const reveal = (/** @type {string} */ source) => html`<details>
    <summary>${t("code.solution")}</summary>
    ${idea ? html`<p>${withCode(say(idea))}</p>` : nothing}${desk.listing(source, t("code.solution_label"))}
    <p><a class="button" href=${view.href({ code: source })}>${t("code.try_solution")}</a></p>
  </details>`;
  return html`<div class="actions">
      ${see ? html`<a class="button" href=${href(see[1], see[2])}>${icon("hint")}${say(see[0])}</a>` : nothing}
      ${desk.hasDraft ? html`<a class="button quiet" href=${view.href({ code: say(starter) })}>${t("code.start_again")}</a>` : nothing}
      ${exports}
    </div>
    ${solution ? keyed(solution, reveal(solution)) : nothing}`;
}
