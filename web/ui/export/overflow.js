// What is too long for a link is handed back as a file, so that nothing typed is lost.
import { html } from "lit-html";
import { refresh } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { t } from "../../shell/words.js";
import { showDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { problem } from "../status.js";
import { saveFile } from "./files.js";

/** @param {import("../../shell/link.js").Link} link */
export function offerAsFile({ params }) {
  const [[name, text]] = Object.entries(params).sort(([, a], [, b]) => b.length - a.length);
  const save = () => saveFile(new File([text], `equipoise-${name}.txt`, { type: "text/plain" }));
  showDialog(
    t("overflow.title"),
    html`${problem({ key: "overflow.cause", values: { most: settings.linkLength } })}
      <button class="primary" @click=${save}>${icon("download")}${t("overflow.save")}</button>`,
  );
  refresh();
}
