// What surrounds every page: the masthead, the notices and the colophon.
import { html, nothing, render } from "lit-html";
import { engine } from "./engine/engine.js";
import { offlineOffers } from "./offline/offers.js";
import { acceptUpdate, offline } from "./offline/updates.js";
import { toast } from "./shell/announce.js";
import { currentLink, href, refresh, switchLanguage } from "./shell/router.js";
import { SECTIONS } from "./shell/sections.js";
import { assetUrl, byId, settings } from "./shell/settings.js";
import { currentLanguage, loadLanguage, rememberLanguage, say, t } from "./shell/words.js";
import { choiceField, tabs } from "./ui/controls.js";
import { isEmbedded } from "./ui/embedding.js";
import { copyLink, embedded, showToClass } from "./ui/export/sharing.js";
import { icon } from "./ui/icons.js";
import { menu } from "./ui/menu.js";

const root = document.documentElement;
let drawn = false;

export function drawFrame() {
  const bare = isEmbedded();
  root.toggleAttribute("data-embed", bare);
  render(bare ? embedBar() : masthead(), byId("masthead"));
  render(notices(), byId("notices"));
  render(colophon(), byId("colophon"));
  document.getElementById("unstarted")?.remove();
  drawn = true;
}

function masthead() {
  const here = currentLink().path.split("/")[0];
  return html`
    <button class="skip" @click=${() => byId("page").focus()}>${t("site.skip")}</button>
    <a class="wordmark" href=${href("")}><img src=${assetUrl("icon.svg")} alt="" />
      <span>${t("site.name")}</span></a>
    <nav class="sections" aria-label=${t("site.sections")}>
      ${SECTIONS.map(
        ({ name, pages }) =>
          html`<a href=${href(pages[0])} aria-current=${pages.includes(here) ? "true" : nothing}
            >${t(`nav.${name}`)}</a>`,
      )}
    </nav>
    ${everyPage(here)}
    <div class="tools">${languages()}
      <button class="quiet" aria-label=${t("share.class")} title=${t("share.class")}
        @click=${() => showToClass()}>${icon("qr")}</button>
      <button class="quiet" @click=${() => copyLink()}>${icon("share")}<span>${t("site.share")}</span></button>
    </div>
    ${neighbours(currentLink().path)}`;
}

/** Among its section's pages, the section's own page needs another name. @param {string} page */
function pageName(page) {
  return t(page === "coins" ? "nav.puzzles" : `nav.${page}`);
}

/** On a phone, this one menu stands for the sections and their pages. @param {string} here */
function everyPage(here) {
  /** @param {string} page */
  const link = (page) =>
    html`<a class="button quiet" href=${href(page)} aria-current=${page === here ? "page" : nothing}
      >${pageName(page)}</a>`;
  const groups = SECTIONS.map(({ name, pages }) => [
    pages.length > 1 ? html`<p class="eyebrow">${t(`nav.${name}`)}</p>` : nothing,
    pages.map(link),
    pages.length > 1 ? html`<hr />` : nothing,
  ]);
  const known = SECTIONS.some(({ pages }) => pages.includes(here));
  return html`<nav class="every-page" aria-label=${t("site.menu")}
    >${menu(known ? t(`nav.${here}`) : t("site.menu"), groups)}</nav>`;
}

/** The other pages of this section. A page further in has tabs of its own. @param {string} path */
function neighbours(path) {
  const pages = SECTIONS.find(({ pages }) => pages.includes(path))?.pages ?? [];
  const links = pages.map((page) => ({
    href: href(page),
    text: pageName(page),
    current: page === path,
  }));
  return pages.length > 1 ? tabs(t("site.pages"), links) : nothing;
}

/** A language is offered under its own name. */
function languages() {
  return html`<span class="languages">${icon("globe")}${choiceField({
    label: t("site.language"),
    value: currentLanguage(),
    options: Object.entries(settings.languages).map(([value, text]) => ({ value, text })),
    onChange: pickLanguage,
  })}</span>`;
}

/** The page stays as it is unless the new words arrive. @param {string} code */
async function pickLanguage(code) {
  root.dataset.state = "busy";
  try {
    await loadLanguage(code);
    rememberLanguage(code);
    switchLanguage(code);
  } catch {
    toast(t("site.no_language"));
  }
  if (currentLink().everywhere.lang !== code || currentLanguage() === code) refresh();
}

/** All that a bare figure has round it. */
function embedBar() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  const fullScreen = html`<button class="quiet" aria-label=${t("share.full_screen")}
    @click=${() => toggle().then(() => byId("page").focus())}>${icon("expand")}</button>`;
  return html`<a class="button quiet" href=${embedded(null)} target=${top === self ? nothing : "_blank"}
    >${t("share.whole_page")}</a>${document.fullscreenEnabled ? fullScreen : nothing}`;
}

function notices() {
  const { stage, fraction, cause } = engine.status;
  const starting = stage !== "ready" && stage !== "failed";
  return html`
    ${
      starting
        ? html`<div class="starting">
            <progress .value=${fraction} aria-labelledby="stage"></progress>
            <span id="stage">${t(`engine.stage.${stage}`)}</span>
          </div>`
        : nothing
    }
    ${
      cause
        ? html`<div class="notice failure" role="alert">
            <p><strong>${t("engine.failed")}</strong> ${say(cause)}</p>
            <button @click=${() => engine.restart()}>${t("engine.retry")}</button>
          </div>`
        : nothing
    }
    ${
      offline.update
        ? html`<div class="notice" role="status">
            <p>${t("offline.update")}</p>
            <button @click=${acceptUpdate}>${t("offline.accept")}</button>
          </div>`
        : nothing
    }`;
}

function colophon() {
  return html`
    <p>${t("site.colophon")} ${t("site.authorship")}</p>
    <p>${offlineOffers()}</p>`;
}

engine.addEventListener("status", () => drawn && drawFrame());
offline.addEventListener("change", () => drawn && drawFrame());
