/** A table of a report. It scrolls sideways if it is wider than the screen. */

import { html, type TemplateResult } from 'lit-html';

/** The first row holds the headings. A row whose first cell is `marked` is highlighted. */
export function table([headings, ...rows]: (string | TemplateResult)[][], marked?: string): TemplateResult {
  return html`
    <div class="profile-scroller"><table class="profile-table">
      <tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
      ${rows.map(([name, ...cells]) => html`<tr class="${name === marked ? 'profile-marked' : ''}"><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </table></div>
  `;
}
