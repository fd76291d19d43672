// The tasks, easiest first.
import { html, nothing } from "lit-html";
import { href } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { status } from "../../ui/status.js";
import { draftName, readDraft } from "./drafts.js";

/** @param {import("../../view.js").View} view */
export async function showList(view) {
  view.refuseOthers(["task"]);
  await view.follow("code.tasks", {}, (reply) =>
    view.draw(
      html`<h1>${t("code.heading")}</h1><p>${t("code.about")}</p>${status(reply)}
        <ol class="code-tasks">${reply.data?.tasks.map(item)}</ol>
        <p class="note">${t("code.more")}</p>`,
      t("code.heading"),
    ),
  );
}

/** @param {Py.code.ListedTask} task */
function item({ name, title, summary }) {
  const draft = readDraft(draftName({ task: name }));
  const state = draft?.passed
    ? html`<span class="passed">${icon("check")}${t("code.state.passed")}</span>`
    : html`<span>${t("code.state.begun")}</span>`;
  return html`<li><a href=${href("code", { task: name })}>
    <b>${say(title)}</b><span class="note">${say(summary)}</span>${draft ? state : nothing}
  </a></li>`;
}
