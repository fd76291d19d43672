// Binds a text field to a value in the link, without ever overwriting what is being typed.
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { currentHash, refresh } from "../shell/router.js";

const PAUSE_MS = 350;

/** @typedef {(text: string, options: {replace: boolean}) => void} Commit */

class Typing extends AsyncDirective {
  /** @type {HTMLInputElement | HTMLTextAreaElement | undefined} */
  #field;
  /** @type {Commit} */
  #commit = () => {};
  /** @type {number | undefined} */
  #pause;
  // One visit to a field is one Back entry, however many pauses it has.
  #visited = false;

  /**
   * @param {string} _value
   * @param {Commit} _commit
   */
  render(_value, _commit) {}

  /**
   * @param {import("lit-html").ElementPart} part
   * @param {[string, Commit]} arguments
   */
  update(part, [value, commit]) {
    this.#commit = commit;
    this.#field ??= this.#listen(/** @type {HTMLInputElement} */ (part.element));
    if (this.#pause === undefined && this.#field.value !== value) this.#field.value = value;
  }

  disconnected() {
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }

  /** @param {HTMLInputElement} field */
  #listen(field) {
    field.addEventListener("input", () => {
      clearTimeout(this.#pause);
      this.#pause = window.setTimeout(() => this.#flush(), PAUSE_MS);
      document.documentElement.dataset.state = "busy";
    });
    field.addEventListener("keydown", ({ key }) => key === "Enter" && this.#flush());
    field.addEventListener("focus", () => {
      this.#visited = false;
    });
    field.addEventListener("blur", () => this.#flush());
    return field;
  }

  #flush() {
    if (this.#pause === undefined || !this.#field) return;
    this.disconnected();
    const before = currentHash();
    this.#commit(this.#field.value, { replace: this.#visited });
    this.#visited = true;
    if (currentHash() === before) refresh();
  }
}

/** Use on a field: html`<input ${typing(value, (text, options) => view.go({ n: text }, options))}>` */
export const typing = directive(Typing);
