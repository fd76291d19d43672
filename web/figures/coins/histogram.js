// Counts as bars. It is a real table, and so its own text equivalent.
import { html } from "lit-html";
import { quantity } from "../../shell/words.js";

/**
 * @param {object} chart
 * @param {string} chart.caption
 * @param {[string, string]} chart.headings of the values, and of their counts
 * @param {[value: number, count: number][]} chart.bars
 */
export function histogram({ caption, headings, bars }) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  return html`<table class="histogram">
    <caption class="unseen">${caption}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>
      ${bars.map(
        ([value, count]) =>
          html`<tr><th scope="row">${quantity(value)}</th>
            <td><span class="histogram-bar" .style=${`--share:${count / most}`}></span
              >${quantity(count)}</td></tr>`,
      )}
    </tbody>
  </table>`;
}
