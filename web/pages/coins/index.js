// #/coins is the gallery, and #/coins/ladder the challenges.
// #/coins/<kind> is a puzzle, seen through the tab that view= names.
import * as chart from "./chart/index.js";
import * as gallery from "./gallery/index.js";
import * as ladder from "./ladder/index.js";
import * as plan from "./plan/index.js";
import * as play from "./play/index.js";
import * as real from "./real/index.js";
import { showPuzzle } from "./shared/frame.js";
import * as simulate from "./simulate/index.js";
import * as strategy from "./strategy/index.js";

/** In order. Each has the words `puzzle.view.<name>`. @type {Record<string, import("./shared/page.js").Tab>} */
const TABS = { play, strategy, simulate, plan, real, chart };

/** @param {import("../../shell/link.js").Link} link */
export function scene({ path }) {
  return path === "coins" || path === "coins/ladder" ? path : "puzzle";
}

/** @param {import("../../view.js").View} view */
export function show(view) {
  if (view.path === "coins") return gallery.show(view);
  if (view.path === "coins/ladder") return ladder.show(view);
  return showPuzzle(view, TABS);
}
