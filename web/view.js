// What a page is handed: its link, a way to ask Python, and a place to draw.
import { render } from "lit-html";
import { query } from "./engine/queries.js";
import { pressInProgress } from "./shell/pressing.js";
import { currentLink, href, navigate } from "./shell/router.js";
import { byId } from "./shell/settings.js";
import { Refusal, t } from "./shell/words.js";

/** A quick answer replaces the old figure directly, with no flash of "working". */
const PATIENCE_MS = 120;

export class View {
  /**
   * @param {import("./shell/link.js").Link} link
   * @param {AbortSignal} signal aborted once the link has changed
   * @param {() => void} settle marks the page ready before `show` has ended
   */
  constructor(link, signal, settle) {
    this.path = link.path;
    this.params = link.params;
    this.signal = signal;
    this.settle = settle;
  }

  /**
   * Draw the page, unless its link is no longer the current one.
   * @param {unknown} template
   * @param {string} [title] names the link's content
   */
  draw(template, title) {
    if (this.signal.aborted) return;
    const [page, focused] = [byId("page"), document.activeElement];
    render(template, page);
    // A control that has done its job may go. Unless the page picks a successor, the page takes over.
    queueMicrotask(() => {
      const lost = focused?.isConnected === false && document.activeElement === document.body;
      if (lost) page.focus({ preventScroll: true });
    });
    document.title = title ? t("site.page_title", { title }) : t("site.title");
  }

  /** This page's address with some values changed. @param {import("./shell/link.js").Changes} changes */
  href(changes) {
    // The old figure stays up for a moment, and a second quick action must build on the first.
    const now = currentLink();
    return href(this.path, { ...(now.path === this.path ? now.params : this.params), ...changes });
  }

  /**
   * @param {import("./shell/link.js").Changes} changes
   * @param {{replace?: boolean}} [options] replace adds no Back entry
   */
  go(changes, options) {
    if (currentLink().path === this.path) navigate(this.href(changes), options);
  }

  /** Refuse a value in the link that this page would ignore. @param {string[]} known */
  refuseOthers(known) {
    const name = Object.keys(this.params).find((given) => !known.includes(given));
    if (name === undefined) return;
    const values = { name: name.slice(0, 40), allowed: known };
    throw new Refusal({ key: "link.unknown_name", values });
  }

  /**
   * Ask Python, and call `draw` with each state of the reply until it ends.
   *
   * Until Python has started, `draw` is called at once with `waiting` and no data: draw the question
   * from the link then. Input goes into the link, and the newest link is the one that is answered.
   *
   * Recent replies are kept and running ones shared, so a link that changes only in values that are
   * not passed here redraws at once and interrupts nothing.
   * @template {keyof Py.Operations} K
   * @param {K} operation
   * @param {import("./shell/link.js").Changes} values
   * @param {(reply: import("./engine/queries.js").Reply<Py.Operations[K]>) => void} draw
   * @param {Uint8Array} [upload] a file that is too long for the link
   * @returns {Promise<import("./engine/queries.js").Reply<Py.Operations[K]>>} the last state; if the link changes
   *   first it never settles, which ends the page's `show` there
   */
  follow(operation, values, draw, upload) {
    return new Promise((resolve, reject) => {
      if (this.signal.aborted) return;
      const asked = query(operation, values, upload);
      let patient = true;
      let deferred = false;
      const resume = () => {
        deferred = false;
        update();
      };
      const update = () => {
        const press = pressInProgress();
        if (press) {
          if (!deferred) press.then(resume);
          deferred = true;
          return;
        }
        const { reply } = asked;
        if (this.signal.aborted || (patient && reply.busy && !reply.waiting && !reply.data)) return;
        try {
          draw(reply);
        } catch (error) {
          reject(error);
        }
        if (!reply.busy) resolve(reply);
      };
      asked.watch(update, this.signal);
      update();
      setTimeout(() => {
        patient = false;
        if (asked.reply.busy) update();
      }, PATIENCE_MS);
    });
  }
}
