// A square that is pasted, chosen or dropped: Python reads it, and this shows how, and asks.
import { html, nothing, render } from "lit-html";
import { engine } from "../../engine/engine.js";
import { announce } from "../../shell/announce.js";
import { Refusal, say, t } from "../../shell/words.js";
import { icon } from "../icons.js";
import { problem, working } from "../status.js";

/** As in limits.py, so that a huge file is refused before it is loaded. */
const FILE_BYTES = 50_000_000;
const READ_ORDER = 2_000;
const TOO_LARGE = {
  key: "reading.too_large",
  values: { most: FILE_BYTES / 1e6, order: READ_ORDER },
};
/** A longer text would stall the page if it were laid out in the box. */
const LONGEST_SHOWN = 100_000;
const PATIENCE_MS = 150;

/**
 * @typedef {import("../../shell/words.js").Message} Message
 * @typedef {{name: string, message: Message, choices: [string, Message][], answer: string | null}} Question
 * @typedef {{order: number, blanks: number, rows: string | null, notes: Message[], questions: Question[]}} Reading
 * @typedef {{busy?: boolean, progress?: import("../../engine/protocol.js").ProgressEvent, error?: Message, reading?: Reading}} State
 *
 * @typedef {object} ReadSquare
 * @property {number} order
 * @property {string | null} rows for the link; null if it is too long for one. Then ask with
 *   `engine.ask(operation, answers, { upload })`, and read it by `app.squares.read.requested_grid`
 * @property {Uint8Array} upload
 * @property {Record<string, string>} answers
 */

/**
 * Make one for a page and keep it. Draw both `drawer()` and `report()`: each redraws itself. While
 * either is in the document, a file may be dropped anywhere on the page.
 */
export class SquareReader {
  #box = part("square-reader");
  #report = part("square-reading");
  #onRead;
  #running = new AbortController();
  /** @type {{upload: Uint8Array, name?: string}} */
  #input = { upload: new Uint8Array() };
  /** @type {Record<string, string>} */
  #answers = {};
  /** @type {State} */
  #state = {};

  /** @param {(square: ReadSquare) => void} onRead called once no question is left open */
  constructor(onRead) {
    this.#onRead = onRead;
    this.#takeDrops();
  }

  /** The paste box and the file chooser, folded away. */
  drawer() {
    render(this.#form(), this.#box);
    return html`<details class="square-drawer around screen-only"
      ><summary>${t("reading.drawer")}</summary>${this.#box}</details>`;
  }

  /** Unfold the drawer, with the cursor in its box. */
  open() {
    this.#unfold();
    this.#field().focus();
  }

  /** How the input was read, a question or a refusal; empty at first. Keep it in plain view. */
  report() {
    render(this.#outcome(), this.#report);
    return this.#report;
  }

  /** Read a text that was pasted elsewhere. It is kept in the box. @param {string} text */
  readText(text) {
    this.#field().value = text.length <= LONGEST_SHOWN ? text : "";
    if (text.length <= FILE_BYTES) return this.#start({ upload: new TextEncoder().encode(text) });
    this.clear();
    this.#show({ error: TOO_LARGE });
  }

  /** @param {File} file */
  async readFile(file) {
    this.clear();
    const { signal } = this.#running;
    const name = file.name.slice(0, 60);
    if (file.size > FILE_BYTES) return this.#show({ error: TOO_LARGE });
    const bytes = await file.arrayBuffer().catch(() => null);
    if (signal.aborted) return;
    if (bytes) this.#start({ upload: new Uint8Array(bytes), name });
    else this.#show({ error: { key: "reading.file_unreadable", values: { name } } });
  }

  /** Drop the report, as when the square has been edited since. The box keeps its text. */
  clear() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#show({});
  }

  /** @param {{upload: Uint8Array, name?: string}} input */
  #start(input) {
    this.clear();
    this.#input = input;
    this.#answers = {};
    this.#read();
  }

  async #read() {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { upload } = this.#input;
    const answers = this.#answers;
    const slow = setTimeout(() => signal.aborted || this.#show({ busy: true }), PATIENCE_MS);
    /** @param {import("../../engine/protocol.js").JobEvent} event */
    const onEvent = (event) => {
      if (event.type === "progress" && this.#state.busy)
        this.#show({ busy: true, progress: event });
    };
    /** @type {Reading} */
    let reading;
    try {
      reading = await engine.ask("read.square", answers, { signal, upload, onEvent });
    } catch (error) {
      if (!signal.aborted) this.#show({ error: Refusal.from(error).said });
      return;
    } finally {
      clearTimeout(slow);
    }
    this.#show({ reading });
    if (!this.#onPage()) return;
    if (isOpen(reading))
      return this.#report.querySelector("fieldset.open")?.querySelector("button")?.focus();
    announce(summary(reading));
    this.#onRead({ order: reading.order, rows: reading.rows, upload, answers });
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    this.report();
    if (!state.error) return;
    // The text to mend must be in view.
    if (this.#field().value) this.#unfold();
    this.#report.scrollIntoView({ block: "nearest" });
  }

  #unfold() {
    this.#box.closest("details")?.setAttribute("open", "");
  }

  #onPage() {
    return this.#box.isConnected || this.#report.isConnected;
  }

  #field() {
    render(this.#form(), this.#box);
    return /** @type {HTMLTextAreaElement} */ (this.#box.querySelector("textarea"));
  }

  #form() {
    const readField = () => this.readText(this.#field().value);
    /** @param {ClipboardEvent} event */
    const paste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const file = event.clipboardData?.files[0];
      // The page around may have a paste handler of its own.
      event.stopPropagation();
      if (text && text.length <= LONGEST_SHOWN) return void setTimeout(readField);
      event.preventDefault();
      if (text) this.readText(text);
      else if (file) this.readFile(file);
    };
    /** @param {Event & {target: HTMLInputElement}} event */
    const chosen = ({ target }) => {
      if (target.files?.[0]) this.readFile(target.files[0]);
      target.value = "";
    };
    return html`<label
        >${t("reading.box")}
        <textarea rows="4" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
          placeholder=${t("reading.placeholder")} @paste=${paste}></textarea>
      </label>
      <p class="note">${t("reading.hint")}</p>
      <div class="actions">
        <button @click=${readField}>${icon("check")}${t("reading.read")}</button>
        <button @click=${() => this.#box.querySelector("input")?.click()}>
          ${icon("upload")}${t("reading.choose")}
        </button>
        <input type="file" hidden @change=${chosen} />
      </div>`;
  }

  #outcome() {
    const { busy, progress, error, reading } = this.#state;
    if (error) return problem(error);
    if (busy) return working(progress, () => this.clear());
    if (!reading) return nothing;
    const { name } = this.#input;
    const notes = [
      ...(name ? [t("reading.from_file", { name })] : []),
      ...reading.notes.map(say),
      ...(reading.rows === null ? [t("reading.no_link")] : []),
    ];
    return html`${reading.questions.map((question) => this.#question(question))}
      <p class="note">
        ${isOpen(reading) ? nothing : html`<strong>${summary(reading)}</strong>`} ${notes.join(" ")}
      </p>`;
  }

  /** @param {Question} question */
  #question({ name, message, choices, answer }) {
    /** @param {string} value */
    const choose = (value) => {
      this.#answers = { ...this.#answers, [name]: value };
      this.#read();
    };
    return html`<fieldset class=${answer === null ? "open" : ""}>
      <legend>${say(message)}</legend>
      <div class="actions">
        ${choices.map(
          ([value, text]) =>
            html`<button aria-pressed=${value === answer} @click=${() => choose(value)}>
              ${say(text)}
            </button>`,
        )}
      </div>
    </fieldset>`;
  }

  #takeDrops() {
    const { dataset } = document.body;
    /** @param {DragEvent} event */
    const isOurs = (event) => this.#onPage() && event.dataTransfer?.types.includes("Files");
    document.addEventListener("dragover", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      dataset.dropping = t("reading.drop");
    });
    document.addEventListener("dragleave", (event) => {
      if (!event.relatedTarget) delete dataset.dropping;
    });
    document.addEventListener("drop", (event) => {
      delete dataset.dropping;
      const file = event.dataTransfer?.files[0];
      const text = event.dataTransfer?.getData("text/plain") ?? "";
      if (!this.#onPage() || (!file && text.length <= LONGEST_SHOWN)) return;
      event.preventDefault();
      if (file) this.readFile(file);
      else this.readText(text);
    });
  }
}

/** @param {string} className */
function part(className) {
  return Object.assign(document.createElement("div"), { className });
}

/** @param {Reading} reading */
function isOpen(reading) {
  return reading.questions.some(({ answer }) => answer === null);
}

/** @param {Reading} reading */
function summary({ order, blanks }) {
  return t(blanks ? "reading.done_blanks" : "reading.done", { order, blanks });
}
