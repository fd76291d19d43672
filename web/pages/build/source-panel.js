// A method's own Python, folded away until somebody asks for it.
import { html, nothing, render } from "lit-html";
import { engine } from "../../engine/engine.js";
import { Refusal, t } from "../../shell/words.js";
import { copyText } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { problem } from "../../ui/status.js";

/** @import { Changes } from "../../shell/link.js" */
/** @typedef {[kind: string, text: string]} Piece */

/** @param {Changes} square the link's values that say which square: n, method, seed, turn, flip */
export function sourcePanel(square) {
  return html`<source-panel class="screen-only" .square=${square}></source-panel>`;
}

class SourcePanel extends HTMLElement {
  /** @type {Changes} */
  #square = {};
  /** The square whose script is shown or on its way. */
  #asked = "";
  /** @type {() => unknown} */
  #body = () => html`<p class="note">${t("status.working")}</p>`;

  /** @param {Changes} square */
  set square(square) {
    this.#square = square;
    this.#draw();
    this.#load();
  }

  async #load() {
    const asked = JSON.stringify(this.#square);
    if (!this.querySelector("details")?.open || asked === this.#asked) return;
    this.#asked = asked;
    const body = await engine.ask("build.source", this.#square).then(
      ({ pieces }) => listing.bind(null, pieces),
      (error) => problem.bind(null, Refusal.from(error).said),
    );
    if (asked !== this.#asked) return;
    this.#body = body;
    this.#draw();
  }

  #draw() {
    const panel = html`<details @toggle=${() => this.#load()}>
      <summary>${t("source.title")}</summary>
      ${this.#body()}
    </details>`;
    render(panel, this);
  }
}

/** @param {Piece[]} pieces */
function listing(pieces) {
  const script = pieces.map(([, text]) => text).join("");
  const code = pieces.map(([kind, text]) => html`<span class=${kind || nothing}>${text}</span>`);
  return html`<div class="source-head">
      <p class="note">${t("source.note")}</p>
      <button @click=${() => copyText(script, t("source.copied"))}
        >${icon("copy")}${t("source.copy")}</button>
    </div>
    <pre tabindex="0" role="region" aria-label=${t("source.label")}><code>${code}</code></pre>`;
}

customElements.define("source-panel", SourcePanel);
