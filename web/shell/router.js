// The link is the only state, so reload, sharing, undo and Back are one mechanism.
import { readLink, writeLink } from "./link.js";
import { settings } from "./settings.js";

// Browsers refuse a page that rewrites its address too often, as a playing figure would.
// Past this rate the address bar lags behind the page.
const mayRewrite = allowance(80, 10_000);
const CATCH_UP_MS = 900;
// Older Safari throws after 100 calls of the History API in 30 seconds. `location` does the same job.
const mayUseHistory = allowance(80, 30_000);
/** The state of a history entry that has been shown, by which Back is told from a new link. */
const SEEN = "seen";

let hash = location.hash;
/** What the address bar was last known to hold. */
let written = hash;
let listener = () => {};
/** @type {(link: import("./link.js").Link) => void} */
let overflow = () => {};
/** @type {number | undefined} */
let lateWrite;
/** The language that was picked in this tab, which Back does not undo. @type {string | undefined} */
let picked;
const leaving = new EventTarget();

/** @type {(most: number, milliseconds: number) => () => boolean} */
function allowance(most, milliseconds) {
  /** @type {number[]} */
  let times = [];
  return () => {
    times = times.filter((time) => performance.now() - time < milliseconds);
    return times.length < most && times.push(performance.now()) > 0;
  };
}

export function currentLink() {
  return readLink(hash, settings.linkLength);
}

export function currentHash() {
  return hash;
}

/** @param {() => void} changed */
export function onLinkChange(changed) {
  listener = changed;
  addEventListener("popstate", follow);
  addEventListener("hashchange", follow);
  addEventListener("pagehide", catchUp);
  markSeen();
}

function follow() {
  if (location.hash === written) return;
  cancelLateWrite();
  hash = written = location.hash;
  const { path, params, everywhere, fault } = currentLink();
  if (history.state !== SEEN) markSeen();
  else if (picked && everywhere.lang !== picked && !fault) {
    hash = writeLink(path, { ...params, ...everywhere, lang: picked });
    write("replace");
  }
  leaving.dispatchEvent(new Event("leave"));
  listener();
}

/**
 * @param {(event: Event) => void} handler is called when Back or a link leads somewhere else
 * @param {AddEventListenerOptions} [options]
 */
export function onLeaving(handler, options) {
  leaving.addEventListener("leave", handler, options);
}

/** @param {string} lang */
export function switchLanguage(lang) {
  const { path, params } = currentLink();
  picked = lang;
  navigate(href(path, { ...params, lang }), { replace: true });
}

/** @param {typeof overflow} handler gets a state that is too long to go to */
export function onOverflow(handler) {
  overflow = handler;
}

/**
 * The address of a page, keeping the language.
 * @param {string} path
 * @param {import("./link.js").Changes} [params]
 */
export function href(path, params = {}) {
  const { everywhere } = currentLink();
  const lang = Object.hasOwn(settings.languages, everywhere.lang) ? everywhere.lang : null;
  return writeLink(path, { ...params, ...everywhere, lang, ...params });
}

/**
 * @param {string} target an address from `href`
 * @param {{replace?: boolean}} [options] replace adds no Back entry
 */
export function navigate(target, { replace = false } = {}) {
  const normalised = new URL(target, location.href).hash;
  if (normalised === hash) return;
  if (normalised.length - 1 > settings.linkLength) return overflow(readLink(normalised, Infinity));
  if (!replace) catchUp();
  hash = normalised;
  if (!replace) write("push");
  else if (mayRewrite()) write("replace");
  else lateWrite ??= window.setTimeout(catchUp, CATCH_UP_MS);
  listener();
}

/** Draw the same link again. */
export function refresh() {
  listener();
}

/** @param {"push" | "replace"} how */
function write(how) {
  written = hash;
  if (useHistory(() => history[`${how}State`](SEEN, "", hash))) return;
  location[how === "push" ? "assign" : "replace"](hash);
}

function markSeen() {
  useHistory(() => history.replaceState(SEEN, ""));
}

/** Whether the browser took the call. Earlier pages in this tab count against its limit too.
 * @param {() => void} call */
function useHistory(call) {
  if (!mayUseHistory()) return false;
  try {
    call();
    return true;
  } catch {
    return false;
  }
}

function catchUp() {
  if (lateWrite !== undefined) write("replace");
  cancelLateWrite();
}

function cancelLateWrite() {
  clearTimeout(lateWrite);
  lateWrite = undefined;
}
