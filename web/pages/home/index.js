// The front page: a tile game and a coin game to play at once, then a few ways on.
import { html, nothing } from "lit-html";
import { href } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { icon } from "../../ui/icons.js";
import { status } from "../../ui/status.js";
import { easyGame } from "../coins/easy/index.js";
import { boardOf, buttons, caption, play, victory } from "../tiles/game.js";

/** Each way on, with its page and a picture of it: strokes on a 48 × 48 grid. */
const WAYS = {
  learn: ["learn", "M24 13c-5-4-12-4-18-3v26c6-1 13-1 18 3 5-4 12-4 18-3V10c-6-1-13-1-18 3v26"],
  complete: [
    "complete",
    "M8 8h32v32H8zM19 8v32M29 8v32M8 19h32M8 29h32M13.5 13.5h.01M24 24h.01M34.5 24h.01",
  ],
  worksheet: ["worksheet", "M11 6h26v36H11zM17 13h14M17 20h6v6h-6zM17 31h6v6h-6zM28 23h3M28 34h3"],
  custom: ["coins/custom", "M24 8v32M16 40h16M10 14l28-4M10 14L4 28h12zM38 10l-6 14h12z"],
  code: ["code", "M15 15l-9 9 9 9M33 15l9 9-9 9M27 10l-6 28"],
};

/** @param {import("../../view.js").View} view */
export async function show(view) {
  const reply = await view.follow("tiles.ladder", {}, () => {});
  const level = reply.data?.levels.find(({ key }) => key === reply.data?.opening);
  if (!level) return view.draw(page(status(reply)));
  await play(view, level, (scene) => view.draw(page(tileGame(scene))));
}

/** @param {import("../tiles/game.js").Scene} scene */
function tileGame(scene) {
  const { view, level, won } = scene;
  const more = html`<p>${say(level.moral)}</p>
    <div class="actions">
      <a class="button primary" href=${href("tiles", { told: view.params.told })}
        >${t("tiles.eight.another")}</a>
      <a class="button" href=${href("learn/fifteen")}>${t("home.why")}</a>
    </div>`;
  const others = html`<p class="home-more around"><a href=${href("tiles", { level: "triangle" })}
    >${t("home.more_tiles")}</a></p>`;
  // Back leaves the front page, rather than undoing each move.
  return html`<h2>${say(level.task)}</h2>
    ${boardOf(scene, { replace: true })}
    ${won === null ? [buttons(scene), caption(scene)] : victory(won, more)}
    ${won === null ? others : nothing}`;
}

/** @param {unknown} tiles */
function page(tiles) {
  const ways = Object.entries(WAYS).map(
    ([name, [path, picture]]) => html`<li><a href=${href(path)}>
      <svg class="icon" viewBox="0 0 48 48" aria-hidden="true"><path d=${picture} /></svg>
      <b>${t(`home.way.${name}.title`)}</b><span>${t(`home.way.${name}.about`)}</span>${icon("forward")}
    </a></li>`,
  );
  return html`<div class="home-title">
      <h1>${t("home.title")}</h1>
      <p>${t("home.promise")}</p>
    </div>
    <div class="home-games">
      <section class="home-tiles">${tiles}</section>
      <section class="home-coins">${easyGame()}
        <p class="home-more around"><a href=${href("coins/ladder")}>${t("home.more_coins")}</a></p>
      </section>
    </div>
    <section class="home-ways around">
      <h2>${t("home.ways")}</h2>
      <ul>${ways}</ul>
    </section>`;
}
