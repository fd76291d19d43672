// #/learn lists the guides and the teacher's lessons, and #/learn/<name> is one guide.
import { notAllowed, Refusal } from "../../shell/words.js";
import { contents } from "./contents.js";
import { GUIDES } from "./guides/index.js";

/** @param {import("../../view.js").View} view */
export function show(view) {
  const name = view.path.split("/").slice(1).join("/");
  if (!name) return contents(view);
  const guide = GUIDES.find((each) => each.name === name);
  if (guide) return guide.show(view);
  const names = GUIDES.map((each) => each.name);
  throw new Refusal(notAllowed("learn", name, names));
}

/** @param {import("../../shell/link.js").Link} link */
export function scene(link) {
  return `${link.path} ${link.params.step ?? 1}`;
}
