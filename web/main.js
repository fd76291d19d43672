// One direction of flow: action → link → one call to Python → drawing.
import { html, render } from "lit-html";
import { engine, lineIsFast } from "./engine/engine.js";
import { drawFrame } from "./frame.js";
import { standInForHas } from "./has-fallback.js";
import { keepOffline } from "./offline/updates.js";
import { areasFor, pageFor } from "./routes.js";
import { actionsDone } from "./shell/actions.js";
import { forgetAnnouncements } from "./shell/announce.js";
import { pressInProgress } from "./shell/pressing.js";
import { currentLink, href, onLinkChange, onOverflow, refresh } from "./shell/router.js";
import { resumePlace, startAtTop } from "./shell/scrolling.js";
import { byId } from "./shell/settings.js";
import { canSpeak, chooseLanguage, onLateWords, Refusal, say, t } from "./shell/words.js";
import { allDrawn } from "./ui/batches.js";
import { offerAsFile } from "./ui/export/overflow.js";
import { holdStill } from "./ui/in-view.js";
import { problem } from "./ui/status.js";
import { View } from "./view.js";

const root = document.documentElement;
let showing = new AbortController();
let settled = false;
/** @type {string | undefined} */
let shownScene;

function markState() {
  const working = settled ? "ready" : "busy";
  root.dataset.state = engine.status.stage === "failed" ? "failed" : working;
}

async function showLink() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const link = currentLink();
  const settle = async () => {
    await actionsDone();
    await allDrawn();
    settled ||= !signal.aborted;
    markState();
  };
  settled = false;
  markState();
  try {
    // Both load at once, and even a refusal has to wait for its words.
    const loading = /** @type {const} */ ([
      pageFor(link),
      chooseLanguage(link.everywhere.lang, areasFor(link)),
    ]);
    await Promise.allSettled(loading);
    const [page] = await Promise.all(loading);
    await pressInProgress();
    if (signal.aborted) return;
    drawFrame();
    const arriving = arrives(link, page);
    if (arriving) {
      startAtTop();
      holdStill();
      forgetAnnouncements();
    }
    await page.show(new View(link, signal, settle));
    if (arriving && !signal.aborted) resumePlace();
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
  settle();
}

/**
 * Whether this is somewhere new, and not a change to what was being looked at.
 * @type {(link: import("./shell/link.js").Link, page: import("./routes.js").Page) => boolean}
 */
function arrives(link, page) {
  const before = shownScene;
  shownScene = `${link.path.split("/")[0]} ${page.scene?.(link) ?? ""}`;
  return before !== undefined && before !== shownScene;
}

/** @param {unknown} error */
function showFailure(error) {
  const { said } = Refusal.from(error);
  if (!canSpeak()) return void document.getElementById("unstarted")?.setAttribute("role", "alert");
  shownScene = "failure";
  forgetAnnouncements();
  drawFrame();
  document.title = t("site.title");
  // A browser remembers that a script failed to arrive, until the page is loaded afresh.
  const why = problem(said, say, said.key === "engine.no_file" ? () => location.reload() : refresh);
  const wayOut = html`<a href=${href("")}>${t("site.to_front")}</a>`;
  render(html`<h1>${t("site.cannot_open")}</h1>${why}<p>${wayOut}</p>`, byId("page"));
}

engine.addEventListener("status", () => {
  if (engine.status.stage === "ready") {
    root.dataset.python = "ready";
    keepOffline();
  }
  markState();
});

// browser-check.js has told a browser that is too old.
if (root.dataset.state !== "failed") {
  if (!CSS.supports("selector(:has(a))")) standInForHas();
  onLinkChange(showLink);
  onLateWords(refresh);
  onOverflow(offerAsFile);
  if (lineIsFast()) engine.start();
  // Otherwise a request starts Python. A page that makes none has it started once it is drawn.
  const overdue = new Promise((resolve) => setTimeout(resolve, 2000));
  Promise.race([showLink(), overdue]).then(() => engine.start());
}
