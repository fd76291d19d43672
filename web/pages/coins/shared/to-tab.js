// A link far down one view would leave both the eye and the focus stranded in the next.
import { readLink } from "../../../shell/link.js";

/** On a click in a link, go up to the tab of the view that it opens. @param {MouseEvent} event */
export function toTab({ target, ctrlKey, metaKey, shiftKey }) {
  const link = target instanceof Element && target.closest("a");
  if (!link || ctrlKey || metaKey || shiftKey) return;
  /** @param {Element} anchor */
  const viewOf = (anchor) => readLink(anchor.getAttribute("href") ?? "", Infinity).params.view;
  const tabs = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".tabs a"));
  [...tabs].find((tab) => viewOf(tab) === viewOf(link))?.focus();
}
