// Take a strategy away: as text, JSON or SVG, or on paper.
import { html } from "lit-html";
import { t } from "../../../shell/words.js";
import { download } from "../../../ui/files.js";
import { icon } from "../../../ui/icons.js";

const FORMATS = ["text", "json", "svg"];

/**
 * @param {keyof Py.Operations} operation it takes `format`, and streams what Python's `coins.writing` writes
 * @param {import("../../../shell/link.js").Changes} values which tree
 */
export function treeExports(operation, values) {
  return html`<div class="actions square-exports around">
    <button @click=${() => print()}>${icon("print")}${t("strategy.print")}</button>
    <span role="group" aria-label=${t("exports.save")}>
      ${icon("download")}
      ${FORMATS.map((format) => {
        const name = t(`strategy.format.${format}`);
        return html`<button class="quiet" aria-label=${t("exports.save_as", { name })}
          @click=${() => download(operation, { ...values, format })}>${name}</button>`;
      })}
    </span>
  </div>`;
}
