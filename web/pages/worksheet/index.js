// #/worksheet: sheets to print, with their key for the teacher, and each exercise to solve on screen.
import { html, noChange, nothing } from "lit-html";
import { announce } from "../../shell/announce.js";
import { href, navigate } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { oneByOne } from "../../ui/batches.js";
import { isEmbedded } from "../../ui/embedding.js";
import { status } from "../../ui/status.js";
import { controls, printButton } from "./controls.js";
import { papers, summary } from "./paper.js";
import { showExercise } from "./solving.js";

/** @import { View } from "../../view.js" */
/** @import { Reply } from "../../engine/queries.js" */
/** @import { Pack } from "./paper.js" */

const REQUEST = ["n", "level", "kind", "count", "largest", "sheets", "seed"];
const SETTLED = ["sheet", "key", "largest", "solve", "entries", "hint", "check"];
/** Past this order × count, a printed cell is about 8 mm across or less. */
const ROOMY = 48;

/** The sheets last drawn. Those just made need no second trip to Python. @type {Pack | undefined} */
let held;

/** @param {import("../../shell/link.js").Link} link */
export function scene({ params }) {
  return "solve" in params ? "exercise" : "sheets";
}

/** @param {View} view */
export async function show(view) {
  const { sheet, key, solve } = view.params;
  view.refuseOthers(sheet === undefined ? REQUEST : SETTLED);
  if (sheet === undefined) return make(view);
  const heldKey = held?.sheets[0].exercises[0].answer ? "1" : undefined;
  const pack =
    held?.link === sheet && heldKey === key
      ? held
      : await ask(view, "worksheet.open", { sheet, key });
  if (!pack) return;
  if (solve !== undefined) return showExercise(view, pack);
  await oneByOne(view, papers(view, pack), (pages) =>
    draw(view, pack, nothing, html`<div class="papers">${pages}</div>`),
  );
  if (view.signal.aborted) return;
  announce(t("worksheet.ready", { sheets: pack.sheets.length, summary: summary(pack) }));
}

/** A request is only a recipe, so the sheets themselves take its place in the link. @param {View} view */
async function make(view) {
  const pack = await ask(view, "worksheet.make", view.params);
  const { largest } = view.params;
  if (pack) navigate(href("worksheet", { key: 1, largest, sheet: pack.link }), { replace: true });
}

/** @type {(view: View, operation: keyof Py.Operations, values: import("../../shell/link.js").Changes) => Promise<Pack | undefined>} */
async function ask(view, operation, values) {
  /** @type {Reply<Pack>} */
  const reply = await view.follow(operation, values, (now) => {
    const making = now.busy && view.params.sheet === undefined;
    if (!now.data) draw(view, undefined, status(now), making ? noChange : nothing);
  });
  held = reply.data;
  return held;
}

/** @type {(view: View, pack: Pack | undefined, notice: unknown, body: unknown) => void} */
function draw(view, pack, notice, body) {
  const { sheet, key } = view.params;
  const forPupil = sheet !== undefined && !["1", "true", "yes"].includes(key?.toLowerCase());
  const title = pack ? t("worksheet.page_title", { summary: summary(pack) }) : t("nav.worksheet");
  const whole = forPupil ? pupilSide : teacherSide;
  const side = isEmbedded() ? html`<h1 class="unseen">${title}</h1>` : whole(view, pack);
  const page = html`<div class="worksheet-page">
    <div class="worksheet-side screen-only">${side}${notice}</div>${body}
  </div>`;
  view.draw(page, title);
}

/** @type {(view: View, pack: Pack | undefined) => unknown} */
function teacherSide(view, pack) {
  const notes = (/** @type {Pack} */ { about, order, count }) =>
    html`${order * count > ROOMY ? html`<p>${t("worksheet.crowded")}</p>` : nothing}
      <h2 class="eyebrow">${t("worksheet.about.title")}</h2>
      <p class="note">${say(about)}</p><p class="note">${t("worksheet.promise")}</p>`;
  return html`<h1>${t("worksheet.make")}</h1>${controls(view.params, pack)}${pack && notes(pack)}`;
}

/** @type {(view: View, pack: Pack | undefined) => unknown} */
function pupilSide(view, pack) {
  const start = html`<p>${t("worksheet.pupil_intro")}</p>
    <div class="actions">
      <a class="button primary" href=${view.href({ solve: 1 })}>${t("worksheet.start")}</a>
      ${printButton(pack, "")}
    </div>`;
  return html`<h1>${t("worksheet.yours")}</h1>${pack ? start : nothing}
    <p class="note"><a href=${href("worksheet")}>${t("worksheet.own")}</a></p>`;
}
