// The famous squares, and all 880 of order 4.
import { html, nothing } from "lit-html";
import { href } from "../../shell/router.js";
import { notAllowed, Refusal, t } from "../../shell/words.js";
import { tabs } from "../../ui/controls.js";
import { isEmbedded } from "../../ui/embedding.js";
import { status } from "../../ui/status.js";
import { census } from "./census.js";
import { gallery } from "./gallery.js";

/** @typedef {import("../../view.js").View} View */

const VIEWS = ["famous", "all"];
const CENSUS_VALUES = ["number", "group", "with", "page"];

/** @param {View} view */
export async function show(view) {
  const implied = CENSUS_VALUES.some((name) => name in view.params) ? "all" : "famous";
  const shown = view.params.view ?? implied;
  if (!VIEWS.includes(shown)) throw new Refusal(notAllowed("view", shown, VIEWS));
  view.refuseOthers(shown === "all" ? ["view", ...CENSUS_VALUES] : ["view"]);
  const links = VIEWS.map((name) => ({
    href: href("atlas", { view: name === "all" ? name : null }),
    text: t(`atlas.${name}.tab`),
    current: name === shown,
  }));
  const title = t(`atlas.${shown}.title`);
  /** @type {(reply: import("../../engine/queries.js").Reply<unknown>, body: unknown) => void} */
  const draw = (reply, body) =>
    view.draw(
      html`<h1 class=${isEmbedded() ? "unseen" : nothing}>${title}</h1>
        ${tabs(t("atlas.parts"), links)} ${status(reply)} ${body}`,
      title,
    );
  await (shown === "all"
    ? view.follow("atlas.census", {}, (reply) =>
        draw(reply, reply.data && census(reply.data, view)),
      )
    : view.follow("atlas.gallery", {}, (reply) => draw(reply, reply.data && gallery(reply.data))));
}
