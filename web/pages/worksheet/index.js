// #/worksheet: making sheets, solving them on screen, handing them in and marking them.
import { notAllowed, Refusal } from "../../shell/words.js";
import { noteOpened } from "./dealing.js";
import { showClass } from "./marking/class.js";
import { showPupil } from "./marking/one-pupil.js";
import { readPack } from "./pack.js";
import { showHandIn } from "./pupil.js";
import { makeSheets, showSheets } from "./sheets.js";
import { showExercise } from "./solving.js";
import { hideKey, isTeaching } from "./teaching.js";

const REQUEST = ["topic", "n", "level", "kind", "count", "solve"];
const EXTENDING = ["sheets", "example", "largest", "seed"];
const SETTLED = ["sheet", "key", "largest", "solve", "handin", "entries", "draft", "hint", "check"];

/** @param {import("../../shell/link.js").Link} link */
export function scene({ params }) {
  return ["work", "view", "handin", "solve"].find((name) => name in params) ?? "sheets";
}

/** @param {import("../../view.js").View} view */
export async function show(view) {
  const { params } = view;
  if ("work" in params) {
    view.refuseOthers(["work"]);
    return showPupil(view);
  }
  if ("view" in params) {
    view.refuseOthers(["view"]);
    if (params.view !== "marking") throw new Refusal(notAllowed("view", params.view, ["marking"]));
    return showClass(view);
  }
  if (!("sheet" in params) || "sheets" in params || "example" in params) {
    view.refuseOthers([...("sheet" in params ? ["sheet"] : REQUEST), ...EXTENDING]);
    hideKey();
    return makeSheets(view);
  }
  view.refuseOthers(SETTLED);
  const pack = await readPack(params.sheet);
  if (view.signal.aborted) return;
  if (!isTeaching(pack)) noteOpened(pack);
  if ("handin" in params) return showHandIn(view, pack);
  return "solve" in params ? showExercise(view, pack) : showSheets(view, pack);
}
