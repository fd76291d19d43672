// Passing a link on: by the clipboard, as a QR code, or as a figure in another page.
import { html, nothing } from "lit-html";
import { readLink, writeLink } from "../../shell/link.js";
import { currentHash } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { say, t } from "../../shell/words.js";
import { showDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { problem } from "../status.js";
import { copyText } from "./files.js";

const THIS_DEVICE = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0|)$/;

/**
 * Where other people can open a link. Without a public address, a file or localhost has no such place.
 * @param {string} hash
 * @returns {{address: string, trouble?: "file" | "local"}}
 */
export function reach(hash) {
  const fromFile = location.protocol === "file:";
  const address = new URL(hash, location.href).href;
  if (!fromFile && !THIS_DEVICE.test(location.hostname)) return { address };
  if (settings.publicUrl) return { address: new URL(hash, settings.publicUrl).href };
  return { address, trouble: fromFile ? "file" : "local" };
}

/** The current link, without the value that shows an answer key. It is written afresh, because a
 * typed or older link may not survive a chat app. */
function sharedHash() {
  const { path, params, everywhere, fault } = readLink(currentHash(), Infinity);
  if (fault && !("key" in params)) return currentHash();
  return writeLink(path, { ...params, ...everywhere, key: null });
}

/**
 * @param {string} [hash]
 * @param {string} [confirmation]
 */
export function copyLink(hash = sharedHash(), confirmation = t("site.link_copied")) {
  const { address, trouble } = reach(hash);
  if (trouble === "file") showDialog(t("site.share"), problem({ key: "share.trouble.file" }));
  else copyText(address, trouble ? t("share.copied_local") : confirmation);
}

/**
 * A link as a bare figure, or with `null` as the whole page.
 * @param {1 | null} embed
 * @param {string} [hash]
 */
export function embedded(embed, hash = currentHash()) {
  const { path, params, everywhere } = readLink(hash, Infinity);
  return writeLink(path, { ...params, ...everywhere, embed });
}

/** @param {string} [hash] what the class should open, if not the current link */
export async function showToClass(hash = sharedHash()) {
  const { address, trouble } = reach(hash);
  const code = trouble ? problem({ key: `share.trouble.${trouble}` }) : await qrCode(address);
  const project = html`<a class="button" href=${embedded(1, hash)} @click=${() => dialog.close()}
    >${icon("expand")}${t("share.project")}</a>`;
  const embed = html`<button @click=${() => copyFrame(hash)}>${icon("copy")}${t("share.embed")}</button>`;
  const dialog = showDialog(
    t("share.class"),
    html`${code}<p class="actions">${project}${trouble ? nothing : embed}</p>`,
  );
  dialog.classList.add("to-class");
}

/** @param {string} hash */
function copyFrame(hash) {
  const { address: src } = reach(embedded(1, hash));
  const facts = { src, title: document.title, width: 720, height: 640, allow: "fullscreen" };
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  copyText(Object.assign(frame, facts).outerHTML);
}

/** @param {string} address */
async function qrCode(address) {
  const encoder = await import("uqr").catch(() => null);
  if (!encoder) return problem({ key: "engine.no_file" }, say, () => location.reload());
  try {
    const { data, size } = encoder.encode(address, { border: 4 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("share.qr")}
      ><path d=${dots.join("")} /></svg><p class="note">${t("share.scan")}</p>`;
  } catch {
    return problem({ key: "share.too_long" });
  }
}
