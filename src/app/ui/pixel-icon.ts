/** A small square picture, written as rows of `#` and `.` with a space between them, in the text's colour. */

import { html, type TemplateResult } from 'lit-html';

export function pixelIcon(art: string): TemplateResult {
  const rows = art.split(' ');
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return html`<svg class="pixel-icon" viewBox="0 0 ${rows.length} ${rows.length}" shape-rendering="crispEdges" aria-hidden="true"><path fill="currentColor" d=${runs.join('')} /></svg>`;
}
