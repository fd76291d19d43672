// #/tiles?level=star&cells=1,_,…: put number tiles on a figure until every line has one total.
import { html, nothing } from "lit-html";
import { notAllowed, Refusal, say, t } from "../../shell/words.js";
import { status } from "../../ui/status.js";
import { afterWin, collection } from "./eight.js";
import { boardOf, buttons, caption, GAME_VALUES, play, victory } from "./game.js";
import { ladder, nextPuzzle } from "./ladder.js";

/** @param {import("../../shell/link.js").Link} link */
export function scene({ params }) {
  return params.level ?? "";
}

/** @param {import("../../view.js").View} view */
export async function show(view) {
  view.refuseOthers(["level", "secret", ...GAME_VALUES]);
  const reply = await view.follow("tiles.ladder", {}, () => {});
  if (!reply.data) return view.draw(html`<h1>${t("nav.tiles")}</h1>${status(reply)}`);
  const { levels, opening } = reply.data;
  const { level: key = opening, secret = "1" } = view.params;
  const level = levels.find((each) => each.key === key);
  const keys = levels.map((each) => each.key);
  if (!level) throw new Refusal(notAllowed("level", key, keys));
  if (secret !== "1") throw new Refusal(notAllowed("secret", secret, ["1"]));
  await play(view, level, (scene) => view.draw(page(scene, levels), say(level.title)));
}

/** @type {(scene: import("./game.js").Scene, levels: Py.tiles.TileLevel[]) => unknown} */
function page(scene, levels) {
  const { level, won } = scene;
  const { family } = level;
  const next = nextPuzzle(levels, level, !family);
  const onward = family
    ? afterWin(scene, family, next)
    : html`<p>${say(level.moral)}</p><div class="actions">${next}</div>`;
  return html`<div class="tiles-game">
      <h1>${say(level.task)}</h1>
      ${boardOf(scene)}
      <div class="tiles-side">
        ${won === null ? html`${buttons(scene)}${caption(scene)}` : victory(won, onward)}
        ${family ? collection(scene, family) : nothing}
      </div>
    </div>
    ${ladder(levels, level)}`;
}
