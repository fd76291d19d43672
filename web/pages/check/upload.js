// A square too long for a link: it is held as bytes, and goes to Python with each request.
import { refresh } from "../../shell/router.js";
import { makeFile } from "../../ui/export/files.js";

export class Upload {
  #values;
  #bytes;

  /** @param {import("../../editors/reader/reader.js").ReadSquare} square */
  constructor({ answers, upload, order }) {
    this.#values = { ...answers, mend: 0, table: 0 };
    this.#bytes = upload;
    this.order = order;
  }

  /**
   * @param {import("../../view.js").View} view
   * @param {(reply: import("../../engine/queries.js").Reply<Py.check.Checked>) => void} draw
   */
  follow(view, draw) {
    const { operation } = view.params;
    return view.follow("check.open", { ...this.#values, operation }, draw, this.#bytes);
  }

  mend() {
    this.#values.mend = 1;
    refresh();
  }

  /** @param {string} format */
  save(format) {
    return makeFile("check.download", { ...this.#values, format }, this.#bytes);
  }
}
