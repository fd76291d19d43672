// What a pupil sees beside the sheets, and the screen on which work is handed in.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { currentLink, href, refresh } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { showDialog } from "../../ui/dialog.js";
import { copyText } from "../../ui/export/files.js";
import { reach } from "../../ui/export/sharing.js";
import { icon } from "../../ui/icons.js";
import { problem } from "../../ui/status.js";
import { writeHandIn } from "./marking/link.js";
import { numbered, summary } from "./pack.js";
import { printButton } from "./printing.js";
import { doneCount, exerciseLinks, learnStates, states } from "./progress.js";
import { noteMade, wasMadeHere } from "./teaching.js";
import { bringsAnswers, changeWork, isBegun, startAfresh, workOn } from "./work.js";

/** @import { View } from "../../view.js" */
/** @import { Pack } from "./pack.js" */
/** @import { Work } from "./work.js" */

const LONGEST_NAME = 60;
const NO_ANSWERS = { entries: null, draft: null };

/**
 * Another screen of this pack. The device's own answers stay out of its address.
 * @type {(view: View, pack: Pack, screen: {solve?: number, handin?: number}) => string}
 */
export function linkWithin(view, pack, screen) {
  const plain = { solve: null, handin: null, hint: null, check: null };
  return view.href({ ...plain, ...(!bringsAnswers(view.params, pack) && NO_ANSWERS), ...screen });
}

/** @type {(view: View, pack: Pack, works: Work[]) => unknown} */
export function pupilSide(view, pack, works) {
  const latest = Math.max(...works.filter(isBegun).map(({ time }) => time));
  const index = Math.max(
    works.findIndex((work) => isBegun(work) && work.time === latest),
    0,
  );
  const [work, several] = [works[index], pack.sheets.length > 1];
  const standing = states(pack, index, work);
  const next = standing.findIndex((state) => state !== "done");
  const solve = index * pack.count + next + 1;
  const teach = () => {
    noteMade(pack);
    refresh();
  };
  return html`<div class="around">
    <h1>${t("worksheet.yours")}</h1>
    <p>${
      isBegun(work)
        ? `${several ? `${t("worksheet.sheet", { sheet: index + 1 })}: ` : ""}${doneCount(standing)}`
        : t("worksheet.pupil_intro")
    }</p>
    <div class="actions">
      ${
        next < 0
          ? nothing
          : html`<a class="button primary" href=${linkWithin(view, pack, { solve })}
              >${t(isBegun(work) ? "worksheet.carry_on" : "worksheet.start")}</a>`
      }
      ${isBegun(work) ? handInLink(view, pack, index, next < 0) : nothing}
      ${printButton()}
    </div>
    ${isBegun(work) ? keptNote(view, pack, index, work) : nothing}
    ${
      wasMadeHere(pack)
        ? html`<p class="note">${t("worksheet.made_here")}
            <button class="quiet" @click=${teach}>${t("worksheet.teach")}</button></p>`
        : nothing
    }
  </div>`;
}

/** The buttons under one of several sheets. @type {(view: View, pack: Pack, index: number, work: Work) => unknown} */
export function sheetTools(view, pack, index, work) {
  if (!isBegun(work)) return nothing;
  return html`${handInLink(view, pack, index, false)}${afreshButton(view, pack, index)}`;
}

/** @type {(view: View, pack: Pack, index: number, primary: boolean) => unknown} */
export function handInLink(view, pack, index, primary) {
  return html`<a class="button ${primary ? "primary" : ""}"
    href=${linkWithin(view, pack, { handin: index + 1 })}>${t("worksheet.hand_in")}</a>`;
}

/** @type {(view: View, pack: Pack, index: number, work: Work) => unknown} */
function keptNote(view, pack, index, { name }) {
  if (bringsAnswers(view.params, pack)) return html`<p class="note">${t("worksheet.brought")}</p>`;
  return html`<p class="note">${name.trim() ? t("worksheet.kept_for", { name }) : t("worksheet.kept")}
    ${afreshButton(view, pack, index)}</p>`;
}

/** @type {(view: View, pack: Pack, index: number) => unknown} */
function afreshButton(view, pack, index) {
  const confirm = () => {
    const erase = () => {
      dialog.close();
      startAfresh(pack.sheets[index]);
      view.go({ ...NO_ANSWERS, handin: null }, { replace: true });
      refresh();
    };
    const dialog = showDialog(
      t("worksheet.afresh"),
      html`<p>${t("worksheet.afresh_warning")}</p>
        <p><button @click=${erase}>${t("worksheet.afresh_confirm")}</button></p>`,
    );
    // A second press of Enter must not be the one that erases.
    /** @type {HTMLElement | null} */ (dialog.querySelector(".actions button"))?.focus();
  };
  return html`<button class="quiet" @click=${confirm}>${icon("undo")}${t("worksheet.afresh")}</button>`;
}

/** @type {(view: View, pack: Pack) => Promise<void>} */
export async function showHandIn(view, pack) {
  const index = numbered(view.params.handin, pack.sheets.length, "worksheet.link.no_sheet") - 1;
  const sheet = pack.sheets[index];
  let nameless = false;
  const work = () => workOn(currentLink().params, pack, index);
  const address = () => reach(href("worksheet", { work: writeHandIn(sheet.id, work()) })).address;
  /** @param {{target: HTMLInputElement}} event */
  const rename = ({ target }) => {
    changeWork(view.params, pack, { index }, (own) => Object.assign(own, { name: target.value }));
    nameless = false;
    draw();
  };
  /** @param {Event} event */
  const copy = (event) => {
    event.preventDefault();
    nameless = work().name.trim() === "";
    draw();
    if (nameless) document.getElementById("pupil-name")?.focus();
    else copyText(address(), t("worksheet.hand_in_copied"));
  };
  const draw = () => {
    const { name } = work();
    const standing = states(pack, index, work());
    /** @param {number} k */
    const to = (k) => linkWithin(view, pack, { solve: index * pack.count + k + 1 });
    const send = () => navigator.share({ url: address() }).catch(() => {});
    const ready = html`<p>${t("worksheet.hand_in_how")}</p>
      <textarea readonly rows="3" aria-label=${t("worksheet.hand_in_link")} .value=${address()}
        @focus=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select()}></textarea>
      <p class="note">${t("worksheet.hand_in_holds")}</p>`;
    const page = html`<form class="hand-in" @submit=${copy}>
      <h1>${t("worksheet.hand_in_title")}</h1>
      <p>${doneCount(standing)}</p>
      ${exerciseLinks(standing, to)}
      <p><label for="pupil-name">${t("worksheet.your_name")}</label>
        <input id="pupil-name" class="box-field" maxlength=${LONGEST_NAME} autocomplete="off"
          .value=${live(name)} @input=${rename} /></p>
      ${nameless ? problem({ key: "worksheet.no_name" }) : nothing}
      <div class="actions">
        <button class="primary">${icon("copy")}${t("worksheet.hand_in_copy")}</button>
        ${
          name.trim() && "share" in navigator
            ? html`<button type="button" @click=${send}>${icon("share")}${t("worksheet.hand_in_send")}</button>`
            : nothing
        }
      </div>
      ${name.trim() ? ready : nothing}
      <p><a href=${linkWithin(view, pack, {})}>${t("worksheet.whole_sheet")}</a></p>
    </form>`;
    view.draw(page, `${t("worksheet.hand_in_title")} · ${summary(pack)}`);
  };
  draw();
  await learnStates(view, pack, index, work());
  draw();
}
