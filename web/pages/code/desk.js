// The program that is open: its editor, where its changes go, and its latest run.
import { engine } from "../../engine/engine.js";
import { coolDown, runProgram, warmUp } from "../../sandbox/sandbox.js";
import { announce } from "../../shell/announce.js";
import { currentHash, currentLink, href, navigate, refresh } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { Refusal, say, t } from "../../shell/words.js";
import { draftName, readDraft, writeDraft } from "./drafts.js";

/** @import { Values } from "../../shell/link.js" */
/**
 * @typedef {object} Run
 * @property {number} number counts the runs, so that an equal result is still a new one
 * @property {import("../../sandbox/sandbox.js").Progress} progress
 * @property {AbortController} [running]
 * @property {Py.task.Feedback} [feedback]
 * @property {boolean} [stopped]
 * @property {number} [step] of the feedback's replay
 * @property {{path: string, unfolded: Map<string, boolean>}} [walk] through the feedback's tree
 */

const LINK_PAUSE_MS = 300;
const WARM_UP_PAUSE_MS = 500;

export class Desk {
  /** @type {Values} */
  task = {};
  /** Whether the program came with the link. It is then kept in the link, apart from the draft. */
  borrowed = false;
  /** @type {Run | undefined} */
  run;
  redraw = () => {};
  #name = "";
  /** The link's `code` when it was last read or written. @type {string | undefined} */
  #linked;
  /** @type {number | undefined} */
  #pause;
  #runs = 0;
  #frame = 0;

  /** @param {typeof import("./editor.js")} module */
  constructor({ Editor, listing }) {
    this.listing = listing;
    this.editor = new Editor({
      onChange: (source) => this.#changed(source),
      onRun: () => this.start(),
    });
    this.editor.element.addEventListener("focusout", () => this.#writeLink());
  }

  get hasDraft() {
    return readDraft(this.#name) !== undefined;
  }

  get fitsInLink() {
    return this.#address(this.editor.source).length <= settings.linkLength;
  }

  /**
   * Follow the link, unless it only caught up with the typing.
   * @type {(task: Values, code: string | undefined, starter: string) => void}
   */
  open(task, code, starter) {
    const name = draftName(task);
    if (name === this.#name && code === this.#linked) return;
    this.#forget();
    const draft = readDraft(name);
    const own = code === undefined || code === draft?.source || code === draft?.linked;
    [this.task, this.#name, this.#linked, this.borrowed] = [task, name, code, !own];
    this.editor.open(own ? (draft?.source ?? starter) : code);
    // So that Share sends the draft.
    if (own && draft && code !== draft.source) this.#linkSoon(0);
  }

  /** The person has gone to another page. */
  close() {
    this.#forget();
    this.#name = "";
    coolDown();
  }

  #forget() {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.run?.running?.abort();
    this.run = undefined;
  }

  /** Make the program that came with the link the person's draft. */
  keep() {
    this.borrowed = false;
    this.#changed(this.editor.source);
    this.redraw();
  }

  /** @param {string} source */
  #changed(source) {
    this.borrowed &&= this.hasDraft;
    if (!this.borrowed) writeDraft(this.#name, { source });
    this.#linkSoon(LINK_PAUSE_MS);
  }

  /** @param {number} delay */
  #linkSoon(delay) {
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#writeLink(), delay);
    document.documentElement.dataset.state = "busy";
  }

  /** @param {string | undefined} code */
  #address(code) {
    return href("code", { ...this.task, code });
  }

  #writeLink() {
    if (this.#pause === undefined) return;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const { path, params } = currentLink();
    if (path !== "code" || params.code !== this.#linked) return;
    if (this.fitsInLink) this.#linked = this.editor.source;
    else if (!this.borrowed) this.#linked = undefined;
    if (!this.borrowed) writeDraft(this.#name, { linked: this.#linked });
    const before = currentHash();
    navigate(this.#address(this.#linked), { replace: true });
    if (currentHash() === before) refresh();
  }

  async start() {
    if (this.run?.running) return;
    const running = new AbortController();
    const { signal } = running;
    /** @type {Run} */
    const run = {
      number: ++this.#runs,
      running,
      progress: { started: false, output: "", cut: false },
    };
    const [{ task }, { source }] = [this, this.editor];
    this.run = run;
    this.editor.point();
    announce(t("code.running"));
    this.redraw();
    try {
      const record = await runProgram(source, task, signal, (progress) => {
        run.progress = progress;
        this.#redrawSoon();
      });
      const upload = new TextEncoder().encode(record);
      run.feedback = await engine.ask("code.judge", task, { signal, upload });
    } catch (error) {
      run.stopped = signal.aborted;
      if (!run.stopped) {
        run.feedback = { verdict: "error", headline: Refusal.from(error).said, notes: [] };
      }
    }
    run.running = undefined;
    if (run === this.run) this.#finished(run, source);
  }

  /** @type {(run: Run, source: string) => void} */
  #finished(run, source) {
    const { feedback } = run;
    const own = !this.borrowed && this.hasDraft;
    if (own && feedback?.verdict === "pass") writeDraft(this.#name, { passed: true });
    if (source === this.editor.source) this.editor.point(feedback?.line);
    announce(feedback ? say(feedback.headline) : t("code.stopped"));
    this.redraw();
    // Starting a spare would slow the drawing of this verdict, or a run straight after it.
    setTimeout(() => run === this.run && warmUp(), WARM_UP_PAUSE_MS);
  }

  #redrawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.redraw();
    });
  }
}
