// A link that was handed in: the pupil's sheet with its marks. It shows no right answers, because
// the pupil can open it too.
import { html, nothing } from "lit-html";
import { announce } from "../../../shell/announce.js";
import { href } from "../../../shell/router.js";
import { currentLanguage, t } from "../../../shell/words.js";
import { reach } from "../../../ui/export/sharing.js";
import { icon } from "../../../ui/icons.js";
import { status } from "../../../ui/status.js";
import { readPack } from "../pack.js";
import { sheetPaper } from "../paper.js";
import { printButton } from "../printing.js";
import { readHandIn } from "./link.js";
import { outcomeSign } from "./outcome.js";
import { keepPasted, pasted } from "./pasted.js";

/** @param {import("../../../view.js").View} view */
export async function showPupil(view) {
  const { work } = view.params;
  const { sheet, name, time, typed } = readHandIn(work);
  const pack = await readPack(sheet);
  const title = t("marking.work_of", { name });
  const day = new Date(time * 1000);
  const date = day.getTime()
    ? day.toLocaleDateString(currentLanguage(), { dateStyle: "medium" })
    : "";
  const listed = pasted().includes(work);
  const add = () => {
    const { address } = reach(href("worksheet", { work }));
    if (!pasted().includes(work)) keepPasted(`${pasted().trimEnd()}\n${address}\n`.trimStart());
  };
  /** @param {import("../../../engine/queries.js").Reply<Py.class_table.Pupil>} [reply] */
  const draw = (reply) => {
    const { outcomes, right } = reply?.data ?? {};
    const score = outcomes && t("marking.score", { right, count: outcomes.length });
    const hints = outcomes?.reduce((sum, each) => sum + each.hints, 0);
    const paper = sheetPaper(pack, 0, {
      name: score ? `${name} · ${score}` : name,
      date,
      typed,
      wrong: outcomes?.map(({ wrong }) => wrong),
      corner: (k) => (outcomes ? outcomeSign(outcomes[k], pack.count <= 6) : nothing),
    });
    const page = html`<div class="worksheet-page">
      <div class="worksheet-side screen-only">
        <h1>${title}</h1>
        ${score ? html`<p class="lede">${score}</p><p>${t("marking.hints_taken", { hints })}</p>` : nothing}
        ${reply && status(reply)}
        <div class="actions">
          <a class="button primary" href=${href("worksheet", { view: "marking" })} @click=${add}
            >${icon(listed ? "back" : "plus")}${t(listed ? "marking.to_table" : "marking.add")}</a>
          ${printButton()}
        </div>
      </div>
      <div class="papers ${outcomes ? "whole" : ""}">${paper}</div>
    </div>`;
    view.draw(page, title);
    if (score) announce(`${title}: ${score}`);
  };
  draw();
  await view.follow("marking.pupil", { work }, draw);
}
