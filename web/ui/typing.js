// Binds a text field to a value in the link, without ever overwriting what is being typed.
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { currentHash, refresh } from "../shell/router.js";

const PAUSE_MS = 350;

/** @typedef {(text: string, options: {replace: boolean}) => void} Commit */

/**
 * Commits that wait while a button is held down. Redrawing then could move it or take it away, and
 * the click would be lost. They run just before the click is handled.
 * @type {Set<() => void> | undefined}
 */
let afterPress;

function endPress() {
  const waiting = afterPress ?? [];
  afterPress = undefined;
  for (const commit of waiting) commit();
}

/** @param {Event} event */
function startPress({ target }) {
  endPress();
  if (target instanceof Element && target.closest("a, button, label, summary"))
    afterPress = new Set();
}

addEventListener("mousedown", startPress, { capture: true });
addEventListener("mouseup", () => setTimeout(endPress), { capture: true });
for (const name of ["click", "contextmenu", "dragstart", "keydown"])
  addEventListener(name, endPress, { capture: true });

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
    if (afterPress) return void afterPress.add(() => this.#flush());
    this.disconnected();
    const before = currentHash();
    this.#commit(this.#field.value, { replace: this.#visited });
    this.#visited = true;
    if (currentHash() === before) refresh();
  }
}

/** Use on a field: html`<input ${typing(value, (text, options) => view.go({ n: text }, options))}>` */
export const typing = directive(Typing);
