// A class's links, pasted as they came from a chat or from mail, and their marks in one table.
import { html, nothing } from "lit-html";
import { announce } from "../../../shell/announce.js";
import { href, refresh } from "../../../shell/router.js";
import { say, t } from "../../../shell/words.js";
import { download } from "../../../ui/export/files.js";
import { icon } from "../../../ui/icons.js";
import { inView } from "../../../ui/in-view.js";
import { status } from "../../../ui/status.js";
import { typing } from "../../../ui/typing.js";
import { readPack, summary } from "../pack.js";
import { printButton } from "../printing.js";
import { hintSign, outcomeSign } from "./outcome.js";
import { keepPasted, pasted } from "./pasted.js";

/** @typedef {Py.class_table.Pupil} Pupil */

const STATES = /** @type {const} */ (["right", "wrong", "unfinished", "blank"]);
/** What Clear took away, so that a slip can be undone. */
let cleared = "";

/** @param {import("../../../view.js").View} view */
export async function showClass(view) {
  const text = pasted();
  /** @param {unknown} results */
  const draw = (results) => view.draw(page(text, results), t("marking.title"));
  if (!text.trim()) return draw(nothing);
  if (!document.querySelector(".marking")) draw(nothing);
  const { data } = await view.follow("marking.table", { text }, (reply) => {
    if (!reply.data) draw(status(reply));
  });
  if (!data) return;
  const groups = await grouped(data.pupils);
  const count = t("marking.count", { count: data.pupils.length });
  const save = () => download("marking.save", { text });
  draw(html`<div ${inView(`${data.pupils.length} ${data.unmarked.length}`)}>
      ${data.pupils.length || data.unmarked.length ? nothing : html`<p class="problem" role="alert">${t("marking.none")}</p>`}
      ${unmarked(data.unmarked)}
      ${data.pupils.length ? html`<h2>${count}</h2>` : nothing}
    </div>
    ${
      data.pupils.length
        ? html`${[...groups].map(([caption, pupils]) => table(caption, pupils))}${legend()}
          <div class="actions">${printButton("primary")}
            <button @click=${save}>${icon("download")}${t("marking.save")}</button></div>`
        : nothing
    }`);
  announce(count);
}

/** @type {(text: string, results: unknown) => unknown} */
function page(text, results) {
  const clear = () => {
    const now = pasted();
    keepPasted(now ? "" : cleared);
    cleared = now;
    refresh();
  };
  return html`<div class="marking">
    <h1 class="screen-only">${t("marking.title")}</h1>
    <div class="screen-only">
      <p><label for="class-links">${t("marking.paste")}</label></p>
      <textarea id="class-links" rows="4" spellcheck="false" autocomplete="off"
        ${typing(text, keepPasted)}></textarea>
      <p class="note">${t("marking.kept")}
        ${
          text || cleared
            ? html`<button class="quiet" @click=${clear}
                >${icon(text ? "close" : "undo")}${t(text ? "marking.clear" : "marking.restore")}</button>`
            : nothing
        }</p>
    </div>
    ${results}
  </div>`;
}

/** Sheets that were made alike share a table. @param {Pupil[]} pupils */
async function grouped(pupils) {
  /** @type {Map<string, Pupil[]>} */
  const groups = new Map();
  for (const pupil of pupils) {
    const pack = await readPack(pupil.sheet);
    const caption = `${pack.topic.title()} · ${summary(pack)} · ${t("marking.exercises", { count: pack.count })}`;
    groups.set(caption, [...(groups.get(caption) ?? []), pupil]);
  }
  return groups;
}

/** @type {(caption: string, pupils: Pupil[]) => unknown} */
function table(caption, pupils) {
  const places = [...pupils[0].outcomes.keys()];
  const several = new Set(pupils.map(({ code }) => code)).size > 1;
  /** @param {Pupil} pupil */
  const row = ({ word, name, code, outcomes, right, versions }) =>
    html`<tr>
      <th scope="row"><a href=${href("worksheet", { work: word })}><bdi>${name || "?"}</bdi></a>
        ${versions > 1 ? html`<small>${t("marking.latest", { versions })}</small>` : nothing}</th>
      <td><b>${right}</b> / ${outcomes.length}</td>
      ${several ? html`<td>${code}</td>` : nothing}
      ${outcomes.map((outcome) => html`<td>${outcomeSign(outcome)}</td>`)}
    </tr>`;
  /** @param {number} k */
  const gotRight = (k) => pupils.filter(({ outcomes }) => outcomes[k].state === "right").length;
  const foot = html`<tfoot><tr><th scope="row" colspan="2">${t("marking.got_right")}</th>
    ${places.map((k) => html`<td>${gotRight(k)}</td>`)}</tr></tfoot>`;
  return html`<div class="marks-table" role="region" aria-label=${caption} tabindex="0"><table>
    <caption>${caption}${several ? "" : ` · ${pupils[0].code}`}</caption>
    <thead><tr>
      <th scope="col">${t("marking.column.name")}</th><th scope="col">${t("marking.column.right")}</th>
      ${several ? html`<th scope="col">${t("marking.column.sheet")}</th>` : nothing}
      ${places.map((k) => html`<th scope="col">${k + 1}</th>`)}
    </tr></thead>
    <tbody>${pupils.map(row)}</tbody>
    ${several || pupils.length === 1 ? nothing : foot}
  </table></div>`;
}

function legend() {
  return html`<p class="note marks-legend">${STATES.map((state) => outcomeSign({ state, hints: 0 }, true))}
    <span class="outcome">${hintSign(2)}${t("marking.column.hints")}</span></p>`;
}

/** @param {Py.class_table.Unmarked[]} links */
function unmarked(links) {
  if (links.length === 0) return nothing;
  return html`<div class="problem" role="alert">
    <p><b>${t("marking.unmarked", { count: links.length })}</b></p>
    <ul>${links.map(
      ({ line, start, why }) =>
        html`<li>${t("marking.line", { line })} <code>${start}…</code><br />${say(why)}</li>`,
    )}</ul>
  </div>`;
}
