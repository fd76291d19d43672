// Getting things out of the page: the clipboard and downloads.
import { html, render } from "lit-html";
import { engine } from "../../engine/engine.js";
import { toast } from "../../shell/announce.js";
import { onLeaving } from "../../shell/router.js";
import { Refusal, say, t } from "../../shell/words.js";
import { showDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { working } from "../status.js";

const SLOW_MS = 250;
const KEEP_ADDRESS_MS = 60_000;
const LARGEST_SHOWN = 8_000_000;
const SHOWN_TYPES = /^(image\/|text\/|application\/(json|x-(la)?tex))/;

/**
 * Call this in the click itself, even if the text is still being made: Safari allows it no later.
 * @param {string | Promise<string | null | undefined>} text nothing if it was stopped or refused
 * @param {string} [confirmation]
 */
export async function copyText(text, confirmation = t("files.copied")) {
  try {
    await writeClipboard(text);
    toast(confirmation);
  } catch {
    const made = await text;
    if (typeof made === "string") showText(t("files.copy_by_hand"), made);
  }
}

/** @param {string | Promise<string | null | undefined>} text */
async function writeClipboard(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  const made = text.then((given) => given ?? Promise.reject(new Error("Nothing to copy")));
  // Firefox had no ClipboardItem before version 127, and allows a late write.
  if (!("ClipboardItem" in self)) return navigator.clipboard.writeText(await made);
  const blob = made.then((given) => new Blob([given], { type: "text/plain" }));
  await Promise.all([navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]), blob]);
}

/** @type {(title: string, text: string) => void} */
function showText(title, text) {
  const field = html`<textarea readonly rows="8" wrap="off" aria-label=${title} .value=${text}></textarea>`;
  showDialog(title, field).querySelector("textarea")?.select();
}

/**
 * Download a file. The browsers inside chat apps ignore that without a sign, so a picture or a text
 * is also offered on the screen.
 * @param {File} file
 */
export function saveFile(file) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_ADDRESS_MS);
  if (file.size > LARGEST_SHOWN || !SHOWN_TYPES.test(file.type)) return;
  const tray = openTray();
  render(
    html`<div class="working"><span>${t("files.not_saved")}</span>
      <button @click=${() => showFile(file)}>${t("files.show")}</button>
      <button class="quiet" aria-label=${t("files.dismiss")}>${icon("close")}</button></div>`,
    tray,
  );
  closeAtNextClick(tray);
}

/** @param {File} file */
async function showFile(file) {
  if (!file.type.startsWith("image/")) return showText(file.name, await file.text());
  // A long press can save a picture with a `data:` address where it cannot save a blob.
  const reader = new FileReader();
  reader.onload = () =>
    showDialog(
      file.name,
      html`<img class="saved-picture" src=${String(reader.result)} alt=${file.name} />
        <p class="note">${t("files.hold_picture")}</p>`,
    );
  reader.readAsDataURL(file);
}

/**
 * @param {File} drawing an SVG file, or a PNG whose pixels are to be enlarged
 * @param {(width: number) => number} scale how much to enlarge a drawing this wide
 * @returns {Promise<File | null>} null if the browser has no room for it
 */
export async function asPng(drawing, scale) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.width, image.height].map((side) => side * scale(image.width));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingEnabled = drawing.type !== "image/png";
  pen?.drawImage(image, 0, 0, width, height);
  const png = await new Promise((done) => canvas.toBlob(done));
  if (!png) toast(t("engine.out_of_memory"));
  return png && new File([png], drawing.name.replace(/svg$/, "png"), { type: png.type });
}

/** A corner of the page for news of a file. */
function openTray() {
  const foremost = document.querySelector("dialog[open]") ?? document.body;
  const tray = foremost.appendChild(document.createElement("aside"));
  tray.className = "tray screen-only";
  tray.setAttribute("aria-label", t("files.tray"));
  return tray;
}

/** So that trays neither pile up nor outlive their page. @param {HTMLElement} tray */
function closeAtNextClick(tray) {
  const close = () => tray.remove();
  setTimeout(() => addEventListener("click", close, { once: true }));
  onLeaving(close, { once: true });
}

/**
 * @typedef {{[K in keyof Py.Operations]: Py.Operations[K] extends {name: string, type: string} ? K : never}[keyof Py.Operations]} FileOperation
 */

/**
 * Run an operation that yields chunks and returns `{name, type}`, with progress and Stop in a
 * corner of the page. Its error is shown there too.
 * @param {FileOperation} operation
 * @param {import("../../shell/link.js").Changes} values
 * @param {Uint8Array} [upload]
 * @returns {Promise<File | null>} null if it was stopped or refused
 */
export async function makeFile(operation, values, upload) {
  const tray = openTray();
  const running = new AbortController();
  const started = performance.now();
  /** @type {Blob[]} */
  const pieces = [];
  /** @param {import("../../engine/protocol.js").ProgressEvent} [progress] */
  const show = (progress) => render(working(progress, stop), tray);
  const stop = () => running.abort();
  const slow = setTimeout(show, SLOW_MS);
  /** @param {import("../../engine/protocol.js").JobEvent} event */
  const onEvent = (event) => {
    // A Blob may live on disk, so a large download never has to fit in memory.
    if (event.type === "chunk") pieces.push(new Blob([event.data]));
    if (event.type === "progress" && performance.now() - started > SLOW_MS) show(event);
  };
  try {
    const { signal } = running;
    const { name, type } = await engine.ask(operation, values, { signal, onEvent, upload });
    tray.remove();
    return new File(pieces, name, { type });
  } catch (error) {
    if (running.signal.aborted) tray.remove();
    else showRefusal(tray, error);
    return null;
  } finally {
    clearTimeout(slow);
  }
}

/** @type {(tray: HTMLElement, error: unknown) => void} */
function showRefusal(tray, error) {
  const said = html`<p class="problem" role="alert">${say(Refusal.from(error).said)}</p>`;
  render([said, html`<button>${t("dialog.close")}</button>`], tray);
  closeAtNextClick(tray);
}

/**
 * @param {FileOperation} operation as for `makeFile`
 * @param {import("../../shell/link.js").Changes} values
 * @param {Uint8Array} [upload]
 */
export async function download(operation, values, upload) {
  const file = await makeFile(operation, values, upload);
  if (file) saveFile(file);
}
