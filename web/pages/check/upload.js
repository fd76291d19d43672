// A square too long for a link: it is held as bytes, and goes to Python with each request.
import { html } from "lit-html";
import { refresh } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { download } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";

/** @typedef {import("../../engine/queries.js").Reply<import("./telling.js").Checked>} Reply */

export class Upload {
  #values;
  #bytes;

  /** @param {import("../../ui/reader/reader.js").ReadSquare} square */
  constructor({ answers, upload, order }) {
    this.#values = { ...answers, mend: 0, table: 0 };
    this.#bytes = upload;
    this.order = order;
  }

  /**
   * @param {import("../../view.js").View} view
   * @param {(reply: Reply) => void} draw
   */
  follow(view, draw) {
    return view.follow("check.open", this.#values, draw, this.#bytes);
  }

  mend() {
    this.#values.mend = 1;
    refresh();
  }

  offer() {
    const save = () => download("check.download", this.#values, this.#bytes);
    return html`<p class="note">${t("check.page.no_link")}</p>
      <p class="actions"><button @click=${save}>${icon("download")}${t("check.page.save")}</button></p>`;
  }
}
