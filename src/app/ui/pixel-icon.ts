/**
 * A small square icon in the text's colour. `art` has the rows, separated by spaces. In a row, `#` is a full
 * pixel, `+` is a dimmed pixel and `.` is empty.
 */

import { html, type TemplateResult } from 'lit-html';

export function pixelIcon(art: string): TemplateResult {
  const rows = art.split(' ');
  const pathOf = (pixels: RegExp) =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(pixels)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
      )
      .join('');
  return html`<svg class="pixel-icon" viewBox="0 0 ${rows.length} ${rows.length}" fill="currentColor" shape-rendering="crispEdges" aria-hidden="true"><path d=${pathOf(/#+/g)} /><path opacity="0.5" d=${pathOf(/\++/g)} /></svg>`;
}
