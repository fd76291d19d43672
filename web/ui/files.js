// Getting things out of the page: the clipboard and downloads.
import { html, render } from "lit-html";
import { engine } from "../engine/engine.js";
import { toast } from "../shell/announce.js";
import { Refusal, t } from "../shell/words.js";
import { showDialog } from "./dialog.js";
import { problem, working } from "./status.js";

const SLOW_MS = 250;
const KEEP_ADDRESS_MS = 60_000;

/**
 * @param {string} text
 * @param {string} [confirmation]
 */
export async function copyText(text, confirmation = t("files.copied")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    const field = html`<textarea readonly rows="4" aria-label=${t("files.copy_by_hand")}
      .value=${text}></textarea>`;
    showDialog(t("files.copy_by_hand"), field).querySelector("textarea")?.select();
  }
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveBlob(blob, name) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_ADDRESS_MS);
}

/**
 * @param {Blob} drawing an SVG file
 * @param {string} name
 * @param {(width: number) => number} scale how much to enlarge a drawing this wide
 */
export async function saveAsPng(drawing, name, scale) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.width, image.height].map((side) => side * scale(image.width));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  canvas.toBlob((png) => (png ? saveBlob(png, name) : toast(t("engine.out_of_memory"))));
}

/**
 * Run an operation that yields chunks and returns `{name, type}`, with progress and Stop in a
 * corner of the page. Its error is shown there too.
 * @param {keyof Py.Operations} operation
 * @param {import("../shell/link.js").Changes} values
 * @param {Uint8Array} [upload]
 * @returns {Promise<File | null>} null if it was stopped or refused
 */
export async function makeFile(operation, values, upload) {
  const tray = document.body.appendChild(document.createElement("div"));
  tray.className = "tray";
  const running = new AbortController();
  const started = performance.now();
  /** @type {Blob[]} */
  const pieces = [];
  /** @param {import("../engine/protocol.js").ProgressEvent} [progress] */
  const show = (progress) => render(working(progress, stop), tray);
  const stop = () => running.abort();
  const slow = setTimeout(show, SLOW_MS);
  /** @param {import("../engine/protocol.js").JobEvent} event */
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

/** It goes at the next click anywhere, so that refusals neither pile up nor outlive their page.
 * @type {(tray: HTMLElement, error: unknown) => void} */
function showRefusal(tray, error) {
  render([problem(Refusal.from(error).said), html`<button>${t("dialog.close")}</button>`], tray);
  addEventListener("click", () => tray.remove(), { once: true });
}

/**
 * @param {keyof Py.Operations} operation as for `makeFile`
 * @param {import("../shell/link.js").Changes} values
 * @param {Uint8Array} [upload]
 */
export async function download(operation, values, upload) {
  const file = await makeFile(operation, values, upload);
  if (file) saveBlob(file, file.name);
}
