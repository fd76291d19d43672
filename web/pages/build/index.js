// #/build: choose an order and a method, see the square, and watch it being built.
import { html, noChange, nothing } from "lit-html";
import { heatMapPainted } from "../../figures/heat-map/heat-map.js";
import { perform, stepsOf } from "../../figures/square/lesson.js";
import { announce } from "../../shell/announce.js";
import { say, t } from "../../shell/words.js";
import { allDrawn } from "../../ui/batches.js";
import { isEmbedded, onArrows } from "../../ui/embedding.js";
import { problem, status } from "../../ui/status.js";
import { finishedBody, lessonBody, refusedBody, waitingBody } from "./bodies.js";
import { controls, methodTitle, otherKinds, watchBegins } from "./controls.js";
import { numbering, otherMethods } from "./variations.js";

/** @import { Changes } from "../../shell/link.js" */
/** @import { View } from "../../view.js" */
/** @import { Message } from "../../shell/words.js" */
/** @typedef {Py.build.Built} Square */
/** @typedef {Py.build.BuildPage} Opened */

const NAMES = [
  "n",
  "method",
  "prefer",
  "seed",
  "turn",
  "flip",
  "first",
  "by",
  "total",
  "step",
  "zoom",
  "join",
];

/** The step last drawn, since only the one after it is animated. @type {Py.board.LessonStep | undefined} */
let drawn;

/** @param {View} view */
export async function show(view) {
  view.refuseOthers(NAMES);
  const { step, zoom, join: _, ...values } = view.params;
  // Only a square that counts in even steps has a lesson.
  if (step !== undefined && values.total) values.by ||= "1";
  const opened = await ask(view, "build.open", values);
  if (!opened) return;
  const { square } = opened;
  if (!square) return draw(view, opened, nothing, refusedBody(opened));
  if (step !== undefined) return showLesson(view, opened, square);
  draw(view, opened, nothing, finishedBody(view, square));
  if (square.table && square.method) stepFromFinished(view, opened, square);
  if (zoom === undefined) announce(say(square.facts));
  await heatMapPainted();
}

/** @type {(view: View, opened: Opened, square: Square) => Promise<void>} */
async function showLesson(view, opened, square) {
  const lesson = await ask(view, "build.lesson", square.link, opened);
  if (!lesson) return;
  const steps = stepsOf(lesson);
  const fault = stepFault(view.params.step, steps.length - 1);
  if (fault) return draw(view, opened, problem(fault), finishedBody(view, square));
  const at = Number(view.params.step);
  const begins = watchBegins();
  draw(view, opened, nothing, lessonBody(view, square, steps, at, begins));
  await allDrawn();
  if (view.signal.aborted) return;
  const figure = document.querySelector(".build-page figure");
  if (figure) perform(figure, steps[at], at > 0 && drawn === steps[at - 1]);
  drawn = steps[at];
  announce(say(steps[at].caption));
  if (begins) handOver(figure);
}

/** Forwards begins the lesson, and backwards enters it at its end.
 * @type {(view: View, opened: Opened, square: Square) => void} */
function stepFromFinished(view, opened, square) {
  onArrows(view, async (way) => {
    if (way > 0) return view.go({ step: 0 });
    const lesson = await ask(view, "build.lesson", square.link, opened);
    if (lesson) view.go({ step: lesson.steps.length });
  });
}

/** The button that began the lesson has gone, so the player takes the focus. @param {Element | null} figure */
function handOver(figure) {
  const play = document.querySelector(".player .primary");
  if (play instanceof HTMLElement) play.focus({ preventScroll: true });
  if (figure && figure.getBoundingClientRect().top < 0) figure.scrollIntoView();
}

/**
 * Python's answer. The old figure stays while it comes; a failure is drawn, and gives undefined.
 * @template {"build.open" | "build.lesson"} K
 * @param {View} view
 * @param {K} operation
 * @param {Changes} values
 * @param {Opened} [opened]
 */
async function ask(view, operation, values, opened) {
  const reply = await view.follow(operation, values, (now) => {
    if (now.data) return;
    if (now.waiting) return draw(view, opened, nothing, waitingBody(view, status(now)));
    const instead = opened?.square ? finishedBody(view, opened.square) : nothing;
    draw(view, opened, status(now), now.busy ? noChange : instead);
  });
  return reply.data;
}

/** @type {(text: string, most: number) => Message | undefined} */
function stepFault(text, most) {
  const values = { what: { key: "build.step" }, value: text.slice(0, 40), least: 0, most };
  if (!/^-?\d+$/.test(text)) return { key: "link.not_whole", values };
  if (Number(text) < 0) return { key: "link.too_small", values };
  return Number(text) > most ? { key: "link.too_large", values } : undefined;
}

/** @type {(view: View, opened: Opened | undefined, notice: unknown, body: unknown) => void} */
function draw(view, opened, notice, body) {
  const square = opened?.square;
  const title = square
    ? t("build.title", { order: square.order, method: methodTitle(square.method) })
    : t("nav.build");
  const heading = isEmbedded() ? html`<h1 class="lede">${title}</h1>` : controls(view, opened);
  const page = html`<div class="build-page ${"step" in view.params ? "stepping" : ""}">${heading}
    ${opened?.order === 2 ? nothing : numbering(view, opened)}${notice}${body}
    <div class="around">${otherMethods(opened)}${otherKinds()}</div></div>`;
  view.draw(page, title);
}
