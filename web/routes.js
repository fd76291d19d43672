// A page is web/pages/<name>/index.js, where the name is the first part of its path.
import { SECTIONS } from "./shell/sections.js";
import { Refusal } from "./shell/words.js";

/**
 * @typedef {object} Page
 * @property {(view: import("./view.js").View) => Promise<unknown> | void} show
 * @property {(link: import("./shell/link.js").Link) => string} [scene] for a page that is several
 *   screens: which one this link is, so that each starts at its top
 */

const PAGES = SECTIONS.flatMap(({ pages }) => pages);
const NESTED = ["coins", "learn"].filter((page) => PAGES.includes(page));

/**
 * @param {import("./shell/link.js").Link} link
 * @returns {Promise<Page>}
 */
export async function pageFor(link) {
  if (link.fault) throw new Refusal(link.fault);
  const [first, ...rest] = link.path.split("/");
  if (link.path && !(rest.length > 0 ? NESTED : PAGES).includes(first)) {
    const values = { path: link.path.slice(0, 40), pages: PAGES };
    throw new Refusal({ key: "site.no_page", values });
  }
  return import(`./pages/${first || "home"}/index.js`);
}
