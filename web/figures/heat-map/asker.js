// Questions that come faster than Python answers them.
import { engine } from "../../engine/engine.js";
import { Refusal } from "../../shell/words.js";

/** @import { Changes } from "../../shell/link.js" */
/** @import { Message } from "../../shell/words.js" */

/**
 * Asks one question at a time, and of those that pile up meanwhile only the newest.
 * @template {keyof Py.Operations} K
 */
export class Asker {
  /** @type {Py.Operations[K] | undefined} */
  answer;
  /** @type {Message | undefined} */
  error;
  /** Settles when nothing is left to ask. */
  idle = Promise.resolve();
  /** @type {Changes | undefined} */
  #waiting;
  /** @type {AbortController | undefined} */
  #running;
  #last = "";

  /**
   * @param {K} operation
   * @param {() => void} answered
   */
  constructor(operation, answered) {
    this.operation = operation;
    this.answered = answered;
  }

  /** @param {Changes} values */
  ask(values) {
    if (JSON.stringify(values) === this.#last) return;
    this.#last = JSON.stringify(values);
    this.#waiting = values;
    if (!this.#running) this.idle = this.#work();
  }

  /** Like `ask`, for when an older answer would be wrong and not just late. @param {Changes} values */
  askInstead(values) {
    if (JSON.stringify(values) !== this.#last) this.forget();
    this.ask(values);
  }

  forget() {
    this.#running?.abort();
    this.#waiting = this.answer = this.error = undefined;
    this.#last = "";
  }

  async #work() {
    while (this.#waiting) {
      const values = this.#waiting;
      this.#waiting = undefined;
      this.#running = new AbortController();
      const { signal } = this.#running;
      try {
        this.answer = await engine.ask(this.operation, values, { signal });
        this.error = undefined;
      } catch (error) {
        if (signal.aborted) continue;
        this.error = Refusal.from(error).said;
      }
      this.answered();
    }
    this.#running = undefined;
  }
}
