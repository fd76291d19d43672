// The whole pack beside the teacher's controls or the pupil's, and the wait while it is made.
import { html, noChange, nothing } from "lit-html";
import { ask } from "../../engine/queries.js";
import { announce } from "../../shell/announce.js";
import { href, navigate } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { painted } from "../../ui/batches.js";
import { isEmbedded } from "../../ui/embedding.js";
import { icon } from "../../ui/icons.js";
import { status } from "../../ui/status.js";
import { deal } from "./dealing.js";
import { readPack, summary } from "./pack.js";
import { exampleNeedsAPage, examplePaper, keyPapers, sheetPaper } from "./paper.js";
import { learnStates, states } from "./progress.js";
import { linkWithin, pupilSide, sheetTools } from "./pupil.js";
import { shareTools, teacherSide } from "./teacher.js";
import { isTeaching, keyIsShown, noteMade } from "./teaching.js";
import { workOn } from "./work.js";

/** @import { View } from "../../view.js" */
/** @import { Pack } from "./pack.js" */

/** It lasts until a pack has been made, so that showing a request again does not restart it. */
let seed = newSeed();

function newSeed() {
  return Math.floor(Math.random() * 1e15);
}

/** A request is only a recipe, so the sheets themselves take its place in the link. @param {View} view */
export async function makeSheets(view) {
  const { solve, ...request } = view.params;
  const kept = request.sheet === undefined ? undefined : await readPack(request.sheet);
  const choices = await ask("worksheet.choices", {});
  let link = Object.keys(view.params).length === 0 ? await deal() : undefined;
  if (!link) {
    const reply = await view.follow("worksheet.make", { seed, ...request }, (now) => {
      if (now.data) return;
      const side = solve
        ? html`<h1>${t("worksheet.yours")}</h1>`
        : teacherSide(view, choices, kept, false);
      draw(view, undefined, html`${side}${status(now)}`, now.busy ? noChange : [], false);
    });
    link = reply.data?.link;
  }
  const pack = link && (await readPack(link));
  if (!pack || view.signal.aborted) return;
  seed = newSeed();
  // A pupil who asks for another sheet goes straight to its first exercise.
  if (!solve) noteMade(pack);
  navigate(href("worksheet", { largest: request.largest, sheet: link, solve }), { replace: true });
}

/** @type {(view: View, pack: Pack) => Promise<void>} */
export async function showSheets(view, pack) {
  const withKey = keyIsShown(view, pack);
  const teaching = withKey || isTeaching(pack);
  const choices = teaching ? await ask("worksheet.choices", {}) : undefined;
  const works = teaching ? [] : pack.sheets.map((_, index) => workOn(view.params, pack, index));
  const begun = works.some(({ typed }) => typed.flat().some(Boolean));
  /** @type {Py.worksheet.Opened & Partial<Py.worksheet.Key> | undefined} */
  let opened;
  /** @type {unknown} */
  let notice = nothing;
  const side = () =>
    html`${choices ? teacherSide(view, choices, pack, true) : pupilSide(view, pack, works)}${notice}`;
  const whole = () => opened !== undefined || !(withKey || pack.example);
  /** @param {unknown} pages */
  const drawWith = (pages) => draw(view, pack, side(), pages, whole());
  const pages = () => pagesOf(view, pack, works, opened);
  // The browser's own Print cannot be made to wait, so it gets every page at once.
  addEventListener("beforeprint", () => drawWith(pages().map((page) => page())), {
    signal: view.signal,
  });

  await drawInTurn(view, pages(), drawWith);
  if (whole() && !begun) view.settle();
  const operation = withKey ? "worksheet.key" : "worksheet.open";
  const reply = await view.follow(operation, { sheet: pack.link }, (now) => {
    notice = now.error || !whole() ? status(now) : nothing;
    if (!view.signal.aborted) drawWith(now.error?.key.startsWith("worksheet.") ? [] : noChange);
  });
  opened = reply.data;
  if (!opened) return;
  for (const [index, work] of works.entries()) await learnStates(view, pack, index, work);
  if (withKey || pack.example || begun) await drawInTurn(view, pages(), drawWith);
  if (view.signal.aborted) return;
  announce(t("worksheet.ready", { sheets: pack.sheets.length, summary: summary(pack) }));
}

/**
 * What makes each page.
 * @param {View} view
 * @param {Pack} pack
 * @param {import("./work.js").Work[]} works none on the teacher's page
 * @param {Py.worksheet.Opened & Partial<Py.worksheet.Key>} [opened]
 */
function pagesOf(view, pack, works, opened) {
  const { example, answers } = opened ?? {};
  const sheets = pack.sheets.map((_, index) => () => {
    const work = works.at(index);
    const standing = work && states(pack, index, work);
    /** @param {number} k */
    const corner = (k) => {
      const state = standing?.[k] ?? "blank";
      const to = linkWithin(view, pack, { solve: index * pack.count + k + 1 });
      const text = t(`worksheet.go.${state}`);
      return html`<a class="screen-only ${state}" href=${to}
        aria-label=${t("worksheet.exercise_state", { number: k + 1, state: text })}
        >${state === "done" ? icon("check") : nothing}${text}</a>`;
    };
    const tools = () => (work ? sheetTools(view, pack, index, work) : shareTools(pack, index));
    return html`${sheetPaper(pack, index, { ...work, corner, example })}${
      pack.sheets.length > 1
        ? html`<div class="actions screen-only around">${tools()}</div>`
        : nothing
    }`;
  });
  const opening = exampleNeedsAPage(pack) ? [() => examplePaper(pack, example)] : [];
  return [...opening, ...sheets, ...(answers ? keyPapers(pack, answers) : [])];
}

/**
 * A page in each frame, since a pack may have eighty. Those on screen stay until their turn.
 * @type {(view: View, pages: (() => unknown)[], drawWith: (pages: unknown[]) => void) => Promise<void>}
 */
async function drawInTurn({ signal }, pages, drawWith) {
  const onScreen = Math.min(document.querySelectorAll(".papers > .paper").length, pages.length);
  for (const [k, page] of pages.entries()) {
    if (k) await painted();
    if (signal.aborted) return;
    const length = Math.max(k + 1, onScreen);
    drawWith(Array.from({ length }, (_, other) => (other === k ? page() : noChange)));
  }
}

/** @type {(view: View, pack: Pack | undefined, side: unknown, pages: unknown, whole: boolean) => void} */
function draw(view, pack, side, pages, whole) {
  const title = pack ? t("worksheet.page_title", { summary: summary(pack) }) : t("nav.worksheet");
  const page = html`<div class="worksheet-page">
    <div class="worksheet-side screen-only">${
      isEmbedded() ? html`<h1 class="unseen">${title}</h1>` : nothing
    }${side}</div>
    <div class="papers ${whole ? "whole" : ""}">${pages}</div>
    ${whole ? nothing : html`<p class="print-too-soon">${t("worksheet.print_too_soon")}</p>`}
  </div>`;
  view.draw(page, title);
}
