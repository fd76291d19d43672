// Take a strategy away: as text, JSON or SVG, or on paper.
import { html } from "lit-html";
import { t } from "../../../shell/words.js";
import { exportMenu, printItem } from "../../../ui/export/export-menu.js";
import { makeFile } from "../../../ui/export/files.js";

const FORMATS = ["text", "json", "svg"];

/**
 * @param {import("../../../ui/export/files.js").FileOperation} operation it takes `format`, and streams what Python's `coins.writing` writes
 * @param {import("../../../shell/link.js").Changes} values which tree
 */
export function treeExports(operation, values) {
  const files = FORMATS.map((format) => ({
    label: t("exports.save_as", { name: t(`strategy.format.${format}`) }),
    file: () => makeFile(operation, { ...values, format }),
  }));
  return html`<div class="actions around">${exportMenu([printItem(), ...files])}</div>`;
}
