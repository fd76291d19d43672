// A pupil's answers. The device keeps them, sheet by sheet, so that Back and the class's link find
// them again. The link of an exercise has a copy, for a bookmark or for another device.

import { readCells, writeCells } from "../../editors/grid/link.js";
import { versioned } from "../../shell/storage.js";

/** @import { Values } from "../../shell/link.js" */
/** @import { Pack, Sheet } from "./pack.js" */
/**
 * @typedef {object} Work
 * @property {string} draft a random code, by which the device knows the links that it wrote
 * @property {number} time of the last change, in seconds
 * @property {string} name
 * @property {string[][]} typed by exercise and box
 * @property {number[]} hints how many were taken in each exercise
 */

const store = versioned("worksheet", 1);
const MOST_KEPT = 200;
/** Parts the exercises in `entries`. No typed text can hold it, since a tilde is escaped. */
const BETWEEN = "~e";

/** @returns {Record<string, Partial<Work> | undefined>} */
function kept() {
  return Object(store.read().sheets);
}

/** The id of each sheet that has been worked on here. */
export function begunSheets() {
  return Object.keys(kept());
}

/** Storage may have been damaged, so only what has the right shape is taken. @type {(sheet: Sheet) => Work} */
function onDevice({ id, exercises }) {
  const { draft, time, name, typed, hints } = kept()[id] ?? {};
  /** @param {unknown} value */
  const text = (value) => (typeof value === "string" ? value : "");
  /** @param {unknown} value */
  const whole = (value) => (Number.isSafeInteger(value) ? Math.abs(Number(value)) : 0);
  return {
    draft: text(draft),
    time: whole(time),
    name: text(name),
    typed: exercises.map(({ boxes }, k) =>
      Array.from({ length: boxes }, (_, box) => text(typed?.[k]?.[box])),
    ),
    hints: exercises.map((_, k) => whole(hints?.[k])),
  };
}

/** @type {(sheet: Sheet, work: Work) => Work} */
function keep({ id }, work) {
  const draft = work.draft || Math.random().toString(36).slice(2, 6).padEnd(4, "0");
  const saved = { ...work, draft, time: Math.floor(Date.now() / 1000) };
  const others = Object.entries(kept()).filter(([other]) => other !== id);
  store.write({ sheets: Object.fromEntries([...others.slice(1 - MOST_KEPT), [id, saved]]) });
  return saved;
}

/**
 * Whether the link brings answers from somewhere else. Those that this device wrote are ignored,
 * because the link may be older than what the device has.
 * @type {(params: Values, pack: Pack) => boolean}
 */
export function bringsAnswers({ entries, draft }, { sheets }) {
  if (entries === undefined) return false;
  const all = kept();
  return !draft || !sheets.some(({ id }) => all[id]?.draft === draft);
}

/** What to show on a sheet. Opening a link changes nothing on the device.
 * @type {(params: Values, pack: Pack, index: number) => Work} */
export function workOn(params, pack, index) {
  const work = onDevice(pack.sheets[index]);
  if (!bringsAnswers(params, pack)) return work;
  for (const part of params.entries.split(BETWEEN)) {
    const [, number, row] = /^(\d+):(.*)$/s.exec(part) ?? [];
    const k = Number(number) - 1 - index * pack.count;
    const texts = work.typed[k] ? row.split(",") : undefined;
    if (texts) work.typed[k] = work.typed[k].map((_, box) => readCell(texts[box]));
  }
  return work;
}

/** @param {string | undefined} text */
function readCell(text = "") {
  return readCells(text.replaceAll(";", "~s")).cells()[0][0];
}

/**
 * Change the work on a sheet. Answers that the link brought are taken over, but they replace the
 * device's own only in the exercise that is being changed.
 * @param {Values} params
 * @param {Pack} pack
 * @param {{index: number, place?: number}} where the sheet, and the exercise on it
 * @param {(work: Work) => unknown} change
 * @returns {import("../../shell/link.js").Changes} the link's copy
 */
export function changeWork(params, pack, { index, place }, change) {
  const [work, shown] = [onDevice(pack.sheets[index]), workOn(params, pack, index)];
  work.typed = work.typed.map((own, k) =>
    k !== place && own.some(Boolean) ? own : shown.typed[k],
  );
  change(work);
  const { typed, draft } = keep(pack.sheets[index], work);
  const parts = typed.map(
    (texts, k) => texts.some(Boolean) && `${index * pack.count + k + 1}:${writeCells([texts])}`,
  );
  return { entries: parts.filter(Boolean).join(BETWEEN), draft };
}

/** The draft's code stays, so that Back cannot bring the old answers again. @param {Sheet} sheet */
export function startAfresh(sheet) {
  keep(sheet, { ...onDevice(sheet), name: "", typed: [], hints: [] });
}

/** @param {Work} work */
export function isBegun({ typed, hints, name }) {
  return typed.flat().some(Boolean) || hints.some(Boolean) || name !== "";
}
