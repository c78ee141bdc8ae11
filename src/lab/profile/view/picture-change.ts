/** Shows the pictures of a comparison's two sides, and the pixels in which they differ. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { count } from '../../statistics/format.ts';
import type { PictureChange, Pictures } from '../pure/report.ts';

export function pictureChange(
  change: PictureChange | null,
  pictures: Pictures['change'],
): TemplateResult | typeof nothing {
  if (!change || !pictures) return nothing;
  const at = `at tick ${count(change.tick)}`;
  const difference = change.changedPixels > 0 ? 'Changed pixels, in red' : 'No pixel changed';
  return html`
    <div class="profile-pictures profile-difference">
      <figure><img src=${pictures.a} alt="Side A ${at}" /><figcaption>A, ${at}</figcaption></figure>
      <figure><img src=${pictures.b} alt="Side B ${at}" /><figcaption>B</figcaption></figure>
      <figure><img src=${pictures.difference} alt="The difference between A and B" /><figcaption>${difference}</figcaption></figure>
    </div>
  `;
}
