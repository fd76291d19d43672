// #/coins is the gallery, and #/coins/ladder the challenges.
// #/coins/<kind> is a puzzle, seen through the module that view= names.
import * as chart from "./chart/index.js";
import * as gallery from "./gallery/index.js";
import * as ladder from "./ladder/index.js";
import * as plan from "./plan/index.js";
import * as play from "./play/index.js";
import * as real from "./real/index.js";
import { openPage } from "./shared/frame.js";
import * as simulate from "./simulate/index.js";
import * as strategy from "./strategy/index.js";

/**
 * @typedef {object} ViewModule
 * @property {string[]} PARAMS its own values in the link, dropped when the puzzle or view changes
 * @property {string[]} [TYPED] those of them that outlive a change of the puzzle's size or options
 * @property {(page: import("./shared/frame.js").CoinsPage) => Promise<unknown>} show
 */

/** The tabs, in order. Each has the words `puzzle.view.<name>`. @type {Record<string, ViewModule>} */
const VIEWS = { play, strategy, simulate, plan, real, chart };

/** @param {import("../../shell/link.js").Link} link */
export function scene({ path }) {
  return path === "coins" || path === "coins/ladder" ? path : "puzzle";
}

/** @param {import("../../view.js").View} view */
export async function show(view) {
  if (view.path === "coins") return gallery.show(view);
  if (view.path === "coins/ladder") return ladder.show(view);
  const names = Object.keys(VIEWS);
  const name = view.params.view ?? names[0];
  const module = names.includes(name) ? VIEWS[name] : undefined;
  const page = await openPage(view, { names, name, own: module?.PARAMS, typed: module?.TYPED });
  if (page) await module?.show(page);
}
