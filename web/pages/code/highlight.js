// Python in colour, for the editor and for listings. It is large, so import it only on demand.
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/python";
import { html, nothing } from "lit-html";

export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: "keyword" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);

/** @type {(source: string, label: string) => unknown} */
export function listing(source, label) {
  /** @type {unknown[]} */
  const pieces = [];
  highlightCode(
    source,
    parser.parse(source),
    colours,
    (text, kind) => pieces.push(html`<span class=${kind || nothing}>${text}</span>`),
    () => pieces.push("\n"),
  );
  return html`<pre class="python listing" tabindex="0" role="region" aria-label=${label}
    ><code>${pieces}</code></pre>`;
}
