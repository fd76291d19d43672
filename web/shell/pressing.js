// Keeps a click from being lost. Pressing a control takes the focus from a field, which commits what
// was typed and redraws the page, so the control could move or go before the button comes up again.
import { currentHash, navigate } from "./router.js";

const CONTROLS = "a[href], button, summary, label, input:is([type=checkbox], [type=radio])";
const FIELDS = "input, textarea, [contenteditable]";
const SLIP_PX = 10;
/** A touch's click comes a moment after the finger lifts. */
const CLICK_MS = 350;
const LONGEST_WAIT_MS = 1500;

/** @type {{control: HTMLElement, x: number, y: number, box: DOMRect, link: string} | undefined} */
let press;
/** @type {Promise<void> | undefined} */
let holding;
let release = () => {};
let timer = 0;

/** What drawing must wait for while a control is held down; otherwise nothing. */
export function pressInProgress() {
  return holding;
}

/** @param {PointerEvent} event */
function begin({ target, button, clientX: x, clientY: y }) {
  end();
  const control = button === 0 && target instanceof Element && target.closest(CONTROLS);
  if (!(control instanceof HTMLElement)) return;
  press = { control, x, y, box: control.getBoundingClientRect(), link: currentHash() };
  if (
    document.activeElement?.matches(FIELDS) ||
    document.documentElement.dataset.state === "busy"
  ) {
    holding = new Promise((resolve) => (release = resolve));
  }
  timer = window.setTimeout(end, LONGEST_WAIT_MS);
}

function end() {
  clearTimeout(timer);
  release();
  [press, holding] = [undefined, undefined];
}

/** @param {number} delay */
function endAfter(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(end, delay);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!press || !(event.target instanceof Node)) return;
  const { control, box, link } = press;
  const now = control.getBoundingClientRect();
  if (!control.contains(event.target) && (now.x !== box.x || now.y !== box.y)) {
    // A style that depends on the focus has moved it from under the pointer.
    event.preventDefault();
    event.stopPropagation();
    return control.click();
  }
  const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (holding && plain && link !== currentHash() && control.matches("a[href^='#']:not([target])")) {
    event.preventDefault();
    followOnceRedrawn(control);
  }
  press = undefined;
  endAfter(0);
}

/** The link's address was made before the typing, and would undo it. @param {HTMLElement} anchor */
async function followOnceRedrawn(anchor) {
  const [link, text, before] = [currentHash(), anchor.textContent, anchor.getAttribute("href")];
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const isStale = () => anchor.getAttribute("href") === before;
  do await new Promise((resolve) => setTimeout(resolve));
  while (
    document.documentElement.dataset.state === "busy" &&
    isStale() &&
    performance.now() < deadline
  );
  const target = anchor.textContent === text ? anchor.getAttribute("href") : before;
  if (target && currentHash() === link) navigate(target);
}

/** A drag is no click. @param {PointerEvent} event */
function onMove({ clientX, clientY }) {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLIP_PX) end();
}

addEventListener("pointerdown", begin, true);
addEventListener("pointermove", onMove, true);
addEventListener("pointercancel", end, true);
addEventListener("pointerup", () => endAfter(CLICK_MS), true);
addEventListener("click", onClick, true);
