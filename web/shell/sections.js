import { settings } from "./settings.js";

const ORDER = {
  squares: ["tiles", "complete", "check", "build", "worksheet", "birthday", "atlas"],
  coins: ["coins", "weights"],
  learn: ["learn"],
  code: ["code"],
};

/** The masthead's sections, each with those of its pages that were built. A section opens its first page. */
export const SECTIONS = Object.entries(ORDER)
  .map(([name, pages]) => ({ name, pages: pages.filter((page) => page in settings.pages) }))
  .filter(({ pages }) => pages.length > 0);
