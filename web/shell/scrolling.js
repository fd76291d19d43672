// Where the window stands on arriving somewhere new. The browser cannot put it back by itself,
// because the page is still short when Back is pressed.
import { currentHash } from "./router.js";
import { byId } from "./settings.js";

/** How far down each address was when a link led away from it. @type {Map<string, number>} */
const left = new Map();

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  left.set(currentHash(), scrollY);
  left.delete(link.hash);
});

/** Something new starts at its top, for the eye and for a screen reader. */
export function startAtTop() {
  byId("page").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Once the page is drawn: go back down to the link that was followed from it, if any. */
export function resumePlace() {
  const top = left.get(currentHash());
  // Only once, so that a later visit to the same address starts at its top.
  left.delete(currentHash());
  if (top) scrollTo(0, top);
}

/** Where the window ends, or a keypad begins: the phone's own, or the one for typing in a figure. */
export function visibleBottom() {
  const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const ours = [...document.querySelectorAll(".keypad")].flatMap((each) => [
    ...each.getClientRects(),
  ]);
  return Math.min(seen, ...ours.map(({ top }) => top));
}
